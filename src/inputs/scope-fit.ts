import { InputError } from '../base/input-error.js';
import { listOf } from '../base/text.js';
import type { Entry } from '../scope/grammar/entry.js';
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
    .filter((entry) => !entry.origin && lacksServer(entry, servers))
    .map(({ text }) => ({
      input: 'deny-categories',
      message: `"${text}" can never match: mcp-config has only ${listOf(servers)}. Write mcp(SERVER) or mcp(SERVER/TOOL).`,
    }));
  if (problems.length > 0) throw new InputError(...problems);
}
