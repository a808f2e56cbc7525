import { readlinkSync } from 'node:fs';
import { childOf, entriesOf, statOf, upFrom } from '../../base/files.js';
import type { Mounted } from './mount-table.js';
import { isWithin } from './paths.js';

/** What commands find at a path. It holds for all beneath it too, up to a deeper cover. The rest is read-only. */
export type Cover = { path: string } & (
  | { kind: 'real' | 'read-only' }
  /** Looks like the real file or folder. Writes work, and are kept aside. */
  | { kind: 'throwaway' }
  /** An empty file or folder. Writes work, and are kept aside. */
  | { kind: 'empty' }
  /** A read-only file of our own. */
  | { kind: 'text'; text: string }
  /** Only in an empty folder. */
  | { kind: 'link'; target: string }
);

/** As root, a command starts with rights in the sandbox that `setpriv` then drops. So what that loads must stay as it is. */
const SYSTEM = /^\/(etc|usr|(usr\/)?(s?bin|lib\w*)(\/[\w-]+-linux-\w+)?)?$/;
/** The sandbox has its own of these, or a read-only one. */
const KERNEL = /^\/(proc|sys|dev)(\/|$)/;
const MAX_COPY_BYTES = 1024 * 1024;

export function isSystemFolder(path: string): boolean {
  return SYSTEM.test(path);
}

export function isKernelPath(path: string): boolean {
  return KERNEL.test(path) && !path.startsWith('/dev/shm/');
}

export function coversOf(kind: 'real' | 'read-only' | 'throwaway' | 'empty', paths: string[]): Cover[] {
  return paths.map((path) => ({ path, kind }));
}

/** The cover that decides what lies at a path. */
export function coverAt(covers: Map<string, Cover>, path: string): Cover | undefined {
  const covered = upFrom(path).find((folder) => covers.has(folder));
  return covered === undefined ? undefined : covers.get(covered);
}

/** The kernel lets no overlay hide a mount. So a folder with one beneath it is rebuilt from its entries. */
function throwawayParts(path: string, mounts: Mounted[]): Cover[] {
  const stat = statOf(path);
  if (!stat) return [];
  if (stat.isSymbolicLink()) return [{ path, kind: 'link', target: readlinkSync(path) }];
  if (stat.isFile()) return [{ path, kind: stat.size > MAX_COPY_BYTES ? 'read-only' : 'throwaway' }];
  if (!stat.isDirectory()) return [];
  if (!mounts.some((mount) => mount.path !== path && isWithin(path, mount.path))) return [{ path, kind: 'throwaway' }];
  const entries = entriesOf(path).flatMap(({ name }) => throwawayParts(childOf(path, name), mounts));
  return [{ path, kind: 'empty' }, ...entries];
}

/** An overlay takes no write beneath a folder of another user's. */
function isThrowawayAlready(covers: Map<string, Cover>, path: string): boolean {
  const above = coverAt(covers, path);
  if (above?.kind !== 'throwaway') return false;
  const between = upFrom(path).filter((folder) => folder.length > above.path.length);
  return between.every((folder) => statOf(folder)?.uid === process.getuid?.());
}

/** The covers that carry out a wanted one, given those that are resolved above it. */
function partsOf(cover: Cover, resolved: Map<string, Cover>, mounts: Mounted[]): Cover[] {
  if (cover.kind !== 'throwaway') return [cover];
  if (isSystemFolder(cover.path) || isThrowawayAlready(resolved, cover.path)) return [];
  return throwawayParts(cover.path, mounts);
}

function outermostFirst(covers: Map<string, Cover>): Map<string, Cover> {
  return new Map([...covers].sort(([a], [b]) => a.length - b.length));
}

/** One cover for each path, outermost first. Of two for the same path, the later one holds. */
export function resolveCovers(wanted: Cover[], mounts: Mounted[]): Map<string, Cover> {
  const latest = new Map(wanted.filter(({ path }) => !isKernelPath(path)).map((cover) => [cover.path, cover]));
  const resolved = new Map<string, Cover>();
  for (const cover of outermostFirst(latest).values()) {
    // Whatever is resolved at or beneath this path is a part of a rebuilt folder, and gives way to what was asked for.
    for (const path of resolved.keys()) {
      if (isWithin(cover.path, path)) resolved.delete(path);
    }
    for (const part of partsOf(cover, resolved, mounts)) resolved.set(part.path, part);
  }
  return outermostFirst(resolved);
}
