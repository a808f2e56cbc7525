import { type Json, recordOf, textOf } from '../../base/json.js';
import { totalOf, type Usage } from '../../verdict/account/usage.js';
import type { DelayWatcher, TellDelay } from '../reader.js';

/** Codex 0.177.4 logs a retry as an error: "Reconnecting... 1/5 (cause)", or "Reconnecting... waiting for network". */
const RETRY = /^Reconnecting\.\.\. (?:(\d+)\/\d+ \((.*)\)$|(.*))/s;

/** What Codex calls a turn is the whole task, so there is no count of turns. */
export function usageIn(turnCompleted: Json): Usage {
  const usage = recordOf(turnCompleted.usage);
  return { inputTokens: totalOf(usage.input_tokens), outputTokens: totalOf(usage.output_tokens) };
}

export function watchDelays(tell: TellDelay): DelayWatcher {
  return {
    event({ type, message }) {
      const retry = type === 'error' ? RETRY.exec(textOf(message)) : null;
      if (!retry) return;
      const [, attempt, cause, uncounted = ''] = retry;
      tell({ kind: 'retry', attempt: totalOf(Number(attempt)), cause: cause ?? uncounted });
    },
  };
}
