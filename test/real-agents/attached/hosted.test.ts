/** What is particular to a hosted runner's user: /etc is root's, and sudo may be given up. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isRunning } from '../../../src/attach/processes.js';
import { checkout, MARK, shell } from '../play.js';
import { asRoot, CONFIGS, guardOf, IS_PLAIN_USER, playAttached, startJob } from './job.js';
import { VENDORS } from './vendors.js';

const APPROVING = { 'approve-categories': 'shell-exec(sh mark.sh *), edit(ran)' };
const STEPS = [shell('sh mark.sh ran')];

/** Takes sudo away, as the Codex action does. Resolves to a function that gives it back. */
async function dropSudo() {
  const script = 'cd /etc/sudoers.d; mv plain plain.off; echo; read -r _; mv plain.off plain';
  const root = spawn('sudo', ['-n', 'sh', '-c', script]);
  await once(root.stdout, 'data');
  return async () => {
    root.stdin.end();
    await once(root, 'close');
  };
}

describe.runIf(IS_PLAIN_USER)('as a plain user with sudo', () => {
  test("the configs are root's, and the user can only read them", async () => {
    const job = await startJob(checkout(), APPROVING);
    const kinds = CONFIGS.map((file) => statSync(file)).map(({ uid, mode }) => ({ uid, mode: mode & 0o777 }));
    expect(() => writeFileSync(CONFIGS[0], '{}')).toThrow('EACCES');
    await job.post();
    expect(kinds).toEqual(CONFIGS.map(() => ({ uid: 0, mode: 0o644 })));
  });

  test.each([
    { inputs: APPROVING, code: 0, verdict: 'passed', hasRun: true },
    { inputs: { 'approve-categories': 'read' }, code: 1, verdict: 'failed', hasRun: false },
  ])('a job of Claude Code has $verdict, and leaves only its report', async ({ inputs, code, verdict, hasRun }) => {
    const repo = checkout(MARK);
    const ran = await playAttached('claude', repo, inputs, STEPS);
    expect(ran).toMatchObject({ code, report: { verdict, sandbox: { state: 'on' } } });
    expect(repo.has('ran')).toBe(hasRun);
    expect(CONFIGS.filter(existsSync)).toEqual([]);
    expect(readdirSync(ran.job.temp, { recursive: true })).toEqual([
      expect.stringMatching(/^scopegate-\w{6}$/),
      expect.stringMatching(/\/report\.json$/),
    ]);
    await expect.poll(() => isRunning(guardOf(ran.job))).toBe(false);
  });

  test('a step that gives up sudo does not end the scope, or change the verdict', async () => {
    let restoreSudo;
    const before = async () => {
      restoreSudo = await dropSudo();
    };
    try {
      const ran = await playAttached('claude', checkout(MARK), APPROVING, STEPS, { before });
      expect(ran).toMatchObject({ code: 0, report: { verdict: 'passed' } });
      expect(ran.stdout).toContain('The hooks under /etc stay');
    } finally {
      await restoreSudo();
      asRoot(`rm -f ${CONFIGS.join(' ')}`);
    }
  });

  test('attaching without sudo fails, says why, and leaves nothing', async () => {
    const restoreSudo = await dropSudo();
    const job = await startJob(checkout(), APPROVING).finally(restoreSudo);
    expect(job.started).toMatchObject({ code: 1, errors: [{ message: expect.stringContaining('It needs sudo') }] });
    expect(CONFIGS.filter(existsSync)).toEqual([]);
    expect(readdirSync(job.temp)).not.toContain('scopegate-attached');
  });

  test('an agent that runs as another user is refused, with the cause', async () => {
    const repo = checkout(MARK);
    const vendor = (job) => ({ ...VENDORS.claude(job), through: ['sudo', '-nE', 'env', `PATH=${job.path}`] });
    const after = ({ home, temp }) => asRoot(`chown -R ${process.getuid()} ${home} ${temp} ${repo.root}`);
    const ran = await playAttached('claude', repo, APPROVING, STEPS, { vendor, after });
    expect(ran.report).toMatchObject({
      verdict: 'inconclusive',
      findings: [{ message: expect.stringContaining('ran as another user') }],
    });
    expect(repo.has('ran')).toBe(false);
  });
});
