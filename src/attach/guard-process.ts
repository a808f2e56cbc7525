/** The detached process that `attach: start` leaves behind. It ends at the post step. */
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { InputError, messageOf, type Problem } from '../base/input-error.js';
import { type Endpoint, startGuardServer } from '../guard/server.js';
import type { AttachOptions } from '../inputs/options.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { jobServices } from '../sandbox/network/socket-tables.js';
import { openSandbox } from '../sandbox/run/open.js';
import { canGrant } from '../scope/grammar/scope.js';
import { createLedger } from '../verdict/ledger.js';
import { type Job, prepareJob } from './job.js';
import { guardJob } from './job-guard.js';

/** The hooks' token lies in files that anyone can read, so it cannot ask for the verdict. */
export interface Listening {
  state: 'listening';
  pid: number;
  hooks: Endpoint;
  verdicts: Endpoint;
}

export type Started = Listening | { state: 'refused'; problems: Problem[] };

/** Each agent gets its sandbox as it starts. That there can be one must be known before, and while sudo still works. */
async function trySandbox(job: Job): Promise<void> {
  const { options, edge, matcher } = job;
  if (!canGrant(matcher.scope, 'shell-exec')) return;
  const runFolder = createPrivateFolder(edge.env);
  const ledger = createLedger({ ...job, isGuarded: true });
  try {
    const opened = await openSandbox(options, { ...job, ...edge, ledger, runFolder, onFault: () => {} });
    if (opened.state === 'on') await opened.service.close();
  } finally {
    rmSync(runFolder, { recursive: true, force: true });
  }
}

async function listen(options: AttachOptions, dist: string): Promise<Started> {
  const job = prepareJob(options, { env: process.env, dist, say: () => {} });
  await trySandbox(job);
  const guard = guardJob(job, jobServices());
  const hooks = (await startGuardServer(guard.answer, guard.noteError)).endpoint;
  const verdicts = (await startGuardServer(guard.verdict, guard.noteError)).endpoint;
  job.hide(hooks.token);
  job.hide(verdicts.token);
  return { state: 'listening', pid: process.pid, hooks, verdicts };
}

export async function main(dist: string): Promise<void> {
  const [options] = (await once(process, 'message')) as [AttachOptions];
  const started = await listen(options, dist).catch(
    (error: unknown): Started => ({
      state: 'refused',
      problems: error instanceof InputError ? error.problems : [{ message: messageOf(error) }],
    }),
  );
  process.send?.(started);
}
