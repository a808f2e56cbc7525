import type { Dirent } from 'node:fs';
import { childOf, entriesOf } from './files.js';

export const MAX_WALK = 500_000;

/**
 * Visits what lies beneath a folder, following no link. `visit` says whether to go into a folder, pass over it, or stop.
 * Returns false when there are more than MAX_WALK entries.
 */
export function walk(root: string, visit: (path: string, entry: Dirent) => 'enter' | 'skip' | 'stop'): boolean {
  const folders = [root];
  let seen = 0;
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    for (const entry of entriesOf(folder)) {
      if (++seen > MAX_WALK) return false;
      const path = childOf(folder, entry.name);
      const next = visit(path, entry);
      if (next === 'stop') return true;
      if (next === 'enter' && entry.isDirectory()) folders.push(path);
    }
  }
  return true;
}
