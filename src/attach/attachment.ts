/** The steps' side: starting the guard, asking it for the verdict, and ending it. */
import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../base/env.js';
import { InputError } from '../base/input-error.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { AttachOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { obtainNamespaces } from '../sandbox/availability.js';
import { cannotStart } from '../sandbox/run/open.js';
import { removeSandboxFolder, SandboxError } from '../sandbox/tools.js';
import { canGrant } from '../scope/grammar/scope.js';
import type { Report } from '../verdict/report.js';
import { jobFolderOf } from './folder.js';
import type { Listening } from './guard-process.js';
import { CURL, installHooks, refuseExistingConfigs, removeHooks } from './hooks.js';
import { type AttachedJob, prepareJob } from './job.js';
import { argsOf } from './processes.js';

/** What the later steps need of the step that attached. */
export interface Attachment {
  options: AttachOptions;
  /** Its inputs, without the token. */
  inputs: RawInputs;
  /** The runner's name for it. */
  stepId?: string;
  guard: Listening;
}

export interface GivenVerdict {
  report: Report;
  /** False when an earlier step has given this same verdict. */
  isNew: boolean;
  /** If so, nothing is known of the steps since then either. */
  isGuardGone?: boolean;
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

function whenListening(child: ChildProcess): Promise<Listening> {
  return new Promise((resolve, reject) => {
    child.once('message', resolve).once('error', reject);
    child.once('exit', () => reject(new Error('the guard did not start')));
  });
}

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

async function checkJob(options: AttachOptions, edge: Edge): Promise<AttachedJob> {
  const job = prepareJob(options, edge);
  await trySandbox(job);
  return job;
}

export async function attach(options: AttachOptions, inputs: RawInputs, edge: Edge): Promise<Attachment> {
  checkMachine(edge.env);
  refuseExistingConfigs(options);
  const folder = jobFolderOf(edge.env);
  // From here on the folder says that the job has attached, so a failure removes it again.
  mkdirSync(folder.root);
  const child = forkGuard(edge);
  try {
    const [guard, job] = await Promise.all([whenListening(child), checkJob(options, edge)]);
    const stepId = edge.env.GITHUB_ACTION;
    const attachment = { options, inputs: { ...inputs, 'github-token': undefined }, stepId, guard };
    writeFileSync(folder.attachmentFile, JSON.stringify(attachment), { mode: 0o600 });
    installHooks(job, guard.hooks);
    // With these the guard loads the rest of its code. Any earlier, that would slow this step down.
    await new Promise((resolve) => child.send(options, resolve));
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

/** Leaves a mark, so that only the first step to find the guard gone has news. */
async function verdictWithoutGuard(options: AttachOptions, edge: Edge): Promise<GivenVerdict> {
  const { judgeJob } = await import('./verdict.js');
  const job = prepareJob(options, edge);
  const { root, guardGoneFile } = job.folder;
  const isNew = !existsSync(guardGoneFile);
  mkdirSync(root, { recursive: true });
  writeFileSync(guardGoneFile, '');
  return { report: judgeJob(job, [], [GUARD_GONE]), isNew, isGuardGone: true };
}

export async function askVerdict({ options, guard }: Attachment, edge: Edge): Promise<GivenVerdict> {
  const { url, token } = guard.verdicts;
  try {
    const response = await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: '{}' });
    return (await response.json()) as GivenVerdict;
  } catch {
    return verdictWithoutGuard(options, edge);
  }
}

export function detach({ options, guard }: Attachment, { env, say }: Edge): void {
  // If the guard has died, its id may be another process's by now.
  if (argsOf(guard.pid).at(-1)?.endsWith(GUARD_ENTRY)) process.kill(guard.pid);
  const folder = jobFolderOf(env);
  if (!removeHooks(options, folder)) say('The hooks under /etc stay, since sudo is gone. They end with the runner.');
  rmSync(folder.root, { recursive: true, force: true });
}
