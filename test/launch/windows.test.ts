import { afterEach, expect, test, vi } from 'vitest';
import { launcher } from '../../src/agents/codex/launch.js';
import { agentEnv } from '../../src/launch/environment.js';

const onWindows = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
afterEach(() => vi.restoreAllMocks());

test('on Windows, TEMP and TMP lead to the private temp folder too', () => {
  onWindows();
  expect(agentEnv({ TEMP: 'C:\\shared', TMP: 'C:\\shared' }, 'C:\\w', 'C:\\own')).toEqual({
    PWD: 'C:\\w',
    TMPDIR: 'C:\\own',
    TEMP: 'C:\\own',
    TMP: 'C:\\own',
  });
});

test('on Windows, Codex is refused before anything is prepared', async () => {
  onWindows();
  await expect(launcher.prepare({})).rejects.toThrow('agent: Codex cannot be launched on Windows');
});
