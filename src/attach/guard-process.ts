/** The detached process that `attach: start` leaves behind. It ends at the post step. */
import { once } from 'node:events';
import { InputError, messageOf, type Problem } from '../base/input-error.js';
import { type Endpoint, startGuardServer } from '../guard/server.js';
import type { AttachOptions } from '../inputs/options.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { obtainNamespaces } from '../sandbox/availability.js';
import { jobServices } from '../sandbox/network/socket-tables.js';
import { cannotStart } from '../sandbox/run/open.js';
import { removeSandboxFolder, SandboxError } from '../sandbox/tools.js';
import { canGrant } from '../scope/grammar/scope.js';
import { type AttachedJob, prepareJob } from './job.js';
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
async function trySandbox({ options, edge, matcher, redact }: AttachedJob): Promise<void> {
  if (!options.sandbox || !canGrant(matcher.scope, 'shell-exec')) return;
  const folder = createPrivateFolder(edge.env);
  try {
    await (await obtainNamespaces(folder, edge.env)).close();
  } catch (error) {
    throw error instanceof SandboxError ? cannotStart(redact(error.message)) : error;
  } finally {
    // The step need not wait for this, and the runner empties its temp folder anyway.
    removeSandboxFolder(folder).catch(() => {});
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
