/** Turns what a command does at a path into changes, and tells the disk. */
import { posix } from 'node:path';
import { statOf } from '../../../base/files.js';
import type { Change, Kind, Maker } from '../line-changes.js';
import type { Site } from './site.js';

function note(change: Change, { disk, isUnordered }: Site): boolean {
  return disk.note(change, isUnordered);
}

/** Once a path is known to be made, so are the folders above it. */
function noteMadeWithFolders(real: string, kind: Kind, site: Site): void {
  const folder = posix.dirname(real);
  if (folder === real) return;
  const isNew = note({ kind: 'made', path: real, as: kind }, site);
  if (!isNew) return;
  note({ kind: 'name', name: posix.basename(real) }, site);
  noteMadeWithFolders(folder, 'anything', site);
}

/** After `rm link; mkdir link`, the disk no longer tells where a path through it leads. That is as good as a new link. */
function noteReplacedLinks(path: string, maker: Maker, site: Site): void {
  const { disk } = site;
  const links = disk.paths.wayTo(path).filter((passed) => statOf(passed)?.isSymbolicLink());
  for (const link of links) if (disk.mayRemove(link)) note({ kind: 'link', path: link, maker }, site);
}

/** The path, and each folder on its way, may come to exist. */
export function noteMade(path: string, kind: Kind, maker: Maker, site: Site): void {
  const { paths, changes } = site.disk;
  const real = paths.real(path);
  if (real) noteMadeWithFolders(real, kind, site);
  if (changes.removed.size > 0) noteReplacedLinks(path, maker, site);
}

export function noteLink(path: string, maker: Maker, site: Site): void {
  noteMade(path, 'anything', maker, site);
  const real = site.disk.paths.real(path, false);
  if (real) note({ kind: 'link', path: real, maker }, site);
}

export function noteRemoved(path: string | undefined, site: Site): void {
  note({ kind: 'removed', path: path && site.disk.paths.real(path, false) }, site);
  if (path) note({ kind: 'name', name: posix.basename(path) }, site);
}

export function noteMoved(path: string, site: Site): void {
  const { paths, changes } = site.disk;
  const real = paths.real(path, false);
  const isSurelyFile = real && statOf(real)?.isFile() && !changes.madeKindOf(real);
  if (real && !isSurelyFile) note({ kind: 'moved', path: real }, site);
}

export function noteNewMode(folder: string, site: Site): void {
  note({ kind: 'new-mode', path: site.disk.paths.real(folder) ?? folder }, site);
}
