import { copyFile, mkdir, readFile, readlink, rename, rm, symlink } from 'node:fs/promises';
import { dirname } from 'node:path';
import { statOf, upFrom } from '../../base/files.js';
import type { Layer } from './mounts.js';
import { isPlainFolder, unlock, visitTree } from './paths.js';

/** Something that a command did in a layer, and that has not reached the real disk. */
export interface Write {
  path: string;
  /** Where it is kept. */
  stored: string;
  kind: 'file' | 'link' | 'folder' | 'removal';
}

interface Typed {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
  isCharacterDevice(): boolean;
}

function kindOf(entry: Typed): Write['kind'] | undefined {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  if (entry.isSymbolicLink()) return 'link';
  // This is how an overlay marks a name as removed.
  return entry.isCharacterDevice() ? 'removal' : undefined;
}

/** All that was written in a layer. A folder comes before what it holds. */
export async function writesIn({ path, store, placeholders }: Layer, signal: AbortSignal): Promise<Write[]> {
  unlock(store);
  const stat = statOf(store);
  // The store of a single file starts with its times at zero. See `makeStore`.
  if (!stat?.isDirectory()) return stat?.mtimeMs === 0 ? [] : [{ path, stored: store, kind: 'file' }];
  const writes: Write[] = [];
  await visitTree(store, signal, (stored, entry) => {
    const written = path + stored.slice(store.length);
    const kind = kindOf(entry);
    unlock(stored);
    if (kind && !placeholders.has(written)) writes.push({ path: written, stored, kind });
    return true;
  });
  return writes;
}

/** Whether the empty file that stood in for the real one was read. Listing a folder reads no file. */
export function wasRead({ store }: Layer): boolean {
  const stat = statOf(store);
  return !!stat?.isFile() && stat.atimeMs !== 0;
}

/** A formatter or a checkout often writes a file again just as it was. */
export async function changesNothing({ path, stored, kind }: Write): Promise<boolean> {
  if (kind !== 'file') return kind === 'folder';
  const [real, written] = [statOf(path), statOf(stored)];
  if (!real?.isFile() || real.size !== written?.size) return false;
  return (await readFile(path)).equals(await readFile(stored));
}

/** Whether the real disk has a link, or a file, in place of a folder on the way to the write. */
export function leadsThroughLink({ path }: Write): boolean {
  const nearest = upFrom(dirname(path)).find((above) => statOf(above)) ?? '/';
  return !isPlainFolder(nearest);
}

/** Carries a write out on the real disk. It throws rather than follow a link, which could lead past what was approved. */
export async function makeReal(write: Write): Promise<void> {
  const { path, stored, kind } = write;
  if (leadsThroughLink(write)) throw new Error(`the way to ${path} leads through a link`);
  await mkdir(dirname(path), { recursive: true });
  const isFolder = statOf(path)?.isDirectory();
  if (kind === 'folder' && isFolder) return;
  if (kind !== 'file' || isFolder) await rm(path, { recursive: true, force: true });
  if (kind === 'folder') await mkdir(path);
  if (kind === 'link') await symlink(await readlink(stored), path);
  if (kind === 'file') {
    // A rename never shows half a file, and does not write through a link. Git passes over names that end in `.lock`.
    const draft = `${path}.${process.pid}.lock`;
    await rm(draft, { force: true });
    await copyFile(stored, draft);
    await rename(draft, path);
  }
}
