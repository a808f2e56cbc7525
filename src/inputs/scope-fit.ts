import { join } from 'node:path';
import { statOf } from '../base/files.js';
import { InputError } from '../base/input-error.js';
import { listOf } from '../base/text.js';
import type { Entry } from '../scope/grammar/entry.js';
import { expandBraces, hasWildcard } from '../scope/grammar/glob.js';
import type { Scope } from '../scope/grammar/scope.js';
import { namesServer } from '../scope/rules/tool-names.js';

/** Whether this is an MCP pattern that names none of these servers. */
export function lacksServer({ category, pattern }: Entry, servers: string[]): boolean {
  return category === 'mcp' && pattern !== undefined && !servers.some((name) => namesServer(pattern, name));
}

/** A misspelt server in a deny entry leaves the real one open. With no server at all, nothing is left open. */
export function checkDeniedServers({ deny }: Scope, servers: string[]): void {
  if (servers.length === 0) return;
  const problems = deny
    .filter((entry) => lacksServer(entry, servers))
    .map(({ text }) => ({
      input: 'deny-categories',
      message: `"${text}" can never match: mcp-config has only ${listOf(servers)}. Write mcp(SERVER) or mcp(SERVER/TOOL).`,
    }));
  if (problems.length > 0) throw new InputError(...problems);
}

/** The names of a glob up to its first wildcard. */
function fixedStart(glob: string): string {
  const names = glob.split('/').filter(Boolean);
  const firstWild = names.findIndex(hasWildcard);
  return (firstWild < 0 ? names : names.slice(0, firstWild)).join('/');
}

/** In .gitignore and in Claude Code's rules, a leading `/` is the project's root. Here it is the disk's. */
export function rootWarning({ category, pattern }: Entry, isDeny: boolean, workspace: string): string | undefined {
  if ((category !== 'read' && category !== 'edit') || !pattern?.startsWith('/')) return undefined;
  const starts = (expandBraces(pattern) ?? []).map(fixedStart).filter(Boolean);
  // Many projects have a tmp folder, and an approval of /tmp means what it says.
  const start = starts.find((path) => statOf(join(workspace, path)) && (isDeny || !statOf(`/${path}`)));
  if (!start) return undefined;
  return `A leading "/" is the root of the disk. For the workspace's ${start}, write ${category}(.${pattern}).`;
}
