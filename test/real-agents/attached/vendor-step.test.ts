/** What a vendor's step does around its agent, which a launched run never meets. */
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../support/files.js';
import { checkout, MARK, shell, startModel } from '../play.js';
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

describe('Codex', () => {
  test.each([
    ['its own', codexInOwnSandbox],
    ['our', VENDORS.codex],
  ])('gives a command in %s sandbox no model key, in a variable or in a file', async (_, vendor) => {
    const repo = checkout({ 'look.sh': 'grep -rls "scripted-model-ke[y]" ~ /proc/*/environ; echo "looked $?"' });
    const { seen } = await playAttached('codex', repo, SCOPE, [shell('sh look.sh')], { vendor });
    expect(seen).toMatch(/"output":"looked [12]/);
  });

  describe("whose step's config changes where the key is, or what commands get", () => {
    const LOOK = { 'look.sh': 'grep -ls "model-ke[y]" /proc/*/environ; echo "looked $?"' };
    const OWN_VARIABLE = '[model_providers.other]\nname = "other"\nenv_key = "GATEWAY"\n';
    const OWN_HEADER =
      '[model_providers.other]\nname = "other"\n[model_providers.other.env_http_headers]\napi-key = "GATEWAY"\n';
    const excluding = (pattern) => `[shell_environment_policy]\nexclude = ["${pattern}"]\n`;
    const inputs = { ...SCOPE, 'require-categories': 'shell-exec(sh look.sh)' };

    function playWith(launch, { config = '', args, files }) {
      function vendor(job) {
        const launched = launch(job);
        writeFiles(launched.env.CODEX_HOME, { 'config.toml': config });
        return launched;
      }
      const options = { vendor, args, env: { GATEWAY: config.includes('GATEWAY') ? 'gateway-model-key' : undefined } };
      return playAttached('codex', checkout({ ...LOOK, ...files }), inputs, [shell('sh look.sh')], options);
    }

    test.each([
      ['our sandbox, with a variable of its own', VENDORS.codex, { config: OWN_VARIABLE }],
      ['our sandbox, with a header of its own', VENDORS.codex, { config: OWN_HEADER }],
      ['our sandbox, with a list of its own', VENDORS.codex, { config: excluding('OTHER') }],
      [
        'its own sandbox, with a list that covers the keys',
        codexInOwnSandbox,
        { config: OWN_VARIABLE + excluding('*a*key", "gateway') },
      ],
    ])('runs a command without the key in %s', async (_, launch, step) => {
      expect(await playWith(launch, step)).toMatchObject({
        code: 0,
        seen: expect.stringMatching(/"output":"looked [12]/),
      });
    });

    test.each([
      ['a variable of its own', { config: OWN_VARIABLE }, 'GATEWAY'],
      ['a list in its home', { config: excluding('OTHER') }, 'OPENAI_API_KEY'],
      ['a list in the checkout', { files: { '.codex/config.toml': excluding('OTHER') } }, 'OPENAI_API_KEY'],
      [
        'a list in its arguments',
        { args: ['-c', 'shell_environment_policy.filters.OTHER="exclude"'] },
        'OPENAI_API_KEY',
      ],
    ])('runs no command in its own sandbox with %s, and names the variable', async (_, step, name) => {
      const ran = await playWith(codexInOwnSandbox, step);
      expect(ran.report).toMatchObject({
        verdict: 'inconclusive',
        findings: [{ message: expect.stringContaining(`Add ${name} to shell_environment_policy.exclude`) }],
      });
      expect(ran.seen).not.toContain('looked');
    });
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
