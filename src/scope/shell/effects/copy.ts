import { posix } from 'node:path';
import { childOf, statOf } from '../../../base/files.js';
import { UNKNOWN } from '../arg.js';
import type { Copy, Touch } from '../behaviour.js';
import { type CopyName, copyName } from '../line-changes.js';
import type { LineDisk } from '../line-disk.js';
import { noteLink, noteMade, noteMoved, noteNewMode } from './notes.js';
import type { Site } from './site.js';

export const UNKNOWN_EDIT: Touch = { kind: 'edit', path: UNKNOWN };
/** What a link costs that we cannot place: any later path may lead through it, to any file. */
export const UNPLACED_LINK: Touch = { kind: 'read', path: UNKNOWN };

/** One path that a copy writes, and the path that it comes from. */
interface Arrival {
  source: string;
  path: string;
  isLink: boolean;
}

interface KnownPlan {
  kind: 'known';
  name: CopyName;
  arrivals: Arrival[];
}

/** What a copy writes, or which of its ends we cannot tell. */
type CopyPlan = KnownPlan | { kind: 'source-unknown' } | { kind: 'destination-unknown'; carriesLink: boolean };

/** Where the source of a copy may land. */
function destinationsOf({ lands }: Copy, from: string, to: string, disk: LineDisk): string[] {
  // `cp -r a/. b` and `cp -r a/.. b` both fill b itself.
  const name = posix.basename(from);
  const inside = name === '.' || name === '..' ? to : childOf(to, name);
  if (lands === 'at') return [to];
  if (lands === 'inside' || disk.isSurelyFolder(to)) return [inside];
  return disk.mayBeFolder(to) || to.endsWith('/') ? [to, inside] : [to];
}

/** Asks the disk, and notes nothing on it, so that no answer depends on this copy's own arrivals. */
function planCopy(copy: Copy, { disk, cwd, isInLoop }: Site): CopyPlan {
  const from = disk.join(cwd, copy.from.value);
  const to = disk.join(cwd, copy.path.value);
  if (from === undefined) return { kind: 'source-unknown' };
  // In a loop, a copy can meet the links that it made in the round before.
  const soleCopy = isInLoop || to === undefined ? undefined : copyName(from, to);
  if (disk.meetsNewLink(from, { soleCopy, tree: copy.tree })) return { kind: 'source-unknown' };

  // Without `tree`, a link is followed, and the source arrives as one plain file.
  const contents = copy.tree ? [...disk.contentsOf(from)] : [['', false] as const];
  const unplaced: CopyPlan = { kind: 'destination-unknown', carriesLink: contents.some(([, isLink]) => isLink) };
  if (to === undefined) return unplaced;
  const destinations = destinationsOf(copy, from, to, disk);
  if (destinations.some((path) => disk.meetsNewLink(path, { soleCopy, tree: true }))) return unplaced;

  const arrivals = destinations.flatMap((destination) =>
    contents.map(([rest, isLink]): Arrival => ({ source: from + rest, path: destination + rest, isLink })),
  );
  return { kind: 'known', name: copyName(from, to), arrivals };
}

function recordCopy({ name, arrivals }: KnownPlan, { tree }: Copy, site: Site): void {
  for (const { source, path, isLink } of arrivals) {
    if (tree && statOf(path)?.isDirectory()) noteNewMode(path, site);
    if (isLink) noteLink(path, name, site);
    else noteMade(path, tree ? site.disk.kindOf(source) : 'file', name, site);
  }
}

/** A link at the path may be followed, or be replaced itself. */
function arrivalTouches({ path, isLink }: Arrival, { replaces }: Copy): Touch[] {
  const written: Touch = { kind: 'edit', path: { value: path } };
  const mayReplace = replaces || isLink || statOf(path)?.isSymbolicLink();
  return mayReplace ? [written, { ...written, keepLink: true, makesLink: isLink }] : [written];
}

/**
 * Tells the disk what a copy makes, and returns what it writes. Its read of the source is an effect of its own.
 *
 * Later commands see no arrival of an unknown copy. So it counts as an edit of any path and, if it may carry a link, as a
 * read of any path. A scope that approves those has no deny pattern that a later command could get around.
 */
export function applyCopy(copy: Copy, site: Site): Touch[] {
  const { disk, cwd } = site;
  const plan = planCopy(copy, site);
  // A shell inside a folder moves with it, whether or not we know where to.
  const moved = copy.moves ? disk.join(cwd, copy.from.value) : undefined;
  if (moved !== undefined) noteMoved(moved, site);
  if (plan.kind === 'known') {
    recordCopy(plan, copy, site);
    return plan.arrivals.flatMap((arrival) => arrivalTouches(arrival, copy));
  }
  const mayCarryLink = plan.kind === 'source-unknown' ? copy.tree : plan.carriesLink;
  return mayCarryLink ? [UNKNOWN_EDIT, UNPLACED_LINK] : [UNKNOWN_EDIT];
}
