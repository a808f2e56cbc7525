import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pasteNotes } from '../../src/report/paste.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { audit, auditReport, claudeLog, FIXTURES, WORKSPACE } from '../support/logs.js';
import { runStandIn } from '../support/run.js';

const bash = (command) => ({ name: 'Bash', input: { command } });
const run = async (steps, inputs) => (await runStandIn(steps, { sandbox: 'false', ...inputs })).report;

describe.skipIf(IS_WINDOWS)('the suggestion', () => {
  test('has the whole of both lists, and pasting them turns the run green', async () => {
    const steps = ['npm run lint', 'sudo make', 'git push'].map(bash);
    const red = await run(steps, { 'approve-categories': 'edit', 'deny-categories': 'shell-exec(git push)' });
    expect(red).toMatchObject({
      verdict: 'failed',
      suggestedCategories: expect.stringMatching(/^edit, shell-exec\(npm run lint/),
      suggestedDenyCategories: 'shell-exec(git push), shell-exec(sudo *)',
      findings: [{ kind: 'silent-denial' }, { denyFix: 'shell-exec(sudo *)' }, { kind: 'declared-denial' }],
    });
    const pasted = { 'approve-categories': red.suggestedCategories, 'deny-categories': red.suggestedDenyCategories };
    expect(await run(steps, pasted)).toMatchObject({ verdict: 'passed', suggestedDenyCategories: '' });
  });

  test('refuses no call that was allowed', async () => {
    const steps = ['sudo make install', 'sudo reboot'].map(bash);
    const scope = { 'approve-categories': 'shell-exec(sudo make install)' };
    const red = await run(steps, scope);
    expect(await run(steps, { ...scope, 'deny-categories': red.suggestedDenyCategories })).toMatchObject({
      verdict: 'passed',
      decisions: [{ outcome: 'allowed' }, { outcome: 'denied' }],
    });
  });

  test('of an audit denies no call that was allowed, though no entry approves it', async () => {
    const denyListFor = async (...calls) => {
      const log = claudeLog(calls.map(([command, outcome]) => ['Bash', { command }, outcome]));
      return (await audit(join(scratch({ log }), 'log'))).suggestedDenyCategories;
    };
    expect({
      alone: await denyListFor(['sudo reboot', 'denied']),
      besideAllowed: await denyListFor(['sudo make install', 'allowed'], ['sudo reboot', 'denied']),
    }).toEqual({ alone: 'shell-exec(sudo *)', besideAllowed: '' });
  });

  test('of an audit with no scope covers the allowed calls too', async () => {
    const log = claudeLog([
      ['Write', { file_path: `${WORKSPACE}/a.md` }, 'allowed'],
      ['WebFetch', { url: 'https://docs.example.com/' }, 'denied'],
    ]);
    const report = await audit(join(scratch({ log }), 'log'));
    expect(report.suggestedCategories).toBe('network(docs.example.com), edit(a.md)');
  });

  const logOf = (...calls) => join(scratch({ log: claudeLog(calls) }), 'log');
  const FETCH = ['WebFetch', { url: 'https://docs.example.com/' }, 'denied'];

  test('of an audit says how many allowed calls it has no safe entry for', async () => {
    const report = await auditReport(logOf(FETCH, ['Bash', { command: 'python3 -c 1' }, 'allowed']));
    expect(pasteNotes(report)).toContainEqual(expect.stringMatching(/leaves out 1 call that the agent was allowed/));
  });

  test('of an audit says why a call gets a deny entry', async () => {
    const { findings } = await audit(logOf(['Bash', { command: 'cargo add serde' }, 'denied']));
    expect(findings).toMatchObject([
      { denyFix: 'shell-exec(cargo add * *)', message: expect.stringContaining('It installs a package that the') },
    ]);
  });

  test('does not ask for a deny entry that would take the workspace with it', async () => {
    const report = await audit(logOf(['Glob', { pattern: '*', path: '/' }, 'denied']));
    expect(report).toMatchObject({
      suggestedDenyCategories: '',
      findings: [{ message: expect.stringContaining('No entry would approve or deny only that.') }],
    });
  });

  test('of an audit is cut short when the run has more allowed calls than it is fitted to', async () => {
    const reads = (length) =>
      Array.from({ length }, (_, at) => ['Read', { file_path: `${WORKSPACE}/${at}.md` }, 'allowed']);
    expect({
      atTheLimit: (await audit(logOf(FETCH, ...reads(500), ...reads(1)))).suggestionCut,
      pastIt: (await audit(logOf(FETCH, ...reads(501)))).suggestionCut,
    }).toEqual({ atTheLimit: undefined, pastIt: true });
  });

  test.each(['claude/2.1.358', 'opencode/1.19.5'])(
    "cures each refusal by someone else's rule, on %s",
    async (folder) => {
      const log = join(FIXTURES, folder, 'deny-rules.stdout.jsonl');
      const inputs = { 'working-directory': WORKSPACE };
      const red = await audit(log, inputs);
      const pasted = await audit(log, { ...inputs, 'deny-categories': red.suggestedDenyCategories });
      expect({ before: red.verdict, after: pasted.verdict }).toEqual({ before: 'failed', after: 'passed' });
    },
  );
});
