import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../../support/files.js';
import { startGitHub } from '../../support/github.js';
import { checkout, startModel, write } from '../play.js';
import { asRoot, CONFIGS, guardOf, runVendor, startJob } from './job.js';

const READ_ONLY = { 'approve-categories': 'read' };
const configsPresent = () => CONFIGS.filter(existsSync);

async function runClaude(job, steps) {
  const scripted = await startModel('claude', steps);
  await runVendor('claude', job, scripted).finally(scripted.model.close);
}

test('the verdict is given once, and post leaves nothing behind', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  await runClaude(job, [write('new.txt')]);
  const verdict = await job.verdict();
  const post = await job.post();
  expect(verdict).toMatchObject({ code: 1, outputs: { verdict: 'failed' }, errors: [{ name: 'error' }] });
  expect(post).toMatchObject({ code: 0, stdout: '', summary: '' });
  expect(configsPresent()).toEqual([]);
});

test('post judges an agent that ran after the verdict step', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  const verdict = await job.verdict();
  await runClaude(job, [write('new.txt')]);
  const post = await job.post();
  expect(verdict).toMatchObject({ code: 0, outputs: { verdict: 'skipped' } });
  expect(post).toMatchObject({ code: 1, outputs: { verdict: 'failed' } });
});

test('a dead guard is reported once, and post still fails', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  process.kill(guardOf(job), 'SIGKILL');
  const verdict = await job.verdict();
  const post = await job.post();
  expect(verdict).toMatchObject({ code: 1, errors: [{ message: expect.stringContaining('The guard ended') }] });
  expect(post).toMatchObject({ code: 1, errors: [], summary: '' });
});

test('a pull request has one comment, whichever step gives the verdict of a run', async () => {
  const { url, comments } = await startGitHub();
  const event = `${scratch({ 'event.json': { pull_request: { number: 7 } } })}/event.json`;
  const jobEnv = { GITHUB_API_URL: url, GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: event };
  const start = (scope) => startJob(checkout(), { 'approve-categories': scope, 'comment-on-pr': 'on-failure' }, jobEnv);

  const red = await start('read');
  await runClaude(red, [write('new.txt')]);
  await red.post();
  expect(comments).toMatchObject([{ body: expect.stringContaining('edit(new.txt)') }]);

  const green = await start('edit');
  await runClaude(green, [write('new.txt')]);
  await green.verdict();
  await green.post();
  expect(comments).toMatchObject([{ body: expect.stringMatching(/ passed -->\n$/) }]);
});

test('an agent that has our hook is not launched as well', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  const launched = await job.step({ ...READ_ONLY, prompt: 'Go.' });
  await job.post();
  expect(launched).toMatchObject({ code: 1, errors: [{ message: expect.stringContaining('cannot launch it too') }] });
});

test('a second attach is refused, and the first still holds', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  const second = await job.step({ attach: 'start', 'approve-categories': 'edit' });
  const present = configsPresent();
  await job.post();
  expect(second.errors).toMatchObject([{ message: expect.stringContaining('A job has one scope') }]);
  expect(present).toEqual(CONFIGS);
});

test('a config that is already there is left alone, and another agent can still be attached', async () => {
  const theirs = '/etc/codex/requirements.toml';
  asRoot(`mkdir -p /etc/codex && echo '# theirs' > ${theirs}`);
  try {
    const { started } = await startJob(checkout(), READ_ONLY);
    expect(started).toMatchObject({
      code: 1,
      errors: [{ message: expect.stringContaining(`${theirs} is already there`) }],
    });
    const job = await startJob(checkout(), { ...READ_ONLY, agent: 'claude' });
    expect(await job.post()).toMatchObject({ code: 0, outputs: { verdict: 'skipped' } });
    expect(configsPresent()).toEqual([theirs]);
    expect(readFileSync(theirs, 'utf8')).toBe('# theirs\n');
  } finally {
    asRoot(`rm ${theirs}`);
  }
});

test('a self-hosted runner is refused, and pointed to the launcher', async () => {
  const { started } = await startJob(checkout(), READ_ONLY, { RUNNER_ENVIRONMENT: 'self-hosted' });
  expect(started).toMatchObject({ code: 1, errors: [{ message: expect.stringContaining('let scopegate launch') }] });
  expect(configsPresent()).toEqual([]);
});
