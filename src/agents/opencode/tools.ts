import { recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

// OpenCode 2 says `path` for `filePath`, `shell` for `bash`, and `subagent` for `task`.
const edits: act.ToolTable[string] = (input) => act.edits(input.filePath ?? input.path);
const runs: act.ToolTable[string] = (input) => act.runsNativeShell(input.command);

export const TOOLS: act.ToolTable = {
  ...act.bookkeeping('task subagent skill todowrite todoread question invalid'),
  read: (input) => act.reads(input.filePath ?? input.path),
  list: (input) => act.lists(input.path, ''),
  glob: (input) => act.lists(input.path, input.pattern),
  grep: (input) => act.searches(input.path, input.include, { widensToFolder: !!input.path }),
  write: edits,
  edit: edits,
  multiedit: edits,
  apply_patch: (input) => act.patches(input.patchText),
  patch: (input) => act.patches(input.patchText),
  bash: runs,
  shell: runs,
  webfetch: (input) => act.fetches(input.url),
  websearch: (input) => act.webSearches(input.query),
  codesearch: (input) => act.webSearches(input.query),
};

export function opencodeCall(tool: string, input: unknown, servers: string[]): Call {
  const { workdir, server } = recordOf(input);
  if (act.isMcpResourceTool(tool)) return { tool, actions: act.mcpResources(server, servers) };
  const call = act.callOf(TOOLS, tool, input, act.mcpActions(tool, '_', servers));
  return TOOLS[tool] === runs && textOf(workdir) ? { ...call, cwd: textOf(workdir) } : call;
}

/** An audit does not know the servers, so it takes any name with `_` that is not built in for SERVER_TOOL. */
export function auditedCall(tool: string, input: unknown): Call {
  const isServersTool = tool.includes('_') && !act.isMcpResourceTool(tool);
  return opencodeCall(tool, input, isServersTool ? tool.split('_', 1) : []);
}

/** A call that a script of OpenCode 2's `execute` made. It names a server's tool SERVER.TOOL, and its own `opencode.TOOL`. */
export function scriptedCall(name: string, input: unknown): Call {
  if (name === 'fetch') return { tool: 'webfetch', actions: act.fetches(recordOf(input).url) };
  const [server = '', ...rest] = name.split('.');
  const tool = rest.join('.');
  if (!tool) return /^\$?search$/.test(name) ? { tool: name, actions: [] } : opencodeCall(name, input, []);
  if (server !== 'opencode') return { tool: `${server}_${tool}`, actions: [{ kind: 'mcp', server, tool }] };
  return /^(models|session_rename|worktree_list)$/.test(tool) ? { tool, actions: [] } : opencodeCall(tool, input, []);
}
