import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { isKnownTool } from './tools.js';

const PATH_REFUSAL = /^Path not in workspace: |^File path '.*' is ignored by configured ignore patterns/s;

/** Subagents' session files hold an error's message, and not its type. */
export function errorTypeOf(message: string): string {
  if (/^Tool execution (denied by policy|blocked: )/.test(message)) return 'policy_violation';
  return PATH_REFUSAL.test(message) ? 'invalid_tool_params' : '';
}

/** What a call that ended in an error was. Undefined for a name that the model invented. */
export function errorObservation(
  call: Call,
  type: unknown,
  reason: string,
  isLaunched: boolean,
): Observation | undefined {
  if (type === 'tool_not_registered') {
    // When we launch it, every tool of a live server is on offer.
    const wasHidden = call.tool.startsWith('mcp_') ? !isLaunched : isKnownTool(call.tool);
    return wasHidden ? { call, outcome: 'denied', reason } : undefined;
  }
  if (type === 'policy_violation' || type === 'stop_execution') {
    const isBuiltIn = reason.includes('requires explicit user confirmation');
    const isUnexplained = isLaunched && reason === 'Tool execution denied by policy.';
    const cause = isUnexplained
      ? `${reason} It refuses a line that it cannot parse, or that reuses a URL or an outside path from earlier output.`
      : reason;
    return {
      call,
      outcome: 'denied',
      reason: cause,
      refusedByOtherRule: isBuiltIn || !reason.startsWith('Tool execution denied by policy'),
    };
  }
  if (type === 'invalid_tool_params' && PATH_REFUSAL.test(reason)) {
    // An entry opens a path outside the workspace, but not one inside that it keeps for itself, such as .env.
    const [, path, workspace] =
      /Attempted path "(.*)" resolves outside .*? directories: (.*?)(?:, | or )/.exec(reason.slice(0, 10_000)) ?? [];
    return {
      call,
      outcome: 'denied',
      reason,
      unhooked: true,
      refusedByOtherRule: !path || path.startsWith(`${workspace}/`),
    };
  }
  return { call, outcome: type === 'mcp_tool_error' ? 'allowed' : 'invalid', failed: true };
}
