import type { ActionVersion, Fact } from '../../../agents/native-steps.js';
import { nearest } from '../../../base/spelling.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';
import { cited } from './reading.js';

type Declared = Pick<ActionVersion, 'inputs' | 'successors'>;

function fixFor(name: string, { inputs, successors = {} }: Declared): string {
  if (Object.hasOwn(successors, name)) return successors[name] ?? '';
  const lettersOf = (text: string): string => text.replace(/[-_]/g, '');
  const meant = inputs.find((input) => lettersOf(input) === lettersOf(name)) ?? nearest(name, inputs);
  return meant ? `Rename it to ${meant}.` : 'Remove it.';
}

/** The runner only warns of an input that an action does not declare, and the step runs without it. */
export function ignoredInputs(
  step: WorkflowStep,
  action: string,
  declared: Declared,
): Extract<Fact, { kind: 'ignored' }>[] {
  return [...step.inputs.keys()]
    .filter((name) => !declared.inputs.includes(name))
    .map((key) => ({
      kind: 'ignored',
      at: { key },
      why: `${action} has no input ${cited(key)}, so it is ignored.`,
      fix: fixFor(key, declared),
    }));
}
