import { type Json, recordOf, recordsOf, textOf, textsOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import type { Observation } from '../../../verdict/observation.js';
import { UNKNOWN_CALL } from '../../shared/reading/pending.js';
import { fetches, untargeted } from '../../shared/tools.js';
import { causeIn, isUnavailable, refusalIn } from './refusals.js';

const OWN_ERROR = '<tool_use_error>';

/** One tool result, with what Claude Code 2.1.358 adds to it in `tool_result_meta`. Older releases add nothing. */
export interface ToolResult {
  id: string;
  call: Call;
  failed: boolean;
  /** Empty unless it failed. */
  error: string;
  /** Claude Code's own checks stopped it, before the tool was called. */
  wasStopped: boolean;
  meta: Json;
}

function wholeTextOf({ content }: Json): string {
  return textOf(content) || textOf(recordsOf(content)[0]?.text);
}

export function errorText(block: Json): string {
  const text = wholeTextOf(block);
  return text.startsWith(OWN_ERROR) ? text.replace(/<\/?tool_use_error>/g, '') : text;
}

export function toolResultOf(block: Json, call: Call, meta: Json): ToolResult {
  const failed = block.is_error === true;
  const error = failed ? errorText(block) : '';
  const wasStopped = failed && wholeTextOf(block).startsWith(OWN_ERROR);
  return { id: textOf(block.tool_use_id), call, failed, error, wasStopped, meta };
}

/** How the call ended. It is `unexplained` when it failed with no structured decision, and only the wording tells why. */
export function endOf({ failed, error, meta }: ToolResult): 'refused' | 'ran' | 'unavailable' | 'unexplained' {
  const { decision } = recordOf(meta.permission_decision);
  if (decision === 'reject' || meta.refused_by) return 'refused';
  if (decision === 'accept' || !failed) return 'ran';
  return meta.call_ended === 'target_unavailable' || isUnavailable(error) ? 'unavailable' : 'unexplained';
}

export function refusalOf({ id, call, error, meta }: ToolResult): Observation {
  // The mode dontAsk refuses whatever no rule allows, so an entry would help.
  const isByRule = Boolean(meta.refused_by) && meta.refused_by !== 'dont_ask';
  return {
    id,
    call,
    outcome: 'denied',
    reason: causeIn(error),
    refusedByOtherRule: isByRule || recordOf(meta.permission_decision).source === 'hook',
    targetDoubt: call === UNKNOWN_CALL ? 'absent' : undefined,
  };
}

/** The denial that the error reads like, if any. */
export function wordedDenial({ id, call, error }: ToolResult): Observation | undefined {
  const refusal = refusalIn(error);
  if (!refusal) return undefined;
  return { id, call, outcome: 'denied', reason: causeIn(error), refusedByOtherRule: refusal !== 'approval' };
}

/**
 * Whether the error could be the tool's own output, which can say anything. An MCP server's always stands alone.
 * So does a command's in 1.0.x, whose log names no version; from 2.0 on it follows "Exit code N".
 */
export function mayBeOwnOutput({ call, error }: ToolResult, namesVersion: boolean): boolean {
  if (refusalIn(error) === 'hook') return false;
  return call.tool.startsWith('mcp__') || (call.tool === 'Bash' && !namesVersion);
}

/** For an error that is no refusal. A file tool that fails has done nothing, but a server or a host may have been reached. */
export function failureOf(result: ToolResult, namesVersion: boolean): Observation {
  const { id, call, error, wasStopped } = result;
  const hasExitCode = call.tool === 'Bash' && error.startsWith('Exit code');
  if (hasExitCode) return { id, call, outcome: 'allowed', failed: true };
  const mayHaveRun = !wasStopped && (mayBeOwnOutput(result, namesVersion) || call.tool === 'WebFetch');
  if (mayHaveRun) return { id, call, outcome: 'allowed', failed: true, mayNotHaveRun: true };
  return { id, call, outcome: 'invalid', failed: true };
}

/** The hosts that Claude Code's own sandbox kept a command from. */
export function sandboxBlock({ call, meta }: ToolResult): Observation | undefined {
  if (recordOf(meta.remedy).kind !== 'sandbox_violation' && !meta.blocked_hosts) return undefined;
  const hosts = textsOf(meta.blocked_hosts).flatMap(fetches);
  const actions = hosts.length > 0 ? hosts : untargeted('network', 'a host that the sandbox blocked');
  return {
    call: { tool: call.tool, actions },
    outcome: 'denied',
    reason: 'its sandbox blocked the host',
    unhooked: true,
  };
}
