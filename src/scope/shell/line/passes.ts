/**
 * A command can meet what a later one does: in a loop's next round, or beside it in a pipeline. So a line is read in
 * passes. Each assumes from the start all that those before it found, until one finds nothing that it needed to assume.
 */
import { UNKNOWN_EDIT, UNPLACED_LINK } from '../effects/copy.js';
import type { Change } from '../line-changes.js';
import type { FoundChange } from '../line-disk.js';
import type { Step } from '../step.js';

/** What a pass takes to have happened before the line's first command. */
export interface Assumed {
  changes: readonly Change[];
  /** No variable's value is known. */
  mayHaveSetVariables: boolean;
}

/** What one pass found. */
export interface Reading {
  steps: Step[];
  /** Only those that were not assumed. */
  newChanges: readonly FoundChange[];
  mayHaveSetVariables: boolean;
  opensFile: boolean;
}

const MAX_PASSES = 5;
/** What a line costs whose changes never settle: as with a copy that we cannot follow, it may write or link any path. */
const UNSETTLED = [UNKNOWN_EDIT, UNPLACED_LINK].map((touch): Step => ({ kind: 'touch', touch, proof: 'nothing' }));

function countOf(steps: Step[]): number {
  return steps.reduce((count, step) => count + 1 + (step.kind === 'command' ? countOf(step.inner) : 0), 0);
}

function mayRunSeveral(steps: Step[]): boolean {
  return countOf(steps) > 1 || steps.some((step) => step.kind === 'command' && step.isInLoop);
}

/** Whether the pass found nothing that an earlier command of the line should have been read with. */
function isSettled(assumed: Assumed, { steps, newChanges, mayHaveSetVariables }: Reading): boolean {
  if (mayHaveSetVariables && !assumed.mayHaveSetVariables) return false;
  if (newChanges.length === 0) return true;
  // Globs were expanded as on a disk that never changes. Only a lone command that runs once can rely on that.
  if (assumed.changes.length === 0) return !mayRunSeveral(steps);
  // A change that happens in its turn is met only by later commands, and this pass has read those with it.
  return !newChanges.some(({ isUnordered }) => isUnordered);
}

function widened(assumed: Assumed, { newChanges, mayHaveSetVariables }: Reading): Assumed {
  return {
    changes: [...assumed.changes, ...newChanges.map(({ change }) => change)],
    mayHaveSetVariables: assumed.mayHaveSetVariables || mayHaveSetVariables,
  };
}

/** Returns the first reading that is settled. */
export function readUntilSettled(readPass: (assumed: Assumed) => Reading): Reading {
  let assumed: Assumed = { changes: [], mayHaveSetVariables: false };
  for (let passes = 1; ; passes++) {
    const reading = readPass(assumed);
    if (isSettled(assumed, reading)) return reading;
    if (passes === MAX_PASSES) return { ...reading, steps: [...reading.steps, ...UNSETTLED] };
    assumed = widened(assumed, reading);
  }
}
