import type { Spot } from '../../agents/native-steps.js';
import { type Field, lineWithin, type Workflow } from '../../workflow/workflow.js';
import { LINT_KINDS, type LintKind } from './report.js';
import type { ReadStep } from './steps/inventory.js';

/** `# scopegate: ignore`, perhaps with the kinds that it is for, and then a reason. */
const IGNORE_COMMENT = /\bscopegate[:\s-]{1,5}ignore\b(.*)/i;

function fieldAt({ job, step }: ReadStep, { key }: Spot): Field | undefined {
  const variable = key.replace(/^env\./, '');
  const named = variable === key ? step.inputs.get(key) : (step.env.get(variable) ?? job.env.get(variable));
  return named ?? step.fields.get('run') ?? step.fields.get('uses');
}

export function lineOf(workflow: Workflow, read: ReadStep, at: Spot): number {
  const field = fieldAt(read, at);
  return field ? lineWithin(workflow, field, at.text) : read.step.line;
}

function silences(line: string, kind: LintKind): boolean {
  const commentAt = line.search(/(^|\s)#/);
  const rest = commentAt < 0 ? undefined : IGNORE_COMMENT.exec(line.slice(commentAt))?.[1];
  if (rest === undefined) return false;
  const named = LINT_KINDS.filter((one) => rest.includes(one));
  return named.length === 0 || named.includes(kind);
}

/** Inside a block of text a comment would be part of the text, so one on the line of the block's key counts too. */
export function isSilenced(workflow: Workflow, read: ReadStep, at: Spot, kind: LintKind): boolean {
  // Whoever edits a workflow could otherwise lift the ceiling that is set for it.
  if (kind === 'over-ceiling') return false;
  const numbers = [lineOf(workflow, read, at), fieldAt(read, at)?.line ?? read.step.line];
  return numbers.some((number) => {
    const above = workflow.lines[number - 2] ?? '';
    return (
      silences(workflow.lines[number - 1] ?? '', kind) || (above.trimStart().startsWith('#') && silences(above, kind))
    );
  });
}
