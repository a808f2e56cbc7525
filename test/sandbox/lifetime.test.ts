import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runningWith } from '../support/processes.js';
import { open, runner } from '../support/sandbox.js';

test('closing ends every process, leaves no file, and lets no later command run', async () => {
  const job = runner();
  const { output, sandbox, runFolder } = await open(job, 'shell-exec');
  await output(`MARK="${job.root}" setsid sleep 600 > /dev/null 2>&1 &`);
  expect(await runningWith(`MARK=${job.root}`)).toHaveLength(1);
  await sandbox.close();
  expect(await runningWith(`MARK=${job.root}`)).toEqual([]);
  expect(readdirSync(runFolder)).toEqual(['home', 'tmp']);
  expect(existsSync(sandbox.shell)).toBe(false);
});

test('a command cannot end the sandbox', async () => {
  const { run, output } = await open(runner(), 'shell-exec');
  await run('for signal in $(seq 1 31); do kill -$signal 1; done');
  expect(await output('echo alive')).toBe('alive');
});

test('input, arguments, the folder and the exit code pass through', async () => {
  const job = runner();
  const { run } = await open(job, 'shell-exec');
  expect(await run('echo "$PWD"; cat /dev/stdin <<< in; echo x >> ../../../elsewhere/o.txt; exit 3')).toMatchObject({
    code: 3,
    stdout: `${job.workspace}\nin\n`,
  });
  expect(job.textOf(join(job.root, 'elsewhere/o.txt'))).toBe('old\n');
});

test('a start that takes too long is named', async () => {
  await expect(open(runner(), 'shell-exec', { deadlineMs: 1 })).rejects.toThrow(
    'listing the files of the workspace took more than 0.001 seconds',
  );
});

test('a comparison that a command has made hang is named, and what it planted is still removed', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec', { deadlineMs: 3000 });
  await output('echo x > .mcp.json; mkfifo src/.gitignore');
  await expect(settle()).rejects.toThrow('comparing the workspace took more than 3 seconds');
  expect(job.textOf('.mcp.json')).toBeUndefined();
});
