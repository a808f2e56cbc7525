import { posix } from 'node:path';
import { childOf, statOf } from '../../../base/files.js';
import type { SearchFilter } from '../../call.js';
import { IGNORE_FILES } from '../../disk/ignore-files.js';
import { UNKNOWN } from '../arg.js';
import type { Copy, Effect, Touch } from '../behaviour.js';
import type { LineDisk } from '../line-disk.js';

/** Where an effect happens. */
export interface Site {
  disk: LineDisk;
  cwd: string | undefined;
  /** Tells one command of the line from the others. */
  command: string;
}

type FileTouch = Extract<Touch, { path: unknown }>;

/** Where the source of a copy may land. */
function destinationsOf(copy: Copy, from: string, to: string, disk: LineDisk): string[] {
  // `cp -r a/. b` and `cp -r a/.. b` both fill b itself.
  const name = posix.basename(from);
  const inside = name === '.' || name === '..' ? to : childOf(to, name);
  if (copy.into !== undefined) return [copy.into ? inside : to];
  const real = disk.paths.real(to) ?? to;
  const isFolder = !!statOf(real)?.isDirectory();
  const isCertain = !disk.newFolders.has(real) && !disk.mayRemove(to);
  if (isFolder && isCertain) return [inside];
  return isCertain && !to.endsWith('/') ? [to] : [to, inside];
}

/** One path that a copy writes, and the path that it comes from. */
interface Arrival {
  source: string;
  path: string;
  isLink: boolean;
}

function noteArrival({ source, path, isLink }: Arrival, { tree }: Copy, { disk, command }: Site): void {
  if (tree && statOf(path)?.isDirectory()) disk.changeMode(path);
  if (isLink) disk.makeLink(path, command);
  else disk.make(path, { isFile: !tree || !!statOf(source)?.isFile() });
}

/** A link at the path may be followed, or be replaced itself. */
function arrivalTouches({ path, isLink }: Arrival, { replaces }: Copy): Touch[] {
  const written: Touch = { kind: 'edit', path: { value: path } };
  const mayReplace = replaces || isLink || statOf(path)?.isSymbolicLink();
  return mayReplace ? [written, { ...written, keepLink: true }] : [written];
}

function applyCopy(copy: Copy, site: Site): Touch[] {
  const { disk, cwd, command } = site;
  const from = disk.locate(cwd, copy.from.value, { command, tree: copy.tree });
  const to = disk.locate(cwd, copy.path.value, { command, tree: true });
  if (from === undefined || to === undefined) return [{ kind: 'edit', path: UNKNOWN }];
  if (copy.moves) disk.move(from);
  const contents = copy.tree ? [...disk.contentsOf(from)] : [['', false] as const];
  const arrivals = destinationsOf(copy, from, to, disk).flatMap((destination) =>
    contents.map(([rest, isLink]): Arrival => ({ source: from + rest, path: destination + rest, isLink })),
  );
  for (const arrival of arrivals) noteArrival(arrival, copy, site);
  return arrivals.flatMap((arrival) => arrivalTouches(arrival, copy));
}

/** Once the line changes an ignore file, we no longer know what it hides or brings back. */
function filterAfterChanges(filter: SearchFilter, { changedNames }: LineDisk): SearchFilter {
  const isChanged = [...IGNORE_FILES, '.git'].some((name) => changedNames.has(name));
  return isChanged ? { ...filter, obeyIgnoreFiles: false, skipHidden: false } : filter;
}

function applyFileTouch(touch: FileTouch, { disk, cwd, command }: Site): Touch[] {
  const tree = touch.kind === 'search' && !!touch.filter.followLinks;
  const value = disk.locate(cwd, touch.path.value, { command, tree });
  const isInput = touch.path.value === '-' && (touch.kind === 'read' || touch.kind === 'search');
  if (isInput && !(value && disk.mayExist(value))) return [];
  if (touch.kind === 'remove') disk.remove(value);
  if (touch.kind === 'edit' && value && !value.startsWith('/dev/')) disk.make(value);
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
      if (path) site.disk.makeLink(path, site.command);
      return [];
    }
    default:
      return applyFileTouch(effect, site);
  }
}
