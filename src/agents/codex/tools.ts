import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Action, Call } from '../../scope/call.js';
import * as act from '../shared/tools.js';

/** Codex 0.177.4 applies this form itself, as a patch, and no shell runs it. */
const SHELL_PATCH =
  /^\s*(?:cd ([\w./-]+) && )?apply_patch <<\s*(['"]?)(\w+)\2\n(\*\*\* Begin Patch\n.*\n\*\*\* End Patch)\n\3\s*$/s;

function web(input: Json): Action[] {
  const actions = Object.entries(input).flatMap(([key, requests]) =>
    recordsOf(requests).flatMap((request) => {
      const url = textOf(request.ref_id);
      // Following a link or a result's id leads to a host that the call does not show.
      if (key === 'click') return act.untargeted('network', `a link in ${url}`);
      return /[./:]/.test(url) ? act.fetches(url) : act.webSearches(request.q ?? (url || key));
    }),
  );
  return actions.length > 0 ? actions : act.untargeted('network');
}

function movedInto(folder: string, action: Action): Action {
  if (!('path' in action) || action.path.startsWith('/')) return action;
  return { ...action, path: `${folder}/${action.path}` };
}

function shell({ command }: Json): Action[] {
  const [, folder, quote, delimiter, patch] = SHELL_PATCH.exec(textOf(command)) ?? [];
  if (!patch) return act.runsNativeShell(command);
  const endsEarly = patch.includes(`\n${delimiter}\n`);
  const mayExpand = !quote && /[$`\\]/.test(patch);
  if (endsEarly || mayExpand) return act.runsNativeShell(command);
  const actions = act.patches(patch);
  return folder ? actions.map((action) => movedInto(folder, action)) : actions;
}

const TOOLS: act.ToolTable = {
  ...act.bookkeeping(`update_plan tool_search list_agent_models request_user_input request_user_input_async
    send_message_to_user_async clocksleep clockcurr_time get_goal create_goal update_goal wait
    spawn_agent wait_agent send_input close_agent resume_agent`),
  Bash: shell,
  apply_patch: (input) => act.patches(input.command),
  view_image: (input) => act.reads(input.path),
  webrun: web,
};

/** Takes a tool by the name that Codex gives its hooks. */
export function codexCall(tool: string, input: unknown, servers: string[]): Call {
  if (tool.startsWith('collaboration')) return { tool, actions: [] };
  if (act.isMcpResourceTool(tool)) return { tool: 'mcp', actions: act.mcpResources(recordOf(input).server, servers) };
  if (tool.startsWith('mcp__')) return { tool: 'mcp', actions: act.mcpTool(tool.slice(5), '__', servers) };
  return act.callOf(TOOLS, tool, input);
}
