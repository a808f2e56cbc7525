import { shellQuote } from '../../../base/bash-text.js';
import { type Json, recordOf, textsOf } from '../../../base/json.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import type { Dialect, NativeRules, Rule, RuleList, Translation } from '../../dialect.js';
import {
  commandMeaning,
  dead,
  leadingWords,
  meaning,
  NEEDS_NO_ENTRY,
  oneToolOf,
  parseRule,
  ruleText,
  settingsFiles,
  untranslatable,
} from '../../shared/native/rules.js';
import { TOOLS_BY_CATEGORY } from '../tools.js';

const SHELL = 'run_shell_command';
/** Settings may name a tool by its class. */
const CLASS_NAMES = new Map(
  Object.entries({
    ShellTool: SHELL,
    ReadFileTool: 'read_file',
    ReadManyFilesTool: 'read_many_files',
    LSTool: 'list_directory',
    GlobTool: 'glob',
    GrepTool: 'grep_search',
    EditTool: 'replace',
    WriteFileTool: 'write_file',
    WebFetchTool: 'web_fetch',
    WebSearchTool: 'google_web_search',
  }),
);

function categoryOf(tool: string): string | undefined {
  return Object.entries(TOOLS_BY_CATEGORY).find(([, tools]) => Object.hasOwn(tools, tool))?.[0];
}

/** A pattern is the first words of a command, as plain text. */
function readShellRule(prefix: string | undefined): Translation {
  if (!prefix) return meaning({ name: 'shell-exec' });
  if (!prefix.includes('*')) return commandMeaning(`${prefix} *`);
  const meant = { name: SHELL, pattern: prefix.replace(/[ :]*\*.*/s, '') || undefined };
  return dead('Gemini CLI matches the start of a command, and * is plain text', meant);
}

function readMcp(name: string): Translation {
  const [server, ...tool] = name.includes('__') ? name.split('__') : name.slice('mcp_'.length).split('_');
  return meaning({ name: 'mcp', pattern: tool.length > 0 ? `${server}/${tool.join('_')}` : server });
}

/** Gemini CLI 0.72.0 ignores the pattern of any tool but the shell. */
function read({ name: written, pattern }: Rule, list: RuleList): Translation {
  const name = CLASS_NAMES.get(written) ?? written;
  if (name === SHELL) return readShellRule(pattern);
  if (name === 'web_fetch') return meaning({ name: 'network' });
  if (name === 'google_web_search') return meaning({ name: 'network', pattern: 'search' });
  if (/^mcp_|__/.test(name)) return readMcp(name);
  const category = categoryOf(name);
  if (category === 'read' || category === 'edit') return oneToolOf(category, list);
  if (!category) return meaning({ name: 'other', pattern: name });
  return list === 'approve' ? NEEDS_NO_ENTRY : untranslatable('that tool needs no entry, so none can deny it');
}

function write({ category, pattern }: Entry): Rule[] {
  switch (category) {
    case 'edit':
      return [{ name: 'write_file' }, { name: 'replace' }];
    case 'shell-exec':
      return /\*./.test(pattern ?? '') ? [] : [{ name: SHELL, pattern: pattern && leadingWords(pattern).join(' ') }];
    case 'network':
      return [{ name: pattern === 'search' ? 'google_web_search' : 'web_fetch' }];
    case 'mcp':
      return pattern ? [{ name: `mcp_${pattern.includes('/') ? pattern.replace('/', '_') : `${pattern}_*`}` }] : [];
    default:
      return [];
  }
}

function rulesInSettings(settings: Json): NativeRules {
  const tools = recordOf(settings.tools);
  const excludedFromServers = Object.entries(recordOf(settings.mcpServers)).flatMap(([server, config]) =>
    textsOf(recordOf(config).excludeTools).map((tool) => `${server}__${tool}`),
  );
  return {
    approve: [tools.core, tools.allowed, settings.coreTools].flatMap(textsOf).map(parseRule),
    deny: [tools.exclude, settings.excludeTools, excludedFromServers].flatMap(textsOf).map(parseRule),
  };
}

export const dialect: Dialect = {
  claims: ({ name }) => CLASS_NAMES.has(name) || (name.includes('_') && !!categoryOf(name)) || /^mcp_[^_]/.test(name),
  read,
  write,
  spell: (rules) => `--allowed-tools ${shellQuote(rules.map(ruleText).join(','))}`,
  rulesInSettings,
  sources: settingsFiles(['.gemini/settings.json'], rulesInSettings),
};
