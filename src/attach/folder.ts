import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { InputError } from '../base/input-error.js';

/** The files that last from `attach: start` to the end of the job. Commands can read them, and change only `temp`. */
export interface JobFolder {
  root: string;
  temp: string;
  /** A script named `bash`, alone in its folder. */
  shell: string;
  /** Has a link to the sandbox's shell for each guarded agent, named by its process id. */
  routes: string;
  /** Has a folder for each agent with our hook, which holds our copies of its configs. */
  configs: string;
  /** Tells a later step how to ask for the verdict. */
  attachmentFile: string;
  /** Is there once a step has reported that the guard is gone. */
  guardGoneFile: string;
}

export function jobFolderOf(env: Env): JobFolder {
  const root = join(env.RUNNER_TEMP || tmpdir(), 'scopegate-attached');
  return {
    root,
    temp: join(root, 'tmp'),
    shell: join(root, 'bin', 'bash'),
    routes: join(root, 'routes'),
    configs: join(root, 'configs'),
    attachmentFile: join(root, 'attachment.json'),
    guardGoneFile: join(root, 'guard-gone'),
  };
}

/** Its calls would have to pass two guards, and its commands two sandboxes. */
export function refuseLaunchUnderAttachment({ id, name }: NamedAgent, env: Env): void {
  if (!statOf(join(jobFolderOf(env).configs, id))) return;
  throw new InputError(
    `An earlier step has attached a scope to ${name}, so scopegate cannot launch it too. Launch it before that step, or in another job.`,
  );
}
