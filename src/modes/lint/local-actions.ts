import { posix } from 'node:path';
import type { Job, Workflow } from '../../workflow/workflow.js';
import type { CheckoutReader } from './steps/step-view.js';

const IS_COMPOSITE = /\busing:\s*["']?composite/i;

/** From there on the scope governs whatever an action runs. */
function stepsBeforeAttach({ steps }: Job): Job['steps'] {
  const attachAt = steps.findIndex(({ inputs }) => inputs.get('attach')?.text === 'start');
  return attachAt < 0 ? steps : steps.slice(0, attachAt);
}

/** The files of the repository's own composite actions that a workflow uses, by their paths from the top. */
export function localActionsOf({ jobs }: Workflow, checkout: CheckoutReader): string[] {
  const used = jobs.flatMap(stepsBeforeAttach).map(({ fields }) => fields.get('uses')?.text ?? '');
  return used
    .filter((folder) => folder.startsWith('./'))
    .flatMap((folder) => [posix.join(folder, 'action.yml'), posix.join(folder, 'action.yaml')])
    .filter((path) => IS_COMPOSITE.test(checkout(path) ?? ''));
}
