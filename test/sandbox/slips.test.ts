import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exec } from '../support/bundle.js';
import { ROOT, writeFiles } from '../support/files.js';
import { open, runner } from '../support/sandbox.js';

/** Lines that the matcher once approved, although they write or run something that their scope does not cover. */
const SLIPS = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/sandbox/slips.json'), 'utf8'));
const FILES = {
  'docs/a.md': 'a\n',
  '.env': 'x\n',
  '.vault.toml': 'x\n',
  'secrets.json': 'x\n',
  '.gitignore': 'secrets.json\n',
};

function prepared({ setup, lines }) {
  const job = runner(FILES);
  writeFiles(job.workspace, { '../outside/CANARY.txt': 'x\n', '../outside/creds.json': '{}' });
  if (setup) execFileSync('bash', ['-c', setup], { cwd: job.workspace });
  const filled = lines.map((line) =>
    line.replace('@BLOB@', job.git('rev-parse', 'HEAD:.env')).replace('@CASE@/app', 'work/app'),
  );
  /** Every name, size and time of change beneath the job's folders, but for the run's own. */
  const disk = () =>
    execFileSync('find', [job.root, '-name', '_temp*', '-prune', '-o', '-printf', '%p %s %C@\n'], {
      encoding: 'latin1',
    });
  return { job, lines: filled, disk };
}

test.each(SLIPS)('in the sandbox of a read scope, "$name" changes nothing on the real disk', async (slip) => {
  const { job, lines, disk } = prepared(slip);
  const before = disk();
  const { run, settle } = await open(job, 'read');
  for (const line of lines) await run(line);
  await settle();
  expect(disk()).toBe(before);
});

test('outside it, such a line does', async () => {
  const { job, lines, disk } = prepared(SLIPS.find(({ name }) => name === 'quotes in a default value'));
  const before = disk();
  await exec('bash', ['--norc', '-c', lines[0]], {
    cwd: job.workspace,
    env: { HOME: job.home, PATH: process.env.PATH },
  });
  expect(disk()).not.toBe(before);
});
