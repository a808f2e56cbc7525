// Prints the sandbox's costs beside those of @anthropic-ai/sandbox-runtime, and on a large checkout.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { exec } from '../support/bundle.js';
import { ROOT, scratch } from '../support/files.js';
import { commitAll, open, runner } from '../support/sandbox.js';

const ROUNDS = 15;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

/** Our side is bundled, as in the action. ncc takes no source from outside src/, so vitest's own bundler does it. */
async function bundledContenders() {
  const outDir = scratch({ 'package.json': { type: 'module' } });
  const ssr = join(import.meta.dirname, 'sandbox-round.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir, emptyOutDir: false },
  });
  return join(outDir, 'sandbox-round.js');
}

test('beside sandbox-runtime, each in a new process', async () => {
  const program = await bundledContenders();
  const rounds = { none: [], ours: [], theirs: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(rounds)) {
      const { workspace, home, runnerTemp } = runner({ '.gitignore': '.env\n', '.env': 'secret\n' });
      const env = { PATH: process.env.PATH, HOME: home, RUNNER_TEMP: runnerTemp };
      const { stdout, stderr } = await exec(process.execPath, [program, name, ROOT], { cwd: workspace, env });
      expect(stderr).toBe('');
      const { seen, ...times } = JSON.parse(stdout);
      expect(seen).toBe(name === 'none' ? 'secret\n' : '');
      rounds[name].push(times);
    }
  }
  const rows = Object.keys(rounds.none[0]).map((what) => {
    const [none, ours, theirs] = Object.values(rounds).map((all) => median(all.map((times) => times[what])));
    const ratio = (ours - none) / (theirs - none);
    return `| ${what} | ${(ours - none).toFixed(1)} ms | ${(theirs - none).toFixed(1)} ms | ${ratio.toFixed(2)} |`;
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
