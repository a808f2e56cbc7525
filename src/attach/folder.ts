import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../base/env.js';

/** The files that last from `attach: start` to the end of the job. Commands can read them, and change only `temp`. */
export interface JobFolder {
  root: string;
  temp: string;
  /** A script named `bash`, alone in its folder. */
  shell: string;
  /** Has a link to the sandbox's shell for each guarded agent, named by its process id. */
  routes: string;
  /** Has our copy of each managed config, named by the agent. */
  configs: string;
  /** Tells a later step how to ask for the verdict. */
  attachmentFile: string;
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
  };
}
