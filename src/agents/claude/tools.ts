import { recordOf } from '../../base/json.js';
import type { Action, Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

const subagent: act.ToolTable[string] = (input) => (input.isolation ? [{ kind: 'other', name: 'EnterWorktree' }] : []);

/** Claude Code 2.1.358 runs a line as `eval LINE && ...`, and there bash ignores `set -e`. */
function runs(command: unknown): Action[] {
  return act.runs(command).map((action) => (action.kind === 'shell' ? { ...action, ignoresErrexit: true } : action));
}

export const TOOLS: act.ToolTable = {
  ...act.bookkeeping(`Skill SlashCommand ToolSearch TodoRead TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop
    BashOutput KillBash KillShell ListAgents SendMessage ReportFindings StructuredOutput CronList ScheduleWakeup
    EnterPlanMode ExitPlanMode exit_plan_mode AskUserQuestion`),
  Agent: subagent,
  Task: subagent,
  Read: (input) => act.reads(input.file_path),
  NotebookRead: (input) => act.reads(input.notebook_path),
  LS: (input) => act.reads(input.path),
  Glob: (input) => act.lists(input.path, input.pattern),
  Grep: (input) => act.searches(input.path, input.glob ?? input.include),
  Write: (input) => act.edits(input.file_path),
  Edit: (input) => act.edits(input.file_path),
  MultiEdit: (input) => act.edits(input.file_path),
  NotebookEdit: (input) => act.edits(input.notebook_path),
  Bash: (input) => runs(input.command),
  PowerShell: (input) => act.runsPowerShell(input.command),
  Monitor: (input) => [
    ...(input.ws ? act.fetches(recordOf(input.ws).url ?? input.ws) : []),
    ...(input.command || !input.ws ? runs(input.command) : []),
  ],
  WebFetch: (input) => act.fetches(input.url),
  WebSearch: (input) => act.webSearches(input.query),
};

export function claudeCall(tool: string, input: unknown, servers: string[]): Call {
  if (/^(List|Read)McpResource/.test(tool)) return { tool, actions: act.mcpResources(recordOf(input).server, servers) };
  return act.callOf(TOOLS, tool, input, tool.startsWith('mcp__') ? act.mcpTool(tool.slice(5), '__', servers) : []);
}
