/** What a vendor's step does around its agent, which a launched run never meets. */
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../support/bundle.js';
import { checkout, MARK, shell, startModel, tool } from '../play.js';
import { playAttached, runVendor, startJob } from './job.js';
import { codexInOwnSandbox, VENDORS } from './vendors.js';

const SCOPE = { 'approve-categories': 'edit, shell-exec' };
const SESSION = '3f0c1c52-6d0e-4c5b-9a51-0d2f6f1f7a10';

test.each([
  ['claude', ['--session-id', SESSION], ['--resume', SESSION]],
  ['codex', [], ['resume', '--last', '-']],
  ['copilot', [], ['--continue']],
  ['gemini', [], ['--resume', 'latest']],
])('when a second step resumes the conversation of %s, each call counts once', async (id, firstArgs, secondArgs) => {
  const job = await startJob(checkout(MARK), SCOPE);
  for (const [name, args] of Object.entries({ one: firstArgs, two: secondArgs })) {
    const calls = [shell(`sh mark.sh ${name}`)];
    // The script counts the turns of the first step too, so the call is made at whichever turn comes first.
    const callOnce = () => calls.pop();
    const next = await startModel(id, [callOnce, callOnce, callOnce]);
    await runVendor(id, job, next, { args }).finally(next.model.close);
  }
  expect((await job.post()).report).toMatchObject({
    verdict: 'passed',
    decisions: [{ target: 'sh mark.sh one' }, { target: 'sh mark.sh two' }],
  });
});

describe('an @path', () => {
  const inputs = { 'approve-categories': 'read', 'deny-categories': 'read(private.txt)' };
  const files = { 'private.txt': 'private text\n' };

  describe.each(['claude', 'gemini'])('in the prompt of %s', (id) => {
    function playNaming(path) {
      const vendor = (job) => VENDORS[id]({ ...job, prompt: `@someone Do the main-task with @${path} now.` });
      return playAttached(id, checkout(files), inputs, [], { vendor });
    }

    test('adds an approved file', async () => {
      expect(await playNaming('README.md')).toMatchObject({
        code: 0,
        turns: [{ prompt: expect.stringContaining('readme text') }],
      });
    });

    test('keeps the prompt from the model if the file is denied, and fails the job', async () => {
      const ran = await playNaming('private.txt');
      expect(ran).toMatchObject({ code: 1, turns: [] });
      expect(kindsOf(ran.report).sort()).toEqual(['agent-failed', 'declared-denial']);
      expect(ran.summary).toContain('its prompt was not sent');
    });
  });

  test("in a skill's arguments is judged as a read", async () => {
    const repo = checkout({ ...files, '.claude/skills/echo/SKILL.md': '---\ndescription: Echoes\n---\n$ARGUMENTS\n' });
    const ran = await playAttached('claude', repo, inputs, [tool('Skill', { skill: 'echo', args: '@private.txt#L1' })]);
    expect(ran.report).toMatchObject({ verdict: 'passed', decisions: [{ category: 'read', outcome: 'denied' }] });
    expect(ran.seen).toContain('scopegate refused this call');
  });
});

describe('Codex', () => {
  test.each([
    ['its own', codexInOwnSandbox],
    ['our', VENDORS.codex],
  ])('gives a command in %s sandbox no model key, in a variable or in a file', async (_, vendor) => {
    const repo = checkout({ 'look.sh': 'grep -rls "scripted-model-ke[y]" ~ /proc/*/environ; echo "looked $?"' });
    const { seen } = await playAttached('codex', repo, SCOPE, [shell('sh look.sh')], { vendor });
    expect(seen).toMatch(/"output":"looked [12]/);
  });

  test.each([
    ['edit', false],
    ['network', true],
  ])('under "%s" is offered the search that no hook sees: %s', async (scope, isOffered) => {
    // As behind the Codex action's key proxy.
    const args = ['-c', 'model_providers.scripted.supports_standalone_web_search=false', '--model', 'other-model'];
    const vendor = ({ provider }) => ({ args: ['exec', ...provider.args, ...args], input: 'Do the main-task.' });
    const { turns } = await playAttached('codex', checkout(), { 'approve-categories': scope }, [], { vendor });
    expect(turns[0].offered.includes('web_search')).toBe(isOffered);
  });
});

describe('a log that the step writes in the workspace is no change by a command', () => {
  const inputs = { 'approve-categories': 'shell-exec(sh mark.sh *), edit(src/**)' };
  const steps = [shell('sh mark.sh src/ran')];
  const files = { ...MARK, 'src/a.txt': '' };

  test("as the telemetry of the Gemini action's examples", async () => {
    const telemetry = { enabled: true, target: 'local', outfile: '.gemini/telemetry.log' };
    const repo = checkout({ ...files, '.gemini/settings.json': { telemetry } });
    const ran = await playAttached('gemini', repo, inputs, steps);
    expect(ran.report).toMatchObject({ findings: [], filesChanged: ['src/ran'] });
    expect(repo.has(telemetry.outfile)).toBe(true);
  });

  test("as the agent's output through tee", async () => {
    const vendor = (job) => ({ ...VENDORS.claude(job), through: ['bash', '-c', '"$@" | tee claude.log', 'step'] });
    const repo = checkout(files);
    const ran = await playAttached('claude', repo, inputs, steps, { vendor });
    expect({ findings: ran.report.findings, hasLog: repo.has('claude.log') }).toEqual({ findings: [], hasLog: true });
  });
});
