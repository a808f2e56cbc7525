import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { runStandIn } from '../support/run.js';

const write = (path, more) => ({ name: 'Write', input: { file_path: path }, ...more });
const bash = (command, more) => ({ name: 'Bash', input: { command }, ...more });
const EDIT = { 'approve-categories': 'edit' };

test('the guard decides each call, and its echo in the log is no second decision', async () => {
  const steps = [write('a.md'), bash('npm test'), bash('git push')];
  const { report, said } = await runStandIn(steps, { ...EDIT, 'deny-categories': 'shell-exec(git push)' });
  expect(report).toMatchObject({
    verdict: 'failed',
    decisions: [
      { target: 'a.md', scope: 'approved', outcome: 'allowed', entry: 'edit' },
      { target: 'npm test', scope: 'unlisted', refusedBy: 'guard', fix: 'shell-exec(npm test)' },
      { target: 'git push', scope: 'denied', refusedBy: 'guard', entry: 'shell-exec(git push)' },
    ],
    findings: [{ kind: 'silent-denial' }, { kind: 'declared-denial' }],
    suggestedCategories: 'edit, shell-exec(npm test)',
    result: 'Done.',
  });
  expect(said.slice(1)).toEqual([
    'allowed  edit       Write a.md',
    'DENIED   shell-exec Bash npm test',
    'denied   shell-exec Bash git push',
  ]);
});

test('a call that the guard allows and the agent refuses is refused-despite-approval', async () => {
  const { report } = await runStandIn([write('a.md', { refusal: 'A managed rule forbids it.' })], EDIT);
  expect(report).toMatchObject({
    decisions: [{ scope: 'approved', refusedBy: 'agent', reason: 'A managed rule forbids it.' }],
    findings: [{ kind: 'refused-despite-approval' }],
  });
});

test('a denied command that the agent runs all the same is ran-unapproved, even if it then fails', async () => {
  const inputs = { ...EDIT, 'deny-categories': 'shell-exec(git push *)' };
  const { report } = await runStandIn([bash('git push; false', { fails: true })], inputs, { obeysHook: false });
  expect(report).toMatchObject({
    verdict: 'failed',
    decisions: [{ scope: 'denied', outcome: 'allowed', failed: true }],
    findings: [{ kind: 'ran-unapproved' }],
  });
});

test('a required call that ended in an error is missing', async () => {
  const { report } = await runStandIn([write('a.md', { fails: true })], { ...EDIT, 'require-categories': 'edit' });
  expect(report).toMatchObject({ decisions: [{ failed: true }], findings: [{ kind: 'missing-required' }] });
});

test('a malformed call is forgotten once the model retries it with valid input', async () => {
  const { report } = await runStandIn([{ name: 'Write', input: {} }, write('a.md')], {
    'approve-categories': 'edit(a.md)',
  });
  expect(report).toMatchObject({ verdict: 'passed', decisions: [{ target: 'a.md' }] });
});

test('max-denials stops the agent at that many', async () => {
  const { report } = await runStandIn([bash('one'), bash('two'), bash('three')], { ...EDIT, 'max-denials': '2' });
  expect(report).toMatchObject({ stopped: 'max-denials', decisions: [{ target: 'one' }, { target: 'two' }] });
});

describe('a scope that was not enforced', () => {
  const doubt = (text) => ({ kind: 'inconclusive', message: expect.stringContaining(text) });

  test('shows when the agent runs what the guard refused', async () => {
    const { report } = await runStandIn([bash('npm test')], EDIT, { obeysHook: false });
    expect(kindsOf(report)).toEqual(['ran-unapproved']);
  });

  test('stops the run when a call ran without asking', async () => {
    const { report } = await runStandIn([write('a.md', { asks: false })], EDIT);
    expect(report).toMatchObject({ stopped: 'guard', findings: [doubt('ran a call without asking the guard')] });
  });

  test('stops the run when the hook did not load', async () => {
    const { report } = await runStandIn([], EDIT, { loadsHook: false });
    expect(report).toMatchObject({ stopped: 'guard', findings: [doubt('did not load our hook')] });
  });

  test('shows when another hook refused a call before ours was asked', async () => {
    const { report } = await runStandIn([write('a.md', { asks: false, refusal: 'No.', refuser: 'hook' })], EDIT);
    expect(report.findings).toMatchObject([{ kind: 'refused-despite-approval' }, doubt('without reaching the guard')]);
  });
});
