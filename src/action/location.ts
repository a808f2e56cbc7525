import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { collect } from '../base/input-error.js';
import { lineOfRunningInput } from '../workflow/running-step.js';
import { parseWorkflow } from '../workflow/workflow.js';

const INPUT = 'approve-categories';

export interface Location {
  file: string;
  startLine: number;
}

/** The running workflow's path in the repository. A reusable workflow from another repository has none. */
function workflowFile({ GITHUB_WORKFLOW_REF: ref = '', GITHUB_REPOSITORY: ours }: Env): string | undefined {
  const [, repository, file] = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(ref) ?? [];
  return ours === undefined || repository === ours ? file : undefined;
}

/** The `approve-categories` line of the running step, if it can be found for certain. */
export function locateScope(env: Env, value: string): Location | undefined {
  const file = workflowFile(env);
  if (!file) return undefined;
  const path = join(env.GITHUB_WORKSPACE ?? '.', file);
  if (!statOf(path)?.isFile()) return undefined;
  const workflow = collect([], undefined, () => parseWorkflow(readFileSync(path, 'utf8')));
  const job = workflow?.jobs.find(({ id }) => id === env.GITHUB_JOB);
  const startLine = job && lineOfRunningInput(job, env.GITHUB_ACTION, INPUT, value.trim());
  return startLine === undefined ? undefined : { file, startLine };
}
