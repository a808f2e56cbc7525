import { beforeAll, describe, expect, test, vi } from 'vitest';
import { AGENTS } from '../../src/agents/registry.js';
import { audit, recordedRuns, WORKSPACE } from '../support/logs.js';
import { readableJson } from '../support/snapshots.js';

const scopeFor = (id) => ({
  'working-directory': WORKSPACE,
  'approve-categories': id === 'generic' ? 'edit' : 'edit, shell-exec(npm test *)',
  'deny-categories': 'mcp',
});

beforeAll(() => void vi.stubEnv('HOME', '/home/runner'));

// The logs name paths such as /etc and /tmp, which other systems resolve elsewhere.
describe.runIf(process.platform === 'linux').each(AGENTS.map(({ id }) => id))('%s', (id) => {
  test.each(recordedRuns(id))('$name gives the reports that stand beside it', async ({ paths }) => {
    const reports = { withoutScope: await audit(paths, {}, WORKSPACE), withScope: await audit(paths, scopeFor(id)) };
    await expect(`${readableJson(reports)}\n`).toMatchFileSnapshot(`${paths[0]}.expected`);
  });
});
