import { type Json, recordOf } from '../../base/json.js';
import { totalOf, type Usage } from '../../verdict/account/usage.js';
import type { DelayWatcher, TellDelay } from '../reader.js';

/** Gemini CLI 0.72.0 tells of a retry only on stderr: "Attempt 1 failed with status 503. Retrying with backoff..." */
const RETRY = /^Attempt (\d+) failed(?::| with)? ?(.*?)\. Retrying /;

export function usageIn(result: Json): Usage {
  const stats = recordOf(result.stats);
  return {
    inputTokens: totalOf(stats.input_tokens),
    outputTokens: totalOf(stats.output_tokens),
    durationMs: totalOf(stats.duration_ms),
  };
}

export function watchDelays(tell: TellDelay): DelayWatcher {
  return {
    text(line) {
      const [, attempt, cause = ''] = RETRY.exec(line) ?? [];
      if (attempt) tell({ kind: 'retry', attempt: Number(attempt), cause });
    },
  };
}
