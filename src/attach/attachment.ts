/** The steps' side: starting the guard, asking it for the verdict, and ending it. */
import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../base/env.js';
import { InputError } from '../base/input-error.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { AttachOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import type { Report } from '../verdict/report.js';
import { jobFolderOf } from './folder.js';
import type { Listening, Started } from './guard-process.js';
import { CURL, installHooks, refuseExistingConfigs, removeHooks } from './hooks.js';
import { prepareJob } from './job.js';
import { argsOf } from './processes.js';
import { judgeJob } from './verdict.js';

/** What the later steps need of the step that attached. */
export interface Attachment {
  options: AttachOptions;
  /** Its inputs, without the token. */
  inputs: RawInputs;
  guard: Listening;
}

export interface GivenVerdict {
  report: Report;
  /** False when an earlier step has given this same verdict. */
  isNew: boolean;
}

const GUARD_ENTRY = 'attached-guard.js';
const GUARD_GONE =
  'The guard ended before the job did, so what the agent did is not known. Its calls were refused from then on.';

function refuse(message: string): never {
  throw new InputError({ input: 'attach', message });
}

/** A hook under /etc would reach other jobs, and outlast a job that crashed. */
function checkMachine(env: Env): void {
  const wayOut = 'Leave attach out, and let scopegate launch the agent.';
  if (process.platform !== 'linux' || env.RUNNER_ENVIRONMENT !== 'github-hosted') {
    refuse(`it writes agent config under /etc, so it works only on GitHub-hosted Linux runners. ${wayOut}`);
  }
  if (!existsSync(CURL)) refuse(`its hook needs ${CURL}, which is missing. Install curl in an earlier step.`);
  if (existsSync(jobFolderOf(env).root)) refuse('an earlier step has attached already. A job has one scope.');
}

/**
 * The runner would wait for a child that holds the step's pipes, and then kill it. The guard keeps the step's
 * RUNNER_TRACKING_ID, by which the runner ends it if the post step does not.
 */
function forkGuard({ dist, env }: Edge): ChildProcess {
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'] as const;
  return fork(join(dist, GUARD_ENTRY), { env, cwd: '/', execArgv: [], detached: true, stdio: [...stdio] });
}

async function whenListening(child: ChildProcess, options: AttachOptions): Promise<Listening> {
  const started = await new Promise<Started>((resolve, reject) => {
    child.once('message', resolve).once('error', reject);
    child.once('exit', () => reject(new Error('the guard did not start')));
    child.send(options);
  });
  if (started.state === 'refused') throw new InputError(...started.problems);
  return started;
}

export async function attach(options: AttachOptions, inputs: RawInputs, edge: Edge): Promise<Attachment> {
  checkMachine(edge.env);
  refuseExistingConfigs(options);
  const folder = jobFolderOf(edge.env);
  mkdirSync(folder.root);
  const child = forkGuard(edge);
  try {
    const guard = await whenListening(child, options);
    const attachment = { options, inputs: { ...inputs, 'github-token': undefined }, guard };
    writeFileSync(folder.attachmentFile, JSON.stringify(attachment), { mode: 0o600 });
    installHooks(options, folder, guard.hooks, edge.dist);
    child.disconnect();
    child.unref();
    return attachment;
  } catch (error) {
    child.kill();
    rmSync(folder.root, { recursive: true, force: true });
    throw error;
  }
}

export function findAttachment(env: Env): Attachment {
  const { attachmentFile } = jobFolderOf(env);
  if (!existsSync(attachmentFile)) refuse('no earlier step of this job has attached. Add one with attach: start.');
  return JSON.parse(readFileSync(attachmentFile, 'utf8')) as Attachment;
}

export async function askVerdict({ options, guard }: Attachment, edge: Edge): Promise<GivenVerdict> {
  const { url, token } = guard.verdicts;
  try {
    const response = await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: '{}' });
    return (await response.json()) as GivenVerdict;
  } catch {
    return { report: judgeJob(prepareJob(options, edge), [], [GUARD_GONE]), isNew: true };
  }
}

export function detach({ options, guard }: Attachment, { env, say }: Edge): void {
  // If the guard has died, its id may be another process's by now.
  if (argsOf(guard.pid).at(-1)?.endsWith(GUARD_ENTRY)) process.kill(guard.pid);
  const folder = jobFolderOf(env);
  if (!removeHooks(options, folder)) say('The hooks under /etc stay, since sudo is gone. They end with the runner.');
  rmSync(folder.root, { recursive: true, force: true });
}
