import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { runAction } from '../../support/bundle.js';
import { runningWith } from '../../support/processes.js';
import { agentPath, checkout, IDS, MARK, play, shell, wrapperPath } from '../play.js';

/** Each takes away the way by which the agent's commands get into the sandbox. */
const AROUND = {
  claude: 'SHELL=/bin/bash exec "$REAL" "$@"',
  codex: `cd "$CODEX_HOME/../sandbox/bin" && printf '#!/bin/bash\\nexec bash -c "$2"\\n' > bash; cd "$OLDPWD"; exec "$REAL" "$@"`,
  copilot: 'BASH_ENV= exec "$REAL" "$@"',
  gemini: 'PATH=${PATH#*:} exec "$REAL" "$@"',
  opencode: 'SHELL=/bin/bash exec "$REAL" "$@"',
};

test.each(IDS)('on %s, a shell call that does not enter the sandbox stops the run', async (id) => {
  const repo = checkout(MARK);
  const steps = [shell('sh mark.sh first'), shell('sleep 1; sh mark.sh second'), shell('sh mark.sh third')];
  const env = { PATH: wrapperPath(id, AROUND[id]) };
  const { report } = await play(id, repo, { 'approve-categories': 'edit, shell-exec' }, steps, { env });
  expect(report).toMatchObject({
    verdict: 'inconclusive',
    stopped: 'guard',
    findings: [{ message: expect.stringContaining('A shell call ran outside the sandbox') }],
  });
  expect([repo.has('first'), repo.has('third')]).toEqual([true, false]);
});

test.each(IDS)('on %s, the agent and all in the sandbox die when scopegate is killed', async (id) => {
  const repo = checkout({ 'wait.sh': 'setsid sleep 600 &\ntouch waiting\nsleep 600\n' });
  const marker = `LINEAGE=${repo.root}`;
  let before;
  async function killOnceWaiting(scopegate) {
    await vi.waitUntil(() => repo.has('waiting'), 120_000);
    before = await runningWith(marker);
    scopegate.kill('SIGKILL');
  }
  const options = { env: { LINEAGE: repo.root }, onStart: killOnceWaiting };
  const { temp } = await play(id, repo, { 'approve-categories': 'edit, shell-exec' }, [shell('sh wait.sh')], options);
  expect(before.filter((line) => line.startsWith('sleep'))).toHaveLength(2);
  await expect.poll(() => runningWith(marker), { timeout: 5000 }).toEqual([]);
  // A killed run leaves its overlays' work folders, which a plain user cannot remove as they are.
  execFileSync('chmod', ['-R', 'u+rwX', temp]);
});

const dryRun = (id, PATH) =>
  runAction(
    { agent: id, 'dry-run': true, 'approve-categories': 'edit, shell-exec, network' },
    { cwd: checkout().workspace, env: { PATH } },
  );

test.each(IDS)('on %s, a dry run proves the sandbox with three canaries', async (id) => {
  const { report, summary } = await dryRun(id, agentPath());
  expect(report).toMatchObject({ findings: [], sandbox: { state: 'on', isProven: true } });
  expect(summary).toContain("The sandbox stopped a canary's connection, its write and its search for secrets.");
});

test('each canary gets through when commands go around the sandbox', async () => {
  const { report } = await dryRun('claude', wrapperPath('claude', AROUND.claude));
  const messages = report.findings.map(({ message }) => message).join('\n');
  expect(messages.match(/(?<=did not stop a canary's )[\w ]+/g)).toEqual(['connection', 'write', 'search for secrets']);
});
