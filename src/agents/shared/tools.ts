import { posix } from 'node:path';
import { type Json, recordOf, textOf, textsOf } from '../../base/json.js';
import type { Action, Call, SearchFilter } from '../../scope/call.js';
import { asTyped } from '../../scope/disk/search-filter.js';
import { mcpName } from '../../scope/rules/tool-names.js';
import { ripgrepFilter } from '../../scope/shell/commands/searches.js';

/** What each of an agent's tools does with its input. */
export type ToolTable = Record<string, (input: Json) => Action[]>;

export function bookkeeping(names: string): ToolTable {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, (): Action[] => []]));
}

export function untargeted(category: string, label = ''): Action[] {
  return [{ kind: 'untargeted', category, label }];
}

/** An action from the tool's one telling field. Without that field, only the category is known. */
function from(category: string, action: (text: string) => Action): (value: unknown) => Action[] {
  return (value) => (textOf(value) ? [action(textOf(value))] : untargeted(category));
}

export const reads = from('read', (path) => ({ kind: 'read', path }));
export const edits = from('edit', (path) => ({ kind: 'edit', path }));
export const webSearches = (query: unknown): Action[] => [{ kind: 'web-search', query: textOf(query) }];
export const runs = from('shell-exec', (line) => ({ kind: 'shell', line }));
export const runsPowerShell = from('shell-exec', (line) => ({ kind: 'shell', line, powershell: 'always' }));
/** For an agent whose shell tool is PowerShell on Windows and bash elsewhere. */
export const runsNativeShell = from('shell-exec', (line) => ({ kind: 'shell', line, powershell: 'on-windows' }));
export const fetches = from('network', (url) => {
  const path = /^file:\/\/(\/[^%]*)$/i.exec(url)?.[1];
  return path ? { kind: 'read', path } : { kind: 'fetch', url };
});

function rootsOf(value: unknown): string[] {
  const roots = textsOf(value);
  return roots.length > 0 ? roots : ['.'];
}

/** A search by the agent's own ripgrep. Claude Code splits `globs` at spaces and commas, so both readings count. */
export function searches(roots: unknown, globs?: unknown, quirks: SearchFilter = {}): Action[] {
  const whole = textsOf(globs);
  const pieces = whole.flatMap((glob) => glob.split(glob.includes('{') ? /\s+/ : /[\s,]+/));
  const isSplit = pieces.length > whole.length;
  const all = isSplit ? [...whole, ...pieces].filter((glob) => !glob.startsWith('!')) : whole;
  // Agents differ in the folder that they start ripgrep in, which matters only for another root than this one.
  return rootsOf(roots).map((path) => ({
    kind: 'search',
    path,
    filter: asTyped({ ...ripgrepFilter(all, path === '.' ? path : ''), ...quirks }, path),
  }));
}

/** The folders that a glob names before its first wildcard, or all of it if it has none. */
function fixedStartOf(glob: string): string {
  const wildcard = glob.search(/[*?[{]/);
  return wildcard < 0 ? glob : glob.slice(0, glob.lastIndexOf('/', wildcard) + 1);
}

function beneath(root: string, path: string): string {
  if (posix.isAbsolute(path)) return path;
  return path ? `${root}/${path}` : root;
}

/** A listing by glob reads its root, or wherever an absolute or climbing pattern leads. */
export function lists(roots: unknown, pattern: unknown): Action[] {
  const glob = textOf(pattern);
  const start = fixedStartOf(glob);
  const mayLeadAnywhere = glob.slice(start.length).includes('..') || /^\{(.*,)?\//.test(glob);
  if (mayLeadAnywhere) return reads('/');
  return rootsOf(roots).flatMap((root) => reads(beneath(root, start)));
}

/** Every path that a patch in OpenAI's format adds, changes, deletes or moves to. */
export function patches(patch: unknown): Action[] {
  const headers = textOf(patch)
    .split('\n')
    .map((line) => /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)/s.exec(line.trim()));
  const actions = headers.flatMap((header, at): Action[] => {
    const path = header?.[1]?.trim() ?? '';
    // A move carries the file's content to another name.
    const isMoved = headers[at + 1]?.[0].startsWith('*** Move');
    return header ? [...edits(path), ...(isMoved ? reads(path) : [])] : [];
  });
  return actions.length > 0 ? actions : untargeted('edit');
}

/** Codex, Gemini CLI and OpenCode name these tools alike. */
export function isMcpResourceTool(tool: string): boolean {
  return /^(list|read)_mcp_resource/.test(tool);
}

/** Reading or listing an MCP server's resources is its tool `resources`. With no server named, every server is asked. */
export function mcpResources(server: unknown, servers: string[]): Action[] {
  return (textOf(server) ? [textOf(server)] : servers).map((name) => ({
    kind: 'mcp',
    server: name,
    tool: 'resources',
  }));
}

/** Splits SERVER + separator + TOOL by the known servers. Where two servers fit, both must be approved. */
export function mcpActions(name: string, separator: string, servers: string[]): Action[] {
  return servers
    .filter((server) => mcpName(name).startsWith(mcpName(server + separator)))
    .map((server) => ({ kind: 'mcp', server, tool: name.slice(server.length + separator.length) }));
}

/** The same for a name that is surely an MCP tool's: with no known server, it is split at the first separator. */
export function mcpTool(name: string, separator: string, servers: string[]): Action[] {
  const known = mcpActions(name, separator, servers);
  return known.length > 0 ? known : mcpActions(name, separator, name.split(separator, 1));
}

/** A tool that is in no table is `other`: we do not know what it can do. */
export function callOf(table: ToolTable, tool: string, input: unknown, otherwise: Action[] = []): Call {
  const actions = Object.hasOwn(table, tool) ? table[tool]?.(recordOf(input)) : undefined;
  return { tool, actions: actions ?? (otherwise.length > 0 ? otherwise : [{ kind: 'other', name: tool }]) };
}

/** The files and folders that a call names for reading, searching or editing. */
export function pathsOf({ actions }: Call): string[] {
  return actions.flatMap((action) => ('path' in action ? action.path : []));
}
