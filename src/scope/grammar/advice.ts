import { INTERPRETER, RUNNER, WRAPPER } from '../rules/shell/fix.js';
import { parseCommandPattern, programName } from '../shell/pattern.js';
import type { Entry } from './entry.js';
import { protectedNames } from './protected.js';

const BARE: Record<string, string> = {
  read: 'read any file in the workspace',
  edit: "change any file in the workspace but .git and agents' config, and use new files in /tmp",
  'shell-exec': 'run any command',
  network: 'fetch from any host, and search the web',
  mcp: 'use every tool of every configured MCP server',
};

/** What an entry covers, in words. */
export function meaningOf({ category, pattern }: Entry, isDeny: boolean): string {
  if (pattern === undefined)
    return Object.hasOwn(BARE, category) ? (BARE[category] ?? '') : "use the tool's own category of this name";
  if (category === 'shell-exec') {
    const { moreArguments, anySuffix } = parseCommandPattern(pattern);
    if (isDeny) return 'run this command, with any further arguments and its options in any order';
    return moreArguments
      ? `run this command with any arguments${anySuffix ? ' or a :suffix' : ''}`
      : 'run exactly this command';
  }
  if (category === 'network') {
    if (pattern === 'search') return 'search the web';
    return pattern.startsWith('*.')
      ? 'fetch from subdomains of this host, but not from the host itself'
      : 'fetch from this host, on any port';
  }
  if (category === 'mcp')
    return pattern.includes('/') ? 'use the matching tools of this server' : 'use every tool of this server';
  if (category === 'other') return 'use this tool';
  const where = isDeny && !pattern.includes('/') ? 'files of this name, at any depth' : 'the files that match';
  return `${category === 'read' ? 'read' : 'change'} ${where}`;
}

function commandWarning(pattern: string, isApproval: boolean): string | undefined {
  const { words, moreArguments } = parseCommandPattern(pattern);
  if (words.length === 0)
    return 'It can never match: each command of a line is matched alone, so give each its own entry, and a redirect an edit entry.';
  const [program = '', ...rest] = words.map((word) => word.text);
  const name = programName(program);
  const namesNothing = rest.every((word) => /^(-.*|\*|exec|dlx|x)$/.test(word));
  const startsOthers =
    INTERPRETER.test(name) ||
    RUNNER.test(name) ||
    WRAPPER.test(name) ||
    /^(find|sed|make)$/.test(name) ||
    name.includes('*');
  const isOpen = moreArguments || rest.includes('*');
  if (!isApproval || !isOpen || !namesNothing) return undefined;
  if (startsOthers)
    return 'It gives more than it seems to: this program can run any other, so it is as wide as bare shell-exec.';
  if (/^(curl|wget|ssh|scp|nc)$/.test(name))
    return 'It gives more than it seems to: this program can then reach any host, with no network entry.';
  if (/^(rm|mv|cp|tee|cat)$/.test(name))
    return 'It gives more than it seems to: this program can then reach any file, outside the workspace too.';
  return undefined;
}

/** Points out an entry that gives more than it seems to, or can never match. */
export function warningFor({ category, pattern }: Entry, isApproval: boolean): string | undefined {
  if (pattern === undefined) return undefined;
  if (/[,，]/.test(pattern.replace(/\{.*\}/, '')))
    return 'The comma is part of the pattern. For several things, write an entry for each.';
  if (category === 'shell-exec') return commandWarning(pattern, isApproval);
  if (!isApproval) return undefined;
  if (category === 'edit' && protectedNames(pattern).length > 0)
    return 'It gives more than it seems to: files there can make git or an agent run commands.';
  if (/^(read|edit)$/.test(category) && /^(\/|~\/?)(\*\*)?$/.test(pattern))
    return 'It gives more than it seems to: that includes credentials outside the workspace.';
  return undefined;
}
