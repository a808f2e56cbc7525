import { recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

export const TOOLS: act.ToolTable = {
  ...act.bookkeeping('task skill todowrite todoread question invalid'),
  read: (input) => act.reads(input.filePath),
  list: (input) => act.lists(input.path, ''),
  glob: (input) => act.lists(input.path, input.pattern),
  grep: (input) => act.searches(input.path, input.include, undefined, { widensToFolder: !!input.path }),
  write: (input) => act.edits(input.filePath),
  edit: (input) => act.edits(input.filePath),
  multiedit: (input) => act.edits(input.filePath),
  apply_patch: (input) => act.patches(input.patchText),
  patch: (input) => act.patches(input.patchText),
  bash: (input) => act.runsNativeShell(input.command),
  webfetch: (input) => act.fetches(input.url),
  websearch: (input) => act.webSearches(input.query),
  codesearch: (input) => act.webSearches(input.query),
};

export function opencodeCall(tool: string, input: unknown, servers: string[]): Call {
  const { workdir, server } = recordOf(input);
  if (act.isMcpResourceTool(tool)) return { tool, actions: act.mcpResources(server, servers) };
  const call = act.callOf(TOOLS, tool, input, act.mcpActions(tool, '_', servers));
  return tool === 'bash' && textOf(workdir) ? { ...call, cwd: textOf(workdir) } : call;
}

/** An audit does not know the servers, so it takes any name with `_` that is not built in for SERVER_TOOL. */
export function auditedCall(tool: string, input: unknown): Call {
  const isServersTool = tool.includes('_') && !act.isMcpResourceTool(tool);
  return opencodeCall(tool, input, isServersTool ? tool.split('_', 1) : []);
}
