import type { Action, Call } from '../../scope/call.js';
import { type Json, recordOf, textOf, textsOf } from '../json.js';
import * as act from '../tools.js';

/** `web_fetch` takes free text, and fetches every URL in it. */
function fetches(input: Json): Action[] {
  const urls = [
    ...textsOf(input.url),
    ...textOf(input.prompt)
      .split(/\s+/)
      .filter((word) => word.includes('://')),
  ];
  return urls.length > 0 ? urls.flatMap(act.fetches) : act.untargeted('network');
}

const search: act.ToolTable[string] = (input) =>
  act
    .searches(input.dir_path ?? input.path, input.include_pattern ?? input.include)
    .map((action) =>
      action.kind === 'search' && input.no_ignore
        ? { ...action, filter: { ...action.filter, obeyIgnoreFiles: false } }
        : action,
    );

export const TOOLS_BY_CATEGORY: Record<string, act.ToolTable> = {
  bookkeeping:
    act.bookkeeping(`update_topic write_todos invoke_agent complete_task activate_skill codebase_investigator cli_help
    get_internal_docs list_background_processes read_background_output`),
  read: {
    read_file: (input) => act.reads(input.file_path ?? input.absolute_path),
    read_many_files: (input) =>
      act.searches('.', input.include).concat(textsOf(input.include).flatMap((glob) => act.lists('.', glob))),
    list_directory: (input) => act.reads(input.dir_path ?? input.path),
    glob: (input) => act.lists(input.dir_path ?? input.path, input.pattern),
    grep_search: search,
    search_file_content: search,
  },
  edit: { write_file: (input) => act.edits(input.file_path), replace: (input) => act.edits(input.file_path) },
  'shell-exec': { run_shell_command: (input) => act.runsNativeShell(input.command) },
  network: { web_fetch: fetches, google_web_search: (input) => act.webSearches(input.query) },
};
const TOOLS: act.ToolTable = Object.assign({}, ...Object.values(TOOLS_BY_CATEGORY));

export function isKnownTool(tool: string): boolean {
  return Object.hasOwn(TOOLS, tool) || /^(enter|exit)_plan_mode$/.test(tool);
}

export function geminiCall(tool: string, input: unknown, servers: string[]): Call {
  const { serverName, uri, dir_path: folder } = recordOf(input);
  if (/^(read|list)_mcp_resource/.test(tool)) {
    const actions = act.mcpResources(serverName, servers);
    return { tool, actions: actions.length > 0 || !uri ? actions : act.untargeted('mcp', textOf(uri)) };
  }
  const call = act.callOf(TOOLS, tool, input, tool.startsWith('mcp_') ? act.mcpTool(tool.slice(4), '_', servers) : []);
  return tool === 'run_shell_command' && textOf(folder) ? { ...call, cwd: textOf(folder) } : call;
}
