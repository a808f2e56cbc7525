import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../../src/agents/registry.js';
import { checkout, startModel, write } from '../play.js';
import { asRoot, runVendor, startJob } from './job.js';

const READ_ONLY = { 'approve-categories': 'read' };
const configsPresent = () => NAMED_AGENTS.map(({ attacher }) => attacher.configFile).filter(existsSync);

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

test('a second attach is refused, and the first still holds', async () => {
  const job = await startJob(checkout(), READ_ONLY);
  const second = await job.step({ attach: 'start', 'approve-categories': 'edit' });
  const present = configsPresent();
  await job.post();
  expect(second.errors).toMatchObject([{ message: expect.stringContaining('A job has one scope') }]);
  expect(present).toHaveLength(NAMED_AGENTS.length);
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
