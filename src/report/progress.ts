import type { Redact } from '../base/secrets/redact.js';
import { cut, listOf, quote } from '../base/text.js';
import type { Decision } from '../verdict/decision.js';

/** Why an agent makes no calls for a while. Its text is the agent's, and is not yet redacted. */
export type Delay =
  | { kind: 'retry'; attempt?: number; cause: string }
  /** The model has finished, and the agent stays until these end. */
  | { kind: 'background'; commands: string[] };

const MAX_TARGET = 120;

function callLine(word: string, { category, tool, target }: Decision): string {
  const call = tool === target ? cut(target, MAX_TARGET) : `${tool} ${cut(target, MAX_TARGET)}`;
  return `${word.padEnd(8)} ${category.padEnd(10)} ${call}`.trimEnd();
}

/** A denial that fails the run stands out in capitals. */
export function decisionLine(decision: Decision, isFailing: boolean): string {
  return callLine(isFailing ? decision.outcome.toUpperCase() : decision.outcome, decision);
}

export function failureLine(decision: Decision): string {
  return `${callLine('failed', decision)}  (it was allowed, and ended in an error)`;
}

export function delayLine(delay: Delay, redact: Redact): string {
  if (delay.kind === 'background') {
    const commands = listOf(delay.commands.map((command) => quote(redact(command), MAX_TARGET)));
    return `waiting  The model has finished, but the agent waits for ${commands} in the background.`;
  }
  const retry = delay.attempt ? ` (retry ${delay.attempt})` : '';
  const cause = delay.cause ? `: ${quote(redact(delay.cause))}` : '.';
  return `retrying A request to the model failed${retry}${cause}`;
}
