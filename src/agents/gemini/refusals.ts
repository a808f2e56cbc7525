import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { isKnownTool } from './tools.js';

const PATH_REFUSAL = /^Path not in workspace: |^File path '.*' is ignored by configured ignore patterns/s;

/** Gemini CLI logs this refusal as a success. The first text is for the user, and the second for the model. */
const BLOCKED_SUBSTITUTION =
  /^(Blocked: command substitution detected in shell command\.$|Command injection detected: )/;
/** The log gives an exit code only for a command that printed nothing. */
const FAILED_SILENTLY =
  /^Command (exited with code: \d+$|terminated by signal: |cancelled by user\.$|was (automatically )?cancelled )/;
/** What the model is given ends with the exit code, when that is not 0. */
const FAILED_COMMAND =
  /\n(Exit Code|Signal): [1-9A-Z]\w*\n(Signal: .*\n)?(Background PIDs: .*\n)?Process Group PGID: \d+\s*(<\/\w+>)?$/;
/** The user's text, which the log has, does not say whether it had started. */
const CANCELLED_EARLY = /^Command (cancelled by user|was cancelled by user before it could start)\.$/;
const ENDED_COMMAND = /\nProcess Group PGID: \d+\s*(<\/\w+>)?$/;

/** A saved conversation holds an error's message, and not its type. */
export function errorTypeOf(message: string): string {
  if (/^Tool execution (denied by policy|blocked: |for ".*" (denied|requires user confirmation))/.test(message))
    return 'policy_violation';
  if (message.startsWith('Agent execution stopped by hook')) return 'stop_execution';
  if (/^Tool ".*" not found/.test(message)) return 'tool_not_registered';
  if (/^MCP tool '.*' reported tool error/.test(message)) return 'mcp_tool_error';
  return PATH_REFUSAL.test(message) ? 'invalid_tool_params' : '';
}

/** What a call that Gemini CLI calls a success was. */
export function successObservation(call: Call, output: string): Observation {
  if (call.tool !== 'run_shell_command') return { call, outcome: 'allowed' };
  if (BLOCKED_SUBSTITUTION.test(output)) {
    return { call, outcome: 'denied', reason: 'it refuses command substitution', refusedByOtherRule: true };
  }
  if (CANCELLED_EARLY.test(output)) return { call, outcome: 'allowed', failed: true, mayNotHaveRun: true };
  const end = output.slice(-500);
  const failed = FAILED_SILENTLY.test(output) || FAILED_COMMAND.test(end);
  const showsStatus = failed || output === '' || ENDED_COMMAND.test(end);
  return { call, outcome: 'allowed', failed, statusUnknown: !showsStatus };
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
