import { type Json, recordOf } from '../../base/json.js';
import { totalOf, type Usage } from '../../verdict/account/usage.js';
import type { DelayWatcher, TellDelay } from '../reader.js';

/** OpenCode 1.19.5 logs no retry, so plugin.ts writes this line to stderr. */
const RETRY = /^API retry (\d+): (.*)/;

/** Each step is one turn, with its own tokens and cost. */
export function usageAfter(earlier: Usage | undefined, stepFinish: Json): Usage {
  const tokens = recordOf(stepFinish.tokens);
  const cache = recordOf(tokens.cache);
  return {
    turns: totalOf(earlier?.turns, 1),
    inputTokens: totalOf(earlier?.inputTokens, tokens.input, cache.read, cache.write),
    outputTokens: totalOf(earlier?.outputTokens, tokens.output, tokens.reasoning),
    costUsd: totalOf(earlier?.costUsd, stepFinish.cost),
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
