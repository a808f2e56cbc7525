import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseOptions } from '../../src/inputs/options.js';
import { IS_WINDOWS, scratch } from '../support/files.js';

test.skipIf(IS_WINDOWS)("a run's workspace is the folder that a link leads to", () => {
  const root = scratch({ 'repo/app/a': '', link: { link: 'repo/app' } });
  const inputs = { 'approve-categories': 'edit', prompt: 'Go.', 'working-directory': 'link' };
  expect(parseOptions(inputs, root, {}).workspace).toBe(join(root, 'repo/app'));
});

test("an audit on Windows keeps a Linux log's workspace as it is", async () => {
  vi.resetModules();
  vi.doMock('node:path', async (original) => (await original()).win32);
  const { loadInputs } = await import('../../src/inputs/load.js');
  const inputs = { mode: 'audit', workingDirectory: '/home/runner/work/app/', logFiles: ['log'] };
  expect(loadInputs(inputs, 'D:\\a', {}).loaded).toMatchObject({
    workspace: '/home/runner/work/app',
    logFiles: ['D:\\a\\log'],
  });
});
