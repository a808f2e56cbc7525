import type { SearchFilter } from '../../call.js';
import { STEERS_SEARCHES } from '../../disk/ignore-files.js';
import type { Effect, Touch } from '../behaviour.js';
import type { LineDisk } from '../line-disk.js';
import { applyCopy, UNPLACED_LINK } from './copy.js';
import { noteLink, noteMade, noteRemoved } from './notes.js';
import type { Site } from './site.js';

type FileTouch = Extract<Touch, { path: unknown }>;

/** Once the line changes an ignore file, we no longer know what it hides or brings back. */
function filterAfterChanges(filter: SearchFilter, { changes }: LineDisk): SearchFilter {
  const isChanged = STEERS_SEARCHES.some((name) => changes.names.has(name));
  return isChanged ? { ...filter, obeyIgnoreFiles: false, skipHidden: false } : filter;
}

function applyFileTouch(touch: FileTouch, site: Site): Touch[] {
  const { disk, cwd } = site;
  // The links that such a search follows could lead it to any link that the line makes.
  const mayMeetNewLink = touch.kind === 'search' && touch.filter.followLinks && disk.changes.links.size > 0;
  const value = mayMeetNewLink ? undefined : disk.locate(cwd, touch.path.value);
  // `-` is standard input, though some programs open a file of that name if there is one.
  const isInput = touch.path.value === '-' && (touch.kind === 'read' || touch.kind === 'search');
  if (isInput && !(value && disk.mayExist(value))) return [];
  if (touch.kind === 'remove') noteRemoved(value, site);
  if (touch.kind === 'edit' && value && !value.startsWith('/dev/')) noteMade(value, 'anything', 'not a copy', site);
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
      if (path === undefined) return [UNPLACED_LINK];
      noteLink(path, 'not a copy', site);
      return [];
    }
    default:
      return applyFileTouch(effect, site);
  }
}
