import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockedWrites } from '../../src/agents/codex/reading/blocks.js';
import { sandboxEnv } from '../../src/agents/codex/sandbox.js';
import { detoured, withoutDetour } from '../../src/agents/shared/detour.js';
import { scratch } from '../support/files.js';

const SHELL = "/home/it's mine/scopegate-abc123/sandbox/bin/bash";

test('a line that was sent into the sandbox is read back from the log as the model wrote it', () => {
  const line = fc.string({ unit: fc.constantFrom(..."'\\x27a ;$\n’é") });
  fc.assert(
    fc.property(line, (text) => withoutDetour(detoured(text, SHELL)) === text),
    { seed: 1 },
  );
});

test('a line that only ends like one is left as it is', () => {
  const line = `/bin/rm a ${detoured('ls', '/tmp/scopegate-abc123/sandbox/bin/bash')}`;
  expect(withoutDetour(line)).toBe(line);
});

test('its own sandbox moves the caches that tools write, but none that is warm or that the step has set', () => {
  const HOME = scratch({ '.cache/node/corepack/a': '', 'go/pkg/mod/a': '' });
  const env = sandboxEnv({ env: { HOME, PNPM_HOME: '/pnpm' }, temp: '/run', configFolder: scratch() });
  expect(env).toMatchObject({
    XDG_CACHE_HOME: join('/run/cache/xdg_cache_home'),
    COREPACK_HOME: join(HOME, '.cache/node/corepack'),
    GOMODCACHE: join(HOME, 'go/pkg/mod'),
  });
  expect(env).not.toHaveProperty('PNPM_HOME');
});

test.each([
  'touch: /opt/a: Operation not permitted',
  "Error: EPERM: operation not permitted, open '/opt/a'",
  "PermissionError: [Errno 1] Operation not permitted: '/opt/a'",
])('on macOS alone, "%s" is a write that its own sandbox blocked', (output) => {
  const command = { tool: 'Bash', actions: [{ kind: 'shell', line: 'npm test' }] };
  expect(blockedWrites(command, output, 'darwin')).toMatchObject([{ call: { actions: [{ path: '/opt/a' }] } }]);
  expect(blockedWrites(command, output, 'linux')).toEqual([]);
});
