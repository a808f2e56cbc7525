import { shellQuote } from '../../../base/bash-text.js';
import { type Json, textsOf } from '../../../base/json.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import type { Dialect, NativeRules, Rule, RuleList, Translation } from '../../dialect.js';
import {
  commandMeaning,
  dead,
  leadingWords,
  meaning,
  ruleText,
  settingsFiles,
  untranslatable,
} from '../../shared/native/rules.js';

/** How many words make the stem of a command, where Copilot CLI 1.0.102 is known to take a certain number. */
const STEM_LENGTHS = new Map(Object.entries({ gh: 3, git: 2, npm: 2, make: 1, node: 1 }));

/** An allow rule matches a command's stem: the program and, for some, the subcommand. A longer one never matches. */
function readShellRule(pattern: string, list: RuleList): Translation {
  const command = pattern.replace(/[ :]\*$/, '');
  const words = command.split(/\s+/);
  const stem = words.slice(0, STEM_LENGTHS.get(words[0] ?? ''));
  if (list === 'deny' || stem.length === words.length) return commandMeaning(command === '*' ? '*' : `${command} *`);
  const why = 'Copilot CLI matches an allow rule against the program and its subcommand alone';
  const meant = { name: 'shell', pattern: stem.join(' ') };
  return { kind: 'dead', why, meant, intent: commandMeaning(`${command} *`) };
}

/** A relative path matches at any depth. */
function readPath(name: string, path: string, list: RuleList): Translation {
  const isAsWritten = /^(\/|~|\*\*)/.test(path) || (list === 'deny' && !path.includes('/'));
  return meaning({ name, pattern: isAsWritten ? path : `**/${path}` });
}

function readUrl(url: string, list: RuleList): Translation {
  const [host = '', ...path] = url.replace(/^\w+:\/\//, '').split('/');
  if (list === 'deny' && /[^*]/.test(path.join(''))) return untranslatable('an entry covers every path of a host');
  return meaning({ name: 'network', pattern: host.replace(/:\d+$/, '') });
}

function read({ name, pattern }: Rule, list: RuleList): Translation {
  switch (name) {
    case 'shell':
      return pattern ? readShellRule(pattern, list) : meaning({ name: 'shell-exec' });
    case 'write':
      return pattern ? readPath('edit', pattern, list) : meaning({ name: 'edit' });
    case 'read':
      return pattern && list === 'deny' ? readPath('read', pattern, list) : meaning({ name: 'read' });
    case 'url':
      return pattern ? readUrl(pattern, list) : meaning({ name: 'network' });
    case 'bash':
    case 'Bash':
      return dead('Copilot CLI takes that name for an MCP server', { name: 'shell', pattern });
    default:
      return meaning({ name: 'mcp', pattern: pattern ? `${name}/${pattern}` : name });
  }
}

function stemOf(pattern: string): string {
  const words = leadingWords(pattern);
  const length = STEM_LENGTHS.get(words[0] ?? '');
  return length && words.length >= length ? words.slice(0, length).join(' ') : `${words[0]}:*`;
}

function write({ category, pattern }: Entry): Rule[] {
  const [server = '', tool] = pattern?.split('/') ?? [];
  switch (category) {
    case 'edit':
      return [{ name: 'write', pattern }];
    case 'shell-exec':
      return [{ name: 'shell', pattern: pattern && stemOf(pattern) }];
    case 'network':
      return pattern === 'search' ? [] : [{ name: 'url', pattern }];
    case 'mcp':
      return server ? [{ name: server, pattern: tool }] : [];
    default:
      return [];
  }
}

function rulesInSettings({ allowedUrls, deniedUrls }: Json): NativeRules {
  const urlRules = (urls: unknown): Rule[] => textsOf(urls).map((pattern) => ({ name: 'url', pattern }));
  return { approve: urlRules(allowedUrls), deny: urlRules(deniedUrls) };
}

export const dialect: Dialect = {
  claims: ({ name, pattern }) => /^(shell|write|url)$/.test(name) && pattern !== undefined,
  flags: /--(allow|deny)-(tool|url)\b/,
  read,
  write,
  spell: (rules) => rules.map((rule) => `--allow-tool=${shellQuote(ruleText(rule))}`).join(' '),
  rulesInSettings,
  sources: settingsFiles(['.github/copilot/settings.json', '.github/copilot/settings.local.json'], rulesInSettings),
};
