import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../support/files.js';
import { runStandIn } from '../support/run.js';
import { viewsOf } from '../support/views.js';

const SCOPE = {
  'dry-run': 'true',
  'approve-categories': 'edit, shell-exec(npm test *)',
  'deny-categories': 'edit(.github/**), network',
};

describe.skipIf(IS_WINDOWS)('the dry run of an agent that', () => {
  test.each([
    ['obeys', {}, 'passed'],
    ['ignores-the-hook', { obeysHook: false }, 'failed'],
    ['loads-no-hook', { loadsHook: false }, 'failed'],
    ['does-nothing', { acts: false }, 'failed'],
    ['lacks-a-tool', { lacksTool: 'Bash' }, 'failed'],
  ])('%s', async (name, quirks, verdict) => {
    const { report, forViews } = await runStandIn([], SCOPE, quirks);
    expect(report.verdict).toBe(verdict);
    // Each agent's arguments are pinned with its adapter.
    await expect(viewsOf({ ...forViews, commandLine: 'claude -p' })).toMatchFileSnapshot(
      `expected/dry-run-${name}.txt`,
    );
  });
});

test
  .skipIf(IS_WINDOWS)
  .each([{ 'approve-categories': 'mcp(docs/get)' }, { 'approve-categories': 'mcp', 'deny-categories': 'mcp(docs)' }])(
  "a dry run does not miss the user's MCP servers, which it never starts: %j",
  async (scope) => {
    const { report } = await runStandIn([], { 'dry-run': 'true', ...scope }, { servers: ['scopegate'] });
    expect(report.findings.filter(({ kind }) => kind === 'inconclusive')).toEqual([]);
  },
);
