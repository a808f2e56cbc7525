import { NAMED_AGENTS } from '../../../agents/registry.js';
import type { Job, WorkflowStep } from '../../../workflow/workflow.js';
import { isOwnAction } from './own.js';
import { isVendorAction } from './vendors.js';

const NAMES = [...NAMED_AGENTS.flatMap(({ launcher }) => [launcher.program, launcher.npmPackage]), 'scopegate'].join(
  '|',
);
/** A program's name as a word of its own, as it is not in `.claude/`, `claude-review` or `claude.log`. */
const PROGRAM = new RegExp(String.raw`(?<![\w.$-])(?:${NAMES})(?![\w:-]|/(?!\S*js\s)|\.(?!cmd|exe))`);
/** A comment, or one that only prints a quoted text. */
const INERT_LINE = /^[ \t]*(?:#.*|echo "(?:[^"`$\n]|\$(?!\())*")$/gm;
const STARTS_WITH_PROGRAM = new RegExp(String.raw`^(?:npx (?:-\S+ )*)?(?:\S*/)?(?:${NAMES})(?:[\s@]|$)`);

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** As in `"$AGENT" -p`, or `run: ${{ matrix.command }}`. */
function namesProgramElsewhere(script: string, { env, matrix }: Job, step: WorkflowStep): boolean {
  for (const [name, { text }] of [...env, ...step.env]) {
    if (STARTS_WITH_PROGRAM.test(text) && script.includes(name)) return true;
  }
  return !!matrix && textsIn(matrix).some((text) => STARTS_WITH_PROGRAM.test(text));
}

/** A quick test, which spares nearly every step that runs no agent from being parsed. */
export function mayRunAgent(job: Job, step: WorkflowStep): boolean {
  const script = step.fields.get('run')?.text;
  if (script === undefined) return isVendorAction(step) || isOwnAction(step);
  const namesProgram = PROGRAM.test(script) && PROGRAM.test(script.replace(INERT_LINE, ''));
  return namesProgram || namesProgramElsewhere(script, job, step);
}
