import { recordOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

const search: act.ToolTable[string] = (input) => act.searches(input.paths ?? input.path, input.glob);

export const TOOLS: act.ToolTable = {
  ...act.bookkeeping(`task read_agent list_agents write_agent skill sql session_store_sql report_intent update_todo task_complete
    tool_search_tool tool_search_tool_regex fetch_copilot_cli_documentation read_bash stop_bash list_bash
    read_powershell stop_powershell list_powershell`),
  view: (input) => act.reads(input.path),
  glob: (input) => act.lists(input.paths ?? input.path, input.pattern),
  grep: search,
  rg: search,
  // It searches GitHub's index of the repository, and so can show any file of it.
  semantic_code_search: () => act.searches('.'),
  create: (input) => act.edits(input.path),
  edit: (input) => act.edits(input.path),
  apply_patch: (input) => act.patches(input.input ?? input.patch),
  bash: (input) => act.runs(input.command),
  powershell: (input) => act.runsPowerShell(input.command),
  web_fetch: (input) => act.fetches(input.url),
  web_search: (input) => act.webSearches(input.query),
};

export function copilotCall(tool: string, input: unknown, servers: string[]): Call {
  // A patch comes as plain text.
  return act.callOf(
    TOOLS,
    tool,
    typeof input === 'string' ? { input } : recordOf(input),
    act.mcpActions(tool, '-', servers),
  );
}
