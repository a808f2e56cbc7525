// Prints the sandbox's costs beside those of @anthropic-ai/sandbox-runtime, and on a large checkout.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { expect, test } from 'vitest';
import { exec } from '../support/bundle.js';
import { commitAll, open, runner } from '../support/sandbox.js';

const peer = createRequire(join(import.meta.dirname, 'peer/package.json'));
const ROUNDS = 15;
const COMMANDS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

/** Each opens a sandbox that allows one host and the workspace, and hides `.env`. */
const CONTENDERS = {
  async none({ workspace }) {
    return { run: (line) => exec('bash', ['--norc', '-c', line], { cwd: workspace }), close() {} };
  },
  async ours(job) {
    const { run, sandbox } = await open(job, 'edit, shell-exec, network(approved.test)', { deny: 'read(.env)' });
    return { run, close: () => sandbox.settle().then(sandbox.close) };
  },
  async theirs({ workspace }) {
    const { SandboxManager } = peer('@anthropic-ai/sandbox-runtime');
    await SandboxManager.initialize({
      network: { allowedDomains: ['approved.test'], deniedDomains: [] },
      filesystem: { denyRead: [join(workspace, '.env')], allowWrite: [workspace, '/tmp'], denyWrite: [] },
    });
    const run = async (line) =>
      exec('bash', ['--norc', '-c', await SandboxManager.wrapWithSandbox(line)], { cwd: workspace });
    return { run, close: () => SandboxManager.reset() };
  },
};

test('beside sandbox-runtime', async () => {
  const times = Object.fromEntries(Object.keys(CONTENDERS).map((name) => [name, { open: [], command: [], close: [] }]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, start] of Object.entries(CONTENDERS)) {
      const job = runner({ '.env': 'secret\n' });
      const { run, close } = await timed(times[name].open, () => start(job));
      for (let count = 0; count < COMMANDS; count++) {
        expect(await timed(times[name].command, () => run('true'))).toMatchObject({ code: 0 });
      }
      expect((await run('cat .env')).stdout).toBe(name === 'none' ? 'secret\n' : '');
      await timed(times[name].close, close);
    }
  }
  const rows = ['open', 'command', 'close'].map((what) => {
    const [ours, theirs] = ['ours', 'theirs'].map((name) => median(times[name][what]) - median(times.none[what]));
    return `| ${what} | ${ours.toFixed(1)} ms | ${theirs.toFixed(1)} ms | ${(ours / theirs).toFixed(2)} |`;
  });
  console.log(
    ['| Added time | scopegate | sandbox-runtime | Ratio |', '| --- | --: | --: | --: |', ...rows].join('\n'),
  );
});

test('on a checkout of 300,000 files', async () => {
  const job = runner({ '.env': 'secret\n' }, { isRepository: false });
  for (let at = 0; at < 300_000; at++) {
    const folder = join(job.workspace, `package${Math.floor(at / 1000)}/folder${Math.floor(at / 20)}`);
    if (at % 20 === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file${at}.ts`), '');
  }
  commitAll(job.workspace);
  const times = [];
  const delay = monitorEventLoopDelay();
  await timed(times, () => job.git('status', '--porcelain'));
  delay.enable();
  const { output, settle } = await timed(times, () => open(job, 'edit(src/**), shell-exec', { deny: 'read(.env)' }));
  delay.disable();
  await output('echo new > README.md');
  expect((await timed(times, settle)).changed).toEqual(['README.md']);
  const [status, opening, comparing] = times.map(Math.round);
  console.log(
    `git status: ${status} ms; opening: ${opening} ms; comparing: ${comparing} ms; longest wait of the guard: ${Math.round(delay.max / 1e6)} ms`,
  );
});
