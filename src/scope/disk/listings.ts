import { statOf } from '../../base/files.js';

/** A disk stamps changes by a coarse clock: a few milliseconds on most, and up to two seconds on old ones. */
const CLOCK_STEP_MS = { fine: 50, whole: 2000 };

interface Kept<Listing> {
  inode: number;
  changedAt: number;
  listing: Listing;
}

export interface Listings<Listing> {
  /** Whether the folder has been listed before, so that asking again is cheap. */
  has(folder: string): boolean;
  of(folder: string): Listing;
}

/** Whether one more change to the folder would surely get a later stamp. */
function hasSettled(changedAt: number): boolean {
  return Date.now() - changedAt > CLOCK_STEP_MS[changedAt % 1000 === 0 ? 'whole' : 'fine'];
}

/**
 * Keeps what `list` says of a folder until a name comes or goes there. That moves the folder's change time, which no
 * program can set. Watching the folders would be quicker, but it loses events in silence when there are many.
 */
export function keepListings<Listing>(list: (folder: string) => Listing): Listings<Listing> {
  const kept = new Map<string, Kept<Listing>>();
  return {
    has: (folder) => kept.has(folder),
    of(folder) {
      const stat = statOf(folder);
      const known = kept.get(folder);
      if (known && known.inode === stat?.ino && known.changedAt === stat.ctimeMs) return known.listing;
      const canKeep = stat !== undefined && hasSettled(stat.ctimeMs);
      const listing = list(folder);
      if (canKeep) kept.set(folder, { inode: stat.ino, changedAt: stat.ctimeMs, listing });
      return listing;
    },
  };
}
