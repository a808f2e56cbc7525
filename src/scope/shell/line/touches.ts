import { posix } from 'node:path';
import { childOf, statOf } from '../../../base/files.js';
import type { SearchFilter } from '../../call.js';
import { IGNORE_FILES } from '../../disk/ignore-files.js';
import { UNKNOWN } from '../arg.js';
import type { Copy, Effect, Touch } from '../behaviour.js';
import type { LineDisk } from '../line-disk.js';
import { type CopyName, copyName } from '../line-links.js';
import type { Context } from './context.js';

/** Where an effect happens. */
export interface Site {
  disk: LineDisk;
  cwd: string | undefined;
  /** The effect may then meet what it made in the round before. */
  isInLoop: boolean;
  /** In a loop or a pipeline, it may happen after an effect that is written later. */
  isUnordered: boolean;
}

export function siteOf(cwd: string | undefined, { pass, loop, isInPipeline }: Context): Site {
  const isInLoop = loop !== undefined;
  return { disk: pass.disk, cwd, isInLoop, isUnordered: isInLoop || isInPipeline };
}

const UNKNOWN_EDIT: Touch = { kind: 'edit', path: UNKNOWN };

type FileTouch = Extract<Touch, { path: unknown }>;

/** Where the source of a copy may land. */
function destinationsOf(copy: Copy, from: string, to: string, disk: LineDisk): string[] {
  // `cp -r a/. b` and `cp -r a/.. b` both fill b itself.
  const name = posix.basename(from);
  const inside = name === '.' || name === '..' ? to : childOf(to, name);
  if (copy.into !== undefined) return [copy.into ? inside : to];
  if (disk.isSurelyFolder(to)) return [inside];
  return disk.mayBeFolder(to) || to.endsWith('/') ? [to, inside] : [to];
}

/** One path that a copy writes, and the path that it comes from. */
interface Arrival {
  source: string;
  path: string;
  isLink: boolean;
}

function noteArrival({ source, path, isLink }: Arrival, { tree }: Copy, name: CopyName, disk: LineDisk): void {
  if (tree && statOf(path)?.isDirectory()) disk.changeMode(path);
  if (isLink) disk.makeLink(path, name);
  else disk.make(path, tree ? disk.kindOf(source) : 'file', name);
}

/** A link at the path may be followed, or be replaced itself. */
function arrivalTouches({ path, isLink }: Arrival, { replaces }: Copy): Touch[] {
  const written: Touch = { kind: 'edit', path: { value: path } };
  const mayReplace = replaces || isLink || statOf(path)?.isSymbolicLink();
  return mayReplace ? [written, { ...written, keepLink: true }] : [written];
}

function applyCopy(copy: Copy, { disk, cwd, isInLoop, isUnordered }: Site): Touch[] {
  const from = disk.join(cwd, copy.from.value);
  const to = disk.join(cwd, copy.path.value);
  if (from === undefined || to === undefined) return [UNKNOWN_EDIT];
  const name = copyName(from, to);
  const soleCopy = isInLoop ? undefined : name;
  const destinations = destinationsOf(copy, from, to, disk);
  if (disk.meetsNewLink(from, { soleCopy, tree: copy.tree })) return [UNKNOWN_EDIT];
  if (destinations.some((path) => disk.meetsNewLink(path, { soleCopy, tree: true }))) return [UNKNOWN_EDIT];
  if (isUnordered && copy.tree && disk.mayBeFilledUnordered(from)) return [UNKNOWN_EDIT];

  if (copy.moves) disk.move(from);
  const contents = copy.tree ? [...disk.contentsOf(from)] : [['', false] as const];
  if (isUnordered && contents.length > 1) for (const path of destinations) disk.fillUnordered(path);
  const arrivals = destinations.flatMap((destination) =>
    contents.map(([rest, isLink]): Arrival => ({ source: from + rest, path: destination + rest, isLink })),
  );
  for (const arrival of arrivals) noteArrival(arrival, copy, name, disk);
  return arrivals.flatMap((arrival) => arrivalTouches(arrival, copy));
}

/** Once the line changes an ignore file, we no longer know what it hides or brings back. */
function filterAfterChanges(filter: SearchFilter, { changedNames }: LineDisk): SearchFilter {
  const isChanged = [...IGNORE_FILES, '.git'].some((name) => changedNames.has(name));
  return isChanged ? { ...filter, obeyIgnoreFiles: false, skipHidden: false } : filter;
}

function applyFileTouch(touch: FileTouch, { disk, cwd }: Site): Touch[] {
  const tree = touch.kind === 'search' && !!touch.filter.followLinks;
  const value = disk.locate(cwd, touch.path.value, { tree });
  const isInput = touch.path.value === '-' && (touch.kind === 'read' || touch.kind === 'search');
  if (isInput && !(value && disk.mayExist(value))) return [];
  if (touch.kind === 'remove') disk.remove(value);
  if (touch.kind === 'edit' && value && !value.startsWith('/dev/')) disk.make(value, 'anything', 'not a copy');
  const located = { ...touch, path: { value } };
  return [located.kind === 'search' ? { ...located, filter: filterAfterChanges(located.filter, disk) } : located];
}

/** Tells the disk what an effect makes and removes, and returns what it touches, with absolute paths. */
export function applyEffect(effect: Effect, site: Site): Touch[] {
  switch (effect.kind) {
    case 'host':
    case 'hazard':
      return [effect];
    case 'copy':
      return applyCopy(effect, site);
    case 'link': {
      const path = site.disk.join(site.cwd, effect.path.value);
      if (path) site.disk.makeLink(path, 'not a copy');
      return [];
    }
    default:
      return applyFileTouch(effect, site);
  }
}
