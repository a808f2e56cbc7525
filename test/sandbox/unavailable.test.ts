import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bareEnv, CLI, exec } from '../support/bundle.js';
import { ROOT, scratch } from '../support/files.js';

const STEPS = JSON.stringify([{ name: 'Read', input: { file_path: 'README.md' } }]);
const FORBID = 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"';

/** Runs the CLI on the stand-in agent, where no user namespace can be made, as in most containers. */
async function withoutNamespaces(command, scope, ...more) {
  const agent = ['--command', `node ${join(ROOT, 'test/support/stand-in.mjs')}`, '--prompt', STEPS];
  const cli = [process.execPath, CLI, command, '--approve-categories', scope, ...agent, ...more];
  const env = bareEnv({ ANTHROPIC_API_KEY: 'dummy-key' });
  const { code, stdout, stderr } = await exec('unshare', ['--map-root-user', 'sh', '-c', FORBID, 'sh', ...cli], {
    cwd: scratch(),
    env,
  });
  return { code, text: stdout + stderr };
}

test('a scope that approves a command does not run, and the error gives the cause and the input', async () => {
  const { code, text } = await withoutNamespaces('run', 'edit, shell-exec(npm test)');
  expect(code).toBe(2);
  expect(text).toMatch(/it cannot start here, since it needs user namespaces.*unshare failed.*set sandbox: false/);
  expect(text).not.toContain('Starting:');
});

test.each([
  [['run', 'edit'], 'The run went on without it, since the scope approves no shell-exec.'],
  [
    ['run', 'shell-exec', '--sandbox', 'false'],
    'The sandbox is off, so the scope did not hold inside approved programs.',
  ],
  [['dry-run', 'shell-exec'], 'A run that approves any shell-exec will stop, unless it sets sandbox: false.'],
])('%j goes on, and says so', async (args, line) => {
  expect(await withoutNamespaces(...args)).toEqual({ code: 0, text: expect.stringContaining(line) });
});
