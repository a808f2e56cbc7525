import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import { totalOf, type Usage } from '../../verdict/account/usage.js';
import type { DelayWatcher, TellDelay } from '../reader.js';

/**
 * Claude Code 2.1.358 writes a further result after each background task. A result's turns and time are its own,
 * but its cost and `modelUsage` are the whole session's, subagents included. Older releases have only `usage`.
 */
export function usageAfter(earlier: Usage | undefined, result: Json): Usage {
  const models = Object.values(recordOf(result.modelUsage)).map(recordOf);
  const inputs = models.flatMap((one) => [one.inputTokens, one.cacheReadInputTokens, one.cacheCreationInputTokens]);
  const own = recordOf(result.usage);
  return {
    turns: totalOf(earlier?.turns, result.num_turns),
    inputTokens:
      totalOf(...inputs) ?? totalOf(own.input_tokens, own.cache_read_input_tokens, own.cache_creation_input_tokens),
    outputTokens: totalOf(...models.map((one) => one.outputTokens)) ?? totalOf(own.output_tokens),
    costUsd: totalOf(result.total_cost_usd),
    durationMs: totalOf(earlier?.durationMs, result.duration_ms),
  };
}

export function watchDelays(tell: TellDelay): DelayWatcher {
  let commands: string[] = [];
  return {
    event(event) {
      if (event.subtype === 'api_retry') {
        const cause = [totalOf(event.error_status), textOf(event.error)].filter(Boolean).join(' ');
        tell({ kind: 'retry', attempt: totalOf(event.attempt), cause });
      } else if (event.subtype === 'background_tasks_changed') {
        commands = recordsOf(event.tasks).map(({ description }) => textOf(description));
      } else if (event.type === 'result' && commands.length > 0) {
        tell({ kind: 'background', commands });
      }
    },
  };
}
