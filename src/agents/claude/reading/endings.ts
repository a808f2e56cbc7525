import { type Json, recordOf, recordsOf, textOf, textsOf } from '../../../base/json.js';

export const ANSWERED_IN_PROSE = 'the model answered in prose, and not by the schema of --json-schema';
/** The model did not finish its answer, or would not give one. */
const EARLY_STOP = /^(refusal|max_tokens|model_context_window_exceeded)$/;
/** Older releases give this as a successful result. */
const UNKNOWN_COMMAND = /^Unknown (slash command|command|skill): \S+$/;

/** Claude Code writes its own notices, such as an API error, as messages of a model with this name. */
export function isFromModel(event: Json): boolean {
  return event.type === 'assistant' && recordOf(event.message).model !== '<synthetic>';
}

export function earlyStop(stopReason: unknown): string | undefined {
  return EARLY_STOP.test(textOf(stopReason)) ? `the model stopped early: ${stopReason}` : undefined;
}

/** Whether a `result` event shows that the model was asked. A skill that runs as a subagent counts no turn, but has usage. */
export function countsTurns({ num_turns: turns, duration_api_ms: apiTime, modelUsage, result }: Json): boolean {
  if (Object.keys(recordOf(modelUsage)).length > 0) return true;
  return Number(turns) > 0 && apiTime !== 0 && !UNKNOWN_COMMAND.test(textOf(result));
}

/** The agent's words for why a run failed, from its `result` event. */
export function runError(result: Json): string | undefined {
  if (result.is_error === true || result.subtype !== 'success') {
    return textsOf(result.errors).join('; ') || textOf(result.result) || textOf(result.subtype) || 'an error';
  }
  // Claude Code 2.1.358 calls it a success when a hook blocks the prompt, or stops the run halfway.
  if (recordOf(result.prompt_ending).kind === 'blocked_by_hook') return textOf(result.result) || 'a blocked prompt';
  const reason = textOf(result.terminal_reason) || 'completed';
  return reason === 'completed' ? earlyStop(result.stop_reason) : `the run stopped early: ${reason}`;
}

/** The error in the output of a slash command that did not load. Claude Code then ends with a success. */
export function commandErrorIn(output: unknown): string | undefined {
  return /^<local-command-stderr>(.*)<\/local-command-stderr>\s*$/s.exec(textOf(output))?.[1];
}

/** The same from a message of the log. Older releases give the output as a message of the user. */
export function commandErrorOf({
  type,
  message,
  local_command_outcome: outcome,
  local_command_source: output,
}: Json): string | undefined {
  const { content } = recordOf(message);
  if (recordOf(outcome).kind === 'failed') return textOf(recordsOf(content)[0]?.text) || 'the slash command failed';
  return commandErrorIn(type === 'user' ? content : output);
}
