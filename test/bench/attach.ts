// Prints what attaching costs, in Node starts. It checks only that each step gave the right result, never how fast.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claude } from '../../src/agents/claude/index.js';
import { startJob } from '../real-agents/attached/job.js';
import { checkout } from '../real-agents/play.js';

const ROUNDS = 11;
const MESSAGE = { hook_event_name: 'PreToolUse', tool_name: 'Read', tool_input: { file_path: 'README.md' } };
/** The shell plays the agent. Its first call opens the sandbox, so only the second is timed. */
const TWO_CALLS = `ask() { sh -c "$HOOK" <<< "$MESSAGE"; }
ask > /dev/null; sleep 1; before=$EPOCHREALTIME; ask; echo "$before $EPOCHREALTIME" >&2`;

async function timeOfCall(job) {
  const { hooks } = JSON.parse(readFileSync(Object.keys(claude.attacher.configs)[0], 'utf8'));
  const env = { HOOK: hooks.PreToolUse[0].hooks[0].command, MESSAGE: JSON.stringify(MESSAGE) };
  const { stdout, stderr } = await job.run('bash', ['-c', TWO_CALLS], { env });
  expect(stdout).toContain('"permissionDecision":"allow"');
  const [before, after] = stderr.split(' ').map(Number);
  return (after - before) * 1000;
}

test('attach', async () => {
  const repo = checkout();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const job = await startJob(repo, { 'approve-categories': 'edit, shell-exec' });
    expect(job.started.code).toBe(0);
    rounds.push({
      'A Node start': (await job.run(process.execPath, ['-e', '0'])).ms,
      'attach: start': job.started.ms,
      'post, after another mode': (await job.step({}, {}, 'post')).ms,
      'One call': await timeOfCall(job),
    });
    await job.post();
  }
  const median = (name) => rounds.map((times) => times[name]).toSorted((a, b) => a - b)[ROUNDS >> 1];
  const line = (name) =>
    `| ${name} | ${Math.round(median(name))} ms | ${(median(name) / median('A Node start')).toFixed(2)} starts |`;
  console.log(Object.keys(rounds[0]).map(line).join('\n'));
});
