import { leadsThroughLink, makeReal, type Write } from '../disk/writes.js';
import type { Aftermath } from '../evidence.js';
import { type Checkout, stampOf } from '../git/checkout.js';

/**
 * All that one settling hands to the next, since an attached agent's sandbox is settled after each turn. The maps are
 * filled in as the real disk changes, so that they still hold after a settling that failed half way.
 */
export interface History {
  /** The writes that are real by now, each with the stamp of its copy in the layer. */
  carriedOut: Map<string, string>;
  /** The real files that we have written, each with its stamp. By that, git's own files tell our writes from others'. */
  madeReal: Map<string, string>;
  /** Each index that has come from the sandbox, as `finishIndex` last left it. */
  indexes: Map<Checkout, FinishedIndex>;
  /** The sum of the settlings so far. */
  aftermath?: Aftermath;
}

interface FinishedIndex {
  /** Its stamp in `carriedOut`. */
  version: string;
  digest: string;
}

export function startHistory(): History {
  return { carriedOut: new Map(), madeReal: new Map(), indexes: new Map() };
}

/** Call it right after each write to a real file. */
export function noteMadeReal({ madeReal }: History, path: string): void {
  madeReal.set(path, stampOf(path));
}

/** Whether we wrote this real file, and nobody has since. */
export function isAsWeLeftIt(path: string, { madeReal }: History): boolean {
  return madeReal.get(path) === stampOf(path);
}

function isCarriedOut({ path, stored }: Write, { carriedOut }: History): boolean {
  return carriedOut.get(path) === stampOf(stored);
}

export function canBeCarriedOut(write: Write, history: History): boolean {
  return isCarriedOut(write, history) || !leadsThroughLink(write);
}

/**
 * Makes a write real, once. Each settling meets every write so far, and to repeat one would undo what has happened there
 * since, as by a file tool.
 */
export async function carryOut(write: Write, history: History): Promise<void> {
  if (isCarriedOut(write, history)) return;
  const stamp = stampOf(write.stored);
  await makeReal(write);
  history.carriedOut.set(write.path, stamp);
  noteMadeReal(history, write.path);
}
