import { shellQuote } from '../../../base/bash-text.js';
import { type Json, recordOf, textsOf } from '../../../base/json.js';
import { nearest } from '../../../base/spelling.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import type { Dialect, NativeRules, Rule, RuleList, Translation } from '../../dialect.js';
import {
  commandGlob,
  commandMeaning,
  dead,
  meaning,
  NEEDS_NO_ENTRY,
  oneToolOf,
  parseRule,
  ruleText,
  settingsFiles,
  untranslatable,
} from '../../shared/native/rules.js';
import { TOOLS } from '../tools.js';

/** Tools of Claude Code 2.1.358 that fit no category. */
const OTHER_TOOLS = [
  ...['EnterWorktree', 'ExitWorktree', 'CronCreate', 'CronDelete', 'LSP', 'Workflow', 'Artifact', 'TeamCreate'],
  ...['TeamDelete', 'RemoteTrigger', 'PushNotification', 'ListMcpResourcesTool', 'ReadMcpResourceTool'],
];
const TOOL_NAMES = [...Object.keys(TOOLS), ...OTHER_TOOLS];
/** Names from before Claude Code 1.0, which its action's examples still spread. */
const FORMER_NAMES = new Map(Object.entries({ View: 'Read', GlobTool: 'Glob', GrepTool: 'Grep', Replace: 'Write' }));
const PROGRAM = /^(git|gh|npm|npx|pnpm|yarn|bun|node|pip|python3?|pytest|uv|cargo|go|make|curl|docker)( |$)/i;

function unknownTool({ name, pattern }: Rule): Translation {
  const why = 'Claude Code has no tool of that name';
  const sameLetters = TOOL_NAMES.find((tool) => tool.toLowerCase() === name.toLowerCase());
  if (!sameLetters && PROGRAM.test(name)) return dead(why, { name: 'Bash', pattern: `${name.toLowerCase()} *` });
  const tool = sameLetters ?? FORMER_NAMES.get(name) ?? (name.length > 5 ? nearest(name, TOOL_NAMES) : undefined);
  return dead(why, tool ? { name: tool, pattern } : undefined);
}

function readShellRule(command: string): Translation {
  const prefix = /^(.+):\*$/s.exec(command)?.[1];
  if (prefix?.includes('*')) {
    return dead('before :*, a * is plain text', { name: 'Bash', pattern: prefix.replace(/:?\**$/, '*') });
  }
  const translation = commandMeaning(prefix === undefined ? command : `${prefix} *`);
  const joinsCommands = translation.kind === 'untranslatable' && /&&|[;|]/.test(command) && command.includes('*');
  return joinsCommands ? dead('Claude Code matches each command of a line alone') : translation;
}

/** Paths are written as in .gitignore, but `//x` is absolute and `/x` starts at the project's root. */
function globOf(path: string, list: RuleList): string {
  if (path.startsWith('//')) return path.slice(1);
  const relative = path.replace(/^\.?\//, '');
  const isAtAnyDepth = !path.replace(/\/$/, '').includes('/');
  if (list === 'deny') return isAtAnyDepth || relative.includes('/') ? relative : `./${relative}`;
  const glob = relative.replace(/\/\*$/, '/**');
  return isAtAnyDepth && /^\*[^*]/.test(glob) ? `**/${glob}` : glob;
}

function readPath({ name, pattern = '' }: Rule, list: RuleList): Translation {
  const glob = globOf(pattern, list);
  const [read, edit] = [
    { name: 'read', pattern: glob },
    { name: 'edit', pattern: glob },
  ];
  if (name === 'Edit') return meaning(edit);
  // A file that may not be read may not be changed either.
  if (list === 'deny') return meaning(read, edit);
  // The whole workspace is readable whatever the allow rules say.
  return /^(\/|~|\.\.)/.test(glob) ? meaning(read) : meaning({ name: 'read' });
}

function readDomain(pattern: string): Translation {
  if (pattern === 'domain:*') return meaning({ name: 'network' });
  const host = pattern.replace(/^domain:/, '').replace(/^\w+:\/\/|\/.*/g, '');
  if (pattern === `domain:${host}`) return meaning({ name: 'network', pattern: host });
  return dead('WebFetch takes "domain:" and a host alone', { name: 'WebFetch', pattern: `domain:${host}` });
}

function readMcp({ name, pattern }: Rule, list: RuleList): Translation {
  if (pattern !== undefined) return dead('an MCP rule takes no parentheses', { name });
  const [server = '', ...rest] = name.slice('mcp__'.length).split('__');
  const tool = rest.join('__');
  if (server.includes('*') && list === 'approve') return dead('an allow rule has to name its MCP server in full');
  const wholeServer = server === '*' ? undefined : server;
  return meaning({ name: 'mcp', pattern: tool && tool !== '*' ? `${server}/${tool}` : wholeServer });
}

function readWholeTool(name: string, list: RuleList): Translation {
  if (/^(Bash|PowerShell)$/.test(name)) return meaning({ name: 'shell-exec' });
  if (/^(Read|Edit)$/.test(name)) return meaning({ name });
  if (/^(Glob|Grep|LS|NotebookRead)$/.test(name)) return oneToolOf('read', list);
  if (/^(Write|MultiEdit|NotebookEdit)$/.test(name)) return oneToolOf('edit', list);
  if (name === 'WebFetch') return meaning({ name: 'network' });
  if (name === 'WebSearch') return meaning({ name: 'network', pattern: 'search' });
  if (OTHER_TOOLS.includes(name)) return meaning({ name: 'other', pattern: name });
  return list === 'approve' ? NEEDS_NO_ENTRY : untranslatable('that tool needs no entry, so none can deny it');
}

function read(rule: Rule, list: RuleList): Translation {
  const { name, pattern } = rule;
  if (name.startsWith('mcp__')) return readMcp(rule, list);
  if (!TOOL_NAMES.includes(name)) return unknownTool(rule);
  if (!pattern || pattern === '*') return readWholeTool(name, list);
  if (/^(Bash|PowerShell)$/.test(name)) return readShellRule(pattern);
  if (/^(Read|Edit)$/.test(name)) return readPath(rule, list);
  if (/^(Glob|Grep|LS)$/.test(name)) return dead('only Read and Edit take a path', { name: 'Read', pattern });
  if (/^(Write|MultiEdit|NotebookEdit)$/.test(name)) {
    return dead('only Read and Edit take a path', { name: 'Edit', pattern });
  }
  return name === 'WebFetch' ? readDomain(pattern) : readWholeTool(name, list);
}

function pathRule(name: string, glob: string): Rule {
  if (glob.startsWith('/')) return { name, pattern: `/${glob}` };
  return { name, pattern: /^(~|\.\.?)\//.test(glob) ? glob : `./${glob}` };
}

function write({ category, pattern }: Entry): Rule[] {
  switch (category) {
    case 'read':
      return [pathRule('Read', pattern ?? '**')];
    case 'edit':
      return [pathRule('Edit', pattern ?? '**')];
    case 'shell-exec':
      return [{ name: 'Bash', pattern: pattern && commandGlob(pattern) }];
    case 'network':
      return [
        pattern === 'search' ? { name: 'WebSearch' } : { name: 'WebFetch', pattern: pattern && `domain:${pattern}` },
      ];
    case 'mcp':
      return pattern ? [{ name: `mcp__${pattern.replace('/', '__').replaceAll('.', '_')}` }] : [];
    default:
      return pattern ? [{ name: pattern }] : [];
  }
}

function rulesInSettings(settings: Json): NativeRules {
  const { allow, deny } = recordOf(settings.permissions);
  return { approve: textsOf(allow).map(parseRule), deny: textsOf(deny).map(parseRule) };
}

export const dialect: Dialect = {
  claims: ({ name }) => name.startsWith('mcp__') || TOOL_NAMES.includes(name),
  read,
  write,
  spell: (rules) => `--allowedTools ${shellQuote(rules.map(ruleText).join(','))}`,
  rulesInSettings,
  sources: settingsFiles(['.claude/settings.json', '.claude/settings.local.json'], rulesInSettings),
};
