import { chmodSync, type Dirent, realpathSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { childOf, entriesOf, statOf, upFrom } from '../../base/files.js';

const TURN_MS = 10;

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(childOf(folder, ''));
}

/** Where those of the paths that exist really are. */
export function existing(paths: string[]): string[] {
  const real = paths.flatMap((path) => {
    try {
      return realpathSync.native(path);
    } catch {
      return [];
    }
  });
  return [...new Set(real)];
}

/** Whether this is a folder, with no link on the way to it. */
export function isPlainFolder(path: string): boolean {
  return existing([path])[0] === path && !!statOf(path)?.isDirectory();
}

/** A command can take away its owner's right to list or read what it wrote. */
export function unlock(path: string): void {
  const stat = statOf(path);
  const rights = stat?.isDirectory() ? 0o700 : 0o400;
  if ((stat?.isFile() || stat?.isDirectory()) && (stat.mode & rights) !== rights) chmodSync(path, stat.mode | rights);
}

/** Returns a function to await in a long loop. It lets the guard answer in between, and throws once time is up. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let turnEnd = performance.now() + TURN_MS;
  return async () => {
    if (performance.now() < turnEnd) return;
    await setImmediate();
    signal.throwIfAborted();
    turnEnd = performance.now() + TURN_MS;
  };
}

/** Visits all that lies beneath a folder, following no link. `visit` says whether to go into a folder. */
export async function visitTree(
  root: string,
  signal: AbortSignal,
  visit: (path: string, entry: Dirent) => boolean,
): Promise<void> {
  const pace = pacer(signal);
  const folders = [root];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    for (const entry of entriesOf(folder)) {
      const path = childOf(folder, entry.name);
      if (visit(path, entry) && entry.isDirectory()) folders.push(path);
      await pace();
    }
  }
}

/** Leaves out each path that lies beneath another. */
export function outermost(paths: string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !upFrom(path).some((above) => above !== path && all.has(above)));
}
