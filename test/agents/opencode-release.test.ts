import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/files.js';
import { runInProcess } from '../support/run.js';

const INPUTS = { agent: 'opencode', prompt: 'Go.', 'approve-categories': 'read' };
const CAUSE = 'OpenCode 2.2.5 cannot be launched';

test('OpenCode 2 is refused by agent-version, before anything is installed', async () => {
  const run = runInProcess({ ...INPUTS, 'agent-version': '2.2.5' }, { env: { ANTHROPIC_API_KEY: 'dummy-key' } });
  await expect(run).rejects.toThrow(CAUSE);
});

test.runIf(process.platform !== 'win32')('OpenCode 2 on PATH is refused by what it says of itself', async () => {
  const folder = scratch({ opencode: { script: 'echo "opencode v2.2.5"' } });
  const env = { ANTHROPIC_API_KEY: 'dummy-key', PATH: [folder, process.env.PATH].join(delimiter) };
  await expect(runInProcess(INPUTS, { env })).rejects.toThrow(CAUSE);
});
