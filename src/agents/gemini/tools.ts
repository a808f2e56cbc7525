import { type Json, recordOf, textOf, textsOf } from '../../base/json.js';
import type { Action, Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

/** A path with more readings than this could be any path. */
const MAX_READINGS = 16;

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

/** Gemini CLI 0.72.0 percent-decodes a path, more than once, and may drop a leading `@`. Each reading has to be approved. */
function readings(value: unknown): string[] {
  const found = new Set([textOf(value), textOf(value).replace(/^@[\\/]*/, '')]);
  for (const path of found) {
    const decoded = path
      .replace(/^file:\/\//, '')
      .replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
    if (found.size >= MAX_READINGS) return [...found, '/'];
    found.add(decoded);
  }
  return [...found];
}

const reads = (path: unknown): Action[] => readings(path).flatMap(act.reads);
const edits: act.ToolTable[string] = (input) => readings(input.file_path).flatMap(act.edits);
const search: act.ToolTable[string] = (input) =>
  act.searches(readings(input.dir_path ?? input.path), input.include_pattern ?? input.include, {
    obeyIgnoreFiles: !input.no_ignore,
  });

export const TOOLS_BY_CATEGORY: Record<string, act.ToolTable> = {
  bookkeeping:
    act.bookkeeping(`update_topic write_todos invoke_agent complete_task activate_skill codebase_investigator cli_help
    get_internal_docs list_background_processes read_background_output`),
  read: {
    read_file: (input) => reads(input.file_path ?? input.absolute_path),
    read_many_files: (input) =>
      act.searches('.', input.include).concat(textsOf(input.include).flatMap((glob) => act.lists('.', glob))),
    list_directory: (input) => reads(input.dir_path ?? input.path),
    glob: (input) => act.lists(readings(input.dir_path ?? input.path), input.pattern),
    grep_search: search,
    search_file_content: search,
  },
  edit: { write_file: edits, replace: edits },
  'shell-exec': {
    run_shell_command: (input) => [
      ...act.runsNativeShell(input.command),
      ...(readings(input.dir_path).length > 1 ? act.untargeted('shell-exec', 'in an unclear folder') : []),
    ],
  },
  network: { web_fetch: fetches, google_web_search: (input) => act.webSearches(input.query) },
};
const TOOLS: act.ToolTable = Object.assign({}, ...Object.values(TOOLS_BY_CATEGORY));

export function isSubagentTool(tool: string): boolean {
  return /^(invoke_agent|delegate_to_agent|generalist|codebase_investigator|cli_help)$/.test(tool);
}

export function isKnownTool(tool: string): boolean {
  return Object.hasOwn(TOOLS, tool) || /^(enter|exit)_plan_mode$/.test(tool);
}

export function geminiCall(tool: string, input: unknown, servers: string[]): Call {
  const { serverName, uri, dir_path: folder } = recordOf(input);
  if (act.isMcpResourceTool(tool)) {
    // A resource is looked for on every server, unless its URI is SERVER:URI.
    const named = uri ? servers.find((name) => new RegExp(`^${name}:\\w+:`).test(textOf(uri))) : undefined;
    const actions = act.mcpResources(tool.startsWith('read') ? named : serverName, servers);
    return { tool, actions: actions.length > 0 || !uri ? actions : act.untargeted('mcp', textOf(uri)) };
  }
  const call = act.callOf(TOOLS, tool, input, tool.startsWith('mcp_') ? act.mcpTool(tool.slice(4), '_', servers) : []);
  return tool === 'run_shell_command' && textOf(folder) ? { ...call, cwd: textOf(folder) } : call;
}
