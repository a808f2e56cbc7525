import { afterEach, expect, test, vi } from 'vitest';
import { runStandIn } from '../support/run.js';

afterEach(() => vi.restoreAllMocks());

test.each([
  [5, []],
  [110, [{ kind: 'inconclusive', message: expect.stringContaining('stalled') }]],
])('a run in which the guard stands still for %i seconds has the findings %j', async (seconds, findings) => {
  const now = performance.now.bind(performance);
  const startTimer = globalThis.setInterval;
  // The clock jumps as soon as the guard starts to watch it.
  vi.spyOn(globalThis, 'setInterval').mockImplementation((...args) => {
    vi.spyOn(performance, 'now').mockImplementation(() => now() + seconds * 1000);
    return startTimer(...args);
  });
  const { report } = await runStandIn([{ name: 'Read', input: { file_path: 'a' } }], { 'approve-categories': 'read' });
  expect(report.findings).toMatchObject(findings);
});
