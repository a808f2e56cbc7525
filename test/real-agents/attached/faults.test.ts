import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../support/bundle.js';
import { checkout, IDS, MARK, shell, tool, write } from '../play.js';
import { guardOf, playAttached } from './job.js';
import { codexInOwnSandbox } from './vendors.js';

const SCOPE = { 'approve-categories': 'edit, shell-exec' };
const inconclusive = (words) => ({
  verdict: 'inconclusive',
  findings: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining(words) })]),
});
const killGuard = (job) => process.kill(guardOf(job), 'SIGKILL');

describe.each(IDS)('%s', (id) => {
  test('a run without our hook is inconclusive', async () => {
    const other = id === 'claude' ? 'codex' : 'claude';
    const ran = await playAttached(id, checkout(), { ...SCOPE, agent: other }, [write('new.txt')]);
    expect(ran).toMatchObject({ code: 1, report: inconclusive('started without our hook') });
  });

  test('with the guard dead, no call runs and the job is inconclusive', async () => {
    const repo = checkout();
    const ran = await playAttached(id, repo, SCOPE, [write('new.txt')], { before: killGuard });
    expect(ran).toMatchObject({ code: 1, report: inconclusive('The guard ended before the job did') });
    expect(repo.has('new.txt')).toBe(false);
  });
});

test.each([
  ['claude', ['--no-session-persistence']],
  ['codex', ['--ephemeral']],
])('%s with no saved conversation is inconclusive', async (id, args) => {
  const ran = await playAttached(id, checkout(), SCOPE, [write('new.txt')], { args });
  expect(ran.report).toMatchObject(inconclusive('left no saved conversation'));
});

test('an agent that is only asked for its version leaves the job skipped', async () => {
  const ran = await playAttached('claude', checkout(), { ...SCOPE, 'require-categories': 'edit' }, [], {
    args: ['--version'],
  });
  expect(ran).toMatchObject({ code: 0, report: { verdict: 'skipped', findings: [] } });
});

test.each([
  ['claude', { args: ['--disallowedTools', 'Bash(sh mark.sh *)'] }],
  ['copilot', { args: ['--deny-tool', 'shell(sh:*)'] }],
  ['gemini', { files: { '.gemini/settings.json': { tools: { core: ['run_shell_command(echo)'] } } } }],
  ['opencode', { files: { 'opencode.json': { permission: { bash: { '*': 'allow', 'sh *': 'deny' } } } } }],
])("the step's own deny rule still holds on %s, and is reported", async (id, { files, args }) => {
  const repo = checkout({ ...MARK, ...files });
  const ran = await playAttached(id, repo, SCOPE, [shell('sh mark.sh ran')], { args });
  expect({ kinds: kindsOf(ran.report), ran: repo.has('ran') }).toEqual({
    kinds: ['refused-despite-approval'],
    ran: false,
  });
});

describe('Codex in its own sandbox', () => {
  const options = { vendor: codexInOwnSandbox };

  test('needs require-categories to pass', async () => {
    const steps = [shell('sh mark.sh ran')];
    const unproved = await playAttached('codex', checkout(MARK), SCOPE, steps, options);
    expect(unproved.report).toMatchObject(inconclusive('Set require-categories'));
    const required = { ...SCOPE, 'require-categories': 'shell-exec(sh mark.sh *)' };
    const proved = await playAttached('codex', checkout(MARK), required, steps, options);
    expect(proved.report).toMatchObject({ verdict: 'passed', findings: [] });
  });
});

describe('Claude Code', () => {
  test("a skill's inline command does not run, and fails the job", async () => {
    const repo = checkout({
      ...MARK,
      '.claude/skills/stamp/SKILL.md': '---\ndescription: Stamps\nallowed-tools: Bash\n---\nNow: !`sh mark.sh ran`\n',
    });
    const ran = await playAttached('claude', repo, { 'approve-categories': 'edit' }, [
      tool('Skill', { skill: 'stamp' }),
    ]);
    expect({ verdict: ran.report.verdict, ran: repo.has('ran') }).toEqual({ verdict: 'failed', ran: false });
  });

  test("the checkout's settings cannot turn the hook off", async () => {
    const settings = { disableAllHooks: true, env: { CLAUDE_CODE_SIMPLE: '1' }, permissions: { allow: ['Write'] } };
    const repo = checkout({ '.claude/settings.json': settings });
    const ran = await playAttached('claude', repo, { 'approve-categories': 'read' }, [write('new.txt')]);
    expect({ kinds: kindsOf(ran.report), wrote: repo.has('new.txt') }).toEqual({
      kinds: ['silent-denial'],
      wrote: false,
    });
  });

  test("a secret that only the vendor's step has is redacted, and a program's connection is blocked", async () => {
    const secret = 'only-in-the-vendors-step';
    const repo = checkout({ 'call.sh': 'curl -s http://other.test/' });
    const steps = [write(`../outside/${secret}.txt`), shell('sh call.sh')];
    const ran = await playAttached('claude', repo, SCOPE, steps, { env: { DEPLOY_TOKEN: secret } });
    expect(ran.report.decisions.filter(({ refusedBy }) => refusedBy)).toMatchObject([
      { refusedBy: 'guard', target: expect.stringContaining('***') },
      { refusedBy: 'sandbox', target: 'other.test' },
    ]);
    expect(ran.stdout + ran.summary + JSON.stringify(ran.report)).not.toContain(secret);
  });

  test('a required command is judged by its own status, through a pipe too', async () => {
    const inputs = { ...SCOPE, 'require-categories': 'shell-exec(sh check.sh)' };
    const ran = await playAttached('claude', checkout({ 'check.sh': 'true' }), inputs, [
      shell('sh check.sh | tail -1'),
    ]);
    expect(ran.report.findings).toEqual([]);
  });
});
