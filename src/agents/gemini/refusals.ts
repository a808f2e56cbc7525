import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { isKnownTool } from './tools.js';

const PATH_REFUSAL = /^Path not in workspace: |^File path '.*' is ignored by configured ignore patterns/s;

/** Subagents' session files hold an error's message, and not its type. */
export function errorTypeOf(message: string): string {
  if (/^Tool execution (denied by policy|blocked: )/.test(message)) return 'policy_violation';
  return PATH_REFUSAL.test(message) ? 'invalid_tool_params' : '';
}

/** Whether a tool that is "not registered" was kept from the model, rather than invented by it. */
function wasHidden(tool: string, isLaunched: boolean): boolean {
  // When we launch it, every tool of a live server is on offer.
  return tool.startsWith('mcp_') ? !isLaunched : isKnownTool(tool);
}

function policyDenial(call: Call, message: string, isLaunched: boolean): Observation {
  const isBuiltInRule = message.includes('requires explicit user confirmation');
  const isHook = !message.startsWith('Tool execution denied by policy');
  // Our own policy always adds its denyMessage, so the bare sentence comes from one of Gemini CLI 0.72.0's own checks.
  const isUnexplained = isLaunched && message === 'Tool execution denied by policy.';
  const reason = isUnexplained
    ? `${message} It refuses a line that it cannot parse, or that reuses a URL or an outside path from earlier output.`
    : message;
  return { call, outcome: 'denied', reason, refusedByOtherRule: isBuiltInRule || isHook };
}

/** An entry opens a path outside the workspace, but not one inside that Gemini CLI keeps for itself, such as .env. */
function pathDenial(call: Call, reason: string): Observation {
  const [, path, workspace] =
    /Attempted path "(.*)" resolves outside .*? directories: (.*?)(?:, | or )/.exec(reason.slice(0, 10_000)) ?? [];
  const isOutside = path && !path.startsWith(`${workspace}/`);
  return { call, outcome: 'denied', reason, unhooked: true, refusedByOtherRule: !isOutside };
}

/** What a call that ended in an error was. Undefined for a name that the model invented. */
export function errorObservation(
  call: Call,
  type: unknown,
  reason: string,
  isLaunched: boolean,
): Observation | undefined {
  if (type === 'tool_not_registered') {
    return wasHidden(call.tool, isLaunched) ? { call, outcome: 'denied', reason } : undefined;
  }
  if (type === 'policy_violation' || type === 'stop_execution') return policyDenial(call, reason, isLaunched);
  if (type === 'invalid_tool_params' && PATH_REFUSAL.test(reason)) return pathDenial(call, reason);
  return { call, outcome: type === 'mcp_tool_error' ? 'allowed' : 'invalid', failed: true };
}
