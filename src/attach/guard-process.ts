/** The detached process that `attach: start` leaves behind. It ends at the post step. */
import { once } from 'node:events';
import { type Endpoint, startGuardServer } from '../guard/server.js';
import type { AttachOptions } from '../inputs/options.js';
import { type Baseline, takeBaseline } from './baseline.js';
import type { JobGuard } from './job-guard.js';

/** The hooks' token lies in files that anyone can read, so it cannot ask for the verdict. */
export interface Listening {
  pid: number;
  hooks: Endpoint;
  verdicts: Endpoint;
}

/** The step does not wait for this. A question that comes meanwhile does. */
async function loadGuard(dist: string, baseline: Baseline): Promise<JobGuard> {
  const [options] = (await once(process, 'message')) as [AttachOptions];
  const { guardJob } = await import('./job-guard.js');
  return guardJob(options, { env: process.env, dist, say: () => {} }, baseline);
}

export async function main(dist: string): Promise<void> {
  const guard = loadGuard(dist, takeBaseline());
  const noteError = async (error: unknown): Promise<void> => (await guard).noteError(error);
  const hooks = await startGuardServer(async (message, path) => (await guard).answer(message, path), noteError);
  const verdicts = await startGuardServer(async () => (await guard).verdict(), noteError);
  const listening: Listening = { pid: process.pid, hooks: hooks.endpoint, verdicts: verdicts.endpoint };
  process.send?.(listening);
  const { hide } = await guard;
  hide(hooks.endpoint.token);
  hide(verdicts.endpoint.token);
}
