import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/registry.js';

function usageOf(id, events) {
  const { log } = AGENTS.find((agent) => agent.id === id);
  const reader = log.createReader({ observe() {}, isLaunched: false, servers: [] });
  for (const event of events) reader.event(event);
  return reader.facts.usage;
}

test("Claude Code's turns and time add up over its results, and its last cost and tokens are the whole", () => {
  const model = { inputTokens: 10, cacheReadInputTokens: 200, cacheCreationInputTokens: 3000, outputTokens: 7 };
  const results = [
    { type: 'result', num_turns: 2, duration_ms: 100, total_cost_usd: 0.1, modelUsage: { a: model } },
    { type: 'result', num_turns: 1, duration_ms: 20, total_cost_usd: 0.25, modelUsage: { a: model, b: model } },
  ];
  expect(usageOf('claude', results)).toEqual({
    turns: 3,
    inputTokens: 6420,
    outputTokens: 14,
    costUsd: 0.25,
    durationMs: 120,
  });
});

test("OpenCode's steps add up, with cached and reasoning tokens", () => {
  const tokens = { input: 1, output: 2, reasoning: 30, cache: { read: 400, write: 5000 } };
  const step = { type: 'step_finish', part: { reason: 'stop', cost: 0.5, tokens } };
  expect(usageOf('opencode', [step, step])).toEqual({ turns: 2, inputTokens: 10_802, outputTokens: 64, costUsd: 1 });
});

test('a value that is no count is left out', () => {
  const stats = { input_tokens: '<b>', output_tokens: -1, duration_ms: 5 };
  expect(usageOf('gemini', [{ type: 'result', status: 'success', stats }])).toEqual({ durationMs: 5 });
});
