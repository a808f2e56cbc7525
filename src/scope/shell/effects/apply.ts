import type { SearchFilter } from '../../call.js';
import { IGNORE_FILES } from '../../disk/ignore-files.js';
import type { Effect, Touch } from '../behaviour.js';
import type { LineDisk } from '../line-disk.js';
import { applyCopy, UNPLACED_LINK } from './copy.js';
import type { Site } from './site.js';

type FileTouch = Extract<Touch, { path: unknown }>;

/** Once the line changes an ignore file, we no longer know what it hides or brings back. */
function filterAfterChanges(filter: SearchFilter, { changedNames }: LineDisk): SearchFilter {
  const isChanged = [...IGNORE_FILES, '.git'].some((name) => changedNames.has(name));
  return isChanged ? { ...filter, obeyIgnoreFiles: false, skipHidden: false } : filter;
}

function applyFileTouch(touch: FileTouch, { disk, cwd }: Site): Touch[] {
  const tree = touch.kind === 'search' && !!touch.filter.followLinks;
  const value = disk.locate(cwd, touch.path.value, { tree });
  // `-` is standard input, though some programs open a file of that name if there is one.
  const isInput = touch.path.value === '-' && (touch.kind === 'read' || touch.kind === 'search');
  if (isInput && !(value && disk.mayExist(value))) return [];
  if (touch.kind === 'remove') disk.remove(value);
  if (touch.kind === 'edit' && value && !value.startsWith('/dev/')) disk.make(value, 'anything', 'not a copy');
  const located = { ...touch, path: { value } };
  return [located.kind === 'search' ? { ...located, filter: filterAfterChanges(located.filter, disk) } : located];
}

function applyByKind(effect: Effect, site: Site): Touch[] {
  switch (effect.kind) {
    case 'host':
    case 'hazard':
      return [effect];
    case 'copy':
      return applyCopy(effect, site);
    case 'link': {
      const path = site.disk.join(site.cwd, effect.path.value);
      if (path === undefined) return [UNPLACED_LINK];
      site.disk.makeLink(path, 'not a copy');
      return [];
    }
    default:
      return applyFileTouch(effect, site);
  }
}

/** Tells the disk what an effect makes and removes, and returns what it touches, with absolute paths. */
export function applyEffect(effect: Effect, site: Site): Touch[] {
  const { disk, isUnordered } = site;
  const notesBefore = disk.notes;
  const touches = applyByKind(effect, site);
  if (isUnordered && disk.notes > notesBefore) disk.isUnsettled = true;
  return touches;
}
