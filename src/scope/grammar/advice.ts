import type { Risk } from '../shell/verbs/roles.js';
import { verbOf } from '../shell/verbs/verb.js';
import { parseCommandPattern, UNCLEAR } from './command-pattern.js';
import type { Entry } from './entry.js';
import { protectedNames } from './protected.js';

const BARE: Record<string, string> = {
  read: 'read any file in the checkout',
  edit: "change any file in the workspace but .git, workflows and agents' config, and use new files in /tmp",
  'shell-exec': 'run any command',
  network: 'fetch from any host, and search the web',
  mcp: 'use every tool of every configured MCP server',
};
const GIVES_MORE = 'It gives more than it seems to';
const RISKS: Record<Risk, string> = {
  commands: 'this program can run any other, so it is as wide as bare shell-exec',
  root: 'this program can run any other, and as root',
  packages: 'this can install any package, and so run any code',
  secrets: 'this program can print secrets',
  files: 'this program can then reach any file, outside the workspace too',
  requests: 'this program can then send any request, with any token that the step has',
};

function commandMeaning(pattern: string, isDeny: boolean): string {
  if (isDeny && pattern === UNCLEAR) return 'run a line that is refused anyway, and that no other entry could name';
  if (isDeny) return 'run this command, with any further arguments and its options in any order';
  const { moreArguments, anySuffix } = parseCommandPattern(pattern);
  if (!moreArguments) return 'run exactly this command';
  return `run this command with any arguments${anySuffix ? ' or a :suffix' : ''}`;
}

function hostMeaning(pattern: string): string {
  if (pattern === 'search') return 'search the web';
  if (pattern.startsWith('*.')) return 'fetch from subdomains of this host, but not from the host itself';
  return 'fetch from this host, on any port';
}

function pathMeaning(category: string, pattern: string, isDeny: boolean): string {
  const where = isDeny && !pattern.includes('/') ? 'files of this name, at any depth' : 'the files that match';
  return `${category === 'read' ? 'read' : 'change'} ${where}`;
}

/** What an entry covers, in words. */
export function meaningOf({ category, pattern }: Entry, isDeny: boolean): string {
  if (pattern === undefined) {
    return Object.hasOwn(BARE, category) ? (BARE[category] ?? '') : "use the tool's own category of this name";
  }
  switch (category) {
    case 'shell-exec':
      return commandMeaning(pattern, isDeny);
    case 'network':
      return hostMeaning(pattern);
    case 'mcp':
      return pattern.includes('/') ? 'use the matching tools of this server' : 'use every tool of this server';
    case 'other':
      return 'use this tool';
    default:
      return pathMeaning(category, pattern, isDeny);
  }
}

/** What an approved `shell-exec` pattern lets an agent do beyond the command that it seems to name. */
export function riskOfPattern(pattern: string): Risk | undefined {
  const { words, moreArguments } = parseCommandPattern(pattern);
  const texts = words.map(({ text }) => (text === '*' ? undefined : text));
  if (!moreArguments && !texts.includes(undefined)) return undefined;
  const verb = verbOf(texts);
  if (verb.kind === 'named' || !verb.risk) return undefined;
  if (verb.risk === 'script') return 'commands';
  // `find src *` can still be given -exec.
  if (verb.kind !== 'unwise' && verb.risk === 'commands') return 'commands';
  // An operand narrows what a client or a file command does, and names the command that `sudo` runs.
  const hasOperand = texts.slice(verb.length).some((text) => text !== undefined && !text.startsWith('-'));
  return hasOperand ? undefined : verb.risk;
}

function commandWarning(pattern: string, isApproval: boolean): string | undefined {
  if (parseCommandPattern(pattern).words.length === 0) {
    return 'It can never match: each command of a line is matched alone, so give each its own entry, and a redirect an edit entry.';
  }
  const risk = isApproval ? riskOfPattern(pattern) : undefined;
  return risk && `${GIVES_MORE}: ${RISKS[risk]}.`;
}

/** Points out an entry that gives more than it seems to, or can never match. */
export function warningFor({ category, pattern }: Entry, isApproval: boolean): string | undefined {
  if (pattern === undefined) return undefined;
  const hasStrayComma = (category === 'shell-exec' ? /[,，](\s|$)/ : /[,，]/).test(pattern.replace(/\{.*\}/, ''));
  if (hasStrayComma) return 'The comma is part of the pattern. For several things, write an entry for each.';
  if (category === 'shell-exec') return commandWarning(pattern, isApproval);
  if (!isApproval) return undefined;
  if (category === 'edit' && protectedNames(pattern).length > 0) {
    return `${GIVES_MORE}: files there can make git, a workflow or an agent run commands.`;
  }
  const isEverything = /^(read|edit)$/.test(category) && /^(\/|~\/?)(\*\*)?$/.test(pattern);
  return isEverything ? `${GIVES_MORE}: that includes private files outside the workspace.` : undefined;
}
