import { makeReal, type Write } from './disk/writes.js';
import type { Aftermath } from './evidence.js';
import { type Checkout, stampOf } from './git/checkout.js';

/**
 * All that one settling hands to the next, since an attached agent's sandbox is settled after each turn. The maps are
 * filled in as the real disk changes, so that they still hold after a settling that failed half way.
 */
export interface History {
  /** The writes that are real by now, each with the stamp of its copy in the layer. */
  carriedOut: Map<string, string>;
  /** The real files that we have written, each with its stamp. By that, git's own files tell our writes from others'. */
  madeReal: Map<string, string>;
  /** The digest of each real index, as the survey found it or as we last wrote it. */
  indexDigests: Map<Checkout, string>;
  /** The stamp in `carriedOut` that each index had when git/index-file.ts last finished it. */
  finishedIndexes: Map<Checkout, string>;
  /** The sum of the settlings so far. */
  aftermath?: Aftermath;
}

export function startHistory(checkouts: Checkout[]): History {
  return {
    carriedOut: new Map(),
    madeReal: new Map(),
    finishedIndexes: new Map(),
    indexDigests: new Map(checkouts.map((checkout) => [checkout, checkout.indexDigest])),
  };
}

/** Call it right after each write to a real file. */
export function noteMadeReal({ madeReal }: History, path: string): void {
  madeReal.set(path, stampOf(path));
}

/**
 * Makes a write real, once. Each settling meets every write so far, and to repeat one would undo what has happened there
 * since, as by a file tool. Returns whether it is real.
 */
export async function carryOut(write: Write, history: History): Promise<boolean> {
  const stamp = stampOf(write.stored);
  if (history.carriedOut.get(write.path) === stamp) return true;
  if (!(await makeReal(write))) return false;
  history.carriedOut.set(write.path, stamp);
  noteMadeReal(history, write.path);
  return true;
}

function union(some: string[], others: string[]): string[] {
  return [...new Set([...some, ...others])];
}

/**
 * A settling cannot see what an earlier one has committed or removed, so those findings add up. The layers are never
 * emptied, so the latest one has all the dropped writes and withheld files.
 */
export function sumOf(earlier: Aftermath | undefined, latest: Aftermath): Aftermath {
  if (!earlier) return latest;
  const blocks = new Map([...earlier.blocks, ...latest.blocks].map((block) => [JSON.stringify(block), block]));
  return {
    ...latest,
    blocks: [...blocks.values()],
    changed: union(earlier.changed, latest.changed).sort(),
    allChanged: union(earlier.allChanged, latest.allChanged),
  };
}
