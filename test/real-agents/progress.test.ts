import { describe, expect, test } from 'vitest';
import { shellQuote } from '../../src/base/bash-text.js';
import { checkout, IDS, play, REAL, shell, tool, write } from './play.js';

const SCOPE = { 'approve-categories': 'edit, shell-exec' };
const linesOf = ({ stdout }, word) => stdout.split('\n').filter((line) => line.startsWith(word));

const RETRY_LINES = {
  claude: /^retrying A request to the model failed \(retry 1\): `503 server_error`$/,
  codex: /^retrying A request to the model failed \(retry 1\): `unexpected status 503 /,
  copilot: /^retrying A request to the model failed: `status 503`$/,
  gemini: /^retrying A request to the model failed \(retry 1\): `status 503`$/,
  opencode: /^retrying A request to the model failed \(retry 1\): `scripted failure`$/,
};

const USAGE_FIELDS = {
  claude: ['turns', 'inputTokens', 'outputTokens', 'costUsd', 'durationMs'],
  codex: ['inputTokens', 'outputTokens'],
  copilot: ['turns', 'premiumRequests', 'durationMs'],
  gemini: ['inputTokens', 'outputTokens', 'durationMs'],
  opencode: ['turns', 'inputTokens', 'outputTokens', 'costUsd'],
};

/** Codex is led to the scripted model with its retries off. */
function withRetries(id) {
  const { probes } = REAL.find((agent) => agent.id === id).launcher;
  return ({ url }) => {
    const args = probes.endpoint(url).args.map((arg) => arg.replace('stream_max_retries=0', 'stream_max_retries=2'));
    return { 'agent-args': args.map(shellQuote).join(' ') };
  };
}

describe.each(IDS)('%s', (id) => {
  test('shows a retry and a failed command as they happen, and reports its usage', async () => {
    const firstReplies = [503, write('a.md')];
    const steps = [() => firstReplies.shift(), shell('exit 3'), shell('true')];
    const ran = await play(id, checkout(), { ...SCOPE, more: withRetries(id) }, steps);
    expect({
      verdict: ran.report.verdict,
      retries: linesOf(ran, 'retrying'),
      failures: linesOf(ran, 'failed'),
      waits: linesOf(ran, 'waiting'),
      usage: Object.keys(ran.report.usage),
    }).toEqual({
      verdict: 'passed',
      retries: [expect.stringMatching(RETRY_LINES[id])],
      failures: [expect.stringMatching(/ exit 3 {2}\(it was allowed, and ended in an error\)$/)],
      waits: [],
      usage: USAGE_FIELDS[id],
    });
  });
});

test.each([
  ['claude', tool('Bash', { command: 'sleep 3', run_in_background: true })],
  ['copilot', tool('bash', { command: 'sleep 3', description: 'Sleep', mode: 'async' })],
])('%s shows that it waits for a background command', async (id, step) => {
  const ran = await play(id, checkout(), SCOPE, [step]);
  expect(linesOf(ran, 'waiting')).toEqual([
    'waiting  The model has finished, but the agent waits for `sleep 3` in the background.',
  ]);
});
