/**
 * What outlives its line can meet a disk that the next call has changed. An approved program may run so, as a server
 * does. Commands that need no entry may not.
 */
import type { Touch } from '../behaviour.js';
import { construct, type Step } from '../step.js';
import { addStep, type Context } from './context.js';

const IDLE_JOB = construct('it leaves a job in the background that runs no program; leave out the "&"');
const LATE_WRITE = construct('it writes a file inside <(...) or >(...); write that as a command of its own');

function runsProgram(step: Step): boolean {
  return step.kind === 'command' && (step.needsShellExec || step.inner.some(runsProgram));
}

function touchesIn(step: Step): Touch[] {
  if (step.kind === 'touch') return [step.touch];
  return step.kind === 'command' ? [...step.touches, ...step.inner.flatMap(touchesIn)] : [];
}

export function noteBackgroundJob(steps: Step[], context: Context): void {
  context.pass.hasLateCommand = true;
  if (!steps.some(runsProgram)) addStep(IDLE_JOB, context);
}

/** bash does not wait for a process substitution, but by then nobody reads what it prints. */
export function noteProcessSubstitution(steps: Step[], context: Context): void {
  context.pass.hasLateCommand = true;
  const writes = steps.flatMap(touchesIn).some((touch) => /^(edit|remove)$/.test(touch.kind) && !isNullDevice(touch));
  if (writes && !steps.some(runsProgram)) addStep(LATE_WRITE, context);
}

function isNullDevice(touch: Touch): boolean {
  return 'path' in touch && touch.path.value === '/dev/null';
}
