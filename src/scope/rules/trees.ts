import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { statOf } from '../../base/files.js';
import { MAX_WALK, walk } from '../../base/walk.js';
import type { SearchFilter } from '../call.js';
import { searchTest } from '../disk/search-filter.js';
import type { FileRules } from './files.js';
import { isBeyondFixing, type Need, refused } from './need.js';

const TOO_LARGE = `the folder holds more than ${MAX_WALK} entries to check`;

function trackedFiles(root: string, pathspecs: string[]): string[] {
  const listing = spawnSync('git', ['-c', 'core.fsmonitor=false', '-C', root, 'ls-files', '-z', '--', ...pathspecs], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return (listing.stdout ?? '').split('\0').flatMap((name) => (name ? posix.join(root, name) : []));
}

/** A content search needs `read` of its root, and must open no denied file. */
export function weighSearch(files: FileRules, path: string, filter: SearchFilter, vouched = false): Need[] {
  if (filter.widensToFolder && !statOf(files.paths.real(path) ?? path)?.isDirectory()) {
    return weighSearch(files, posix.dirname(path), { ...filter, widensToFolder: false }, vouched);
  }
  const needs = files.weighPath('read', path, { vouched, whole: true });
  const start = files.paths.real(path);
  if (!start || needs.some(isBeyondFixing) || (files.rules.read.denyPatterns.length === 0 && !filter.followLinks))
    return needs;

  const check = (file: string, found: Need[]): boolean => {
    const note = `it would open ${files.show(file)}; narrow the search to leave that file out`;
    const stopped = found.filter((need) => need.standing !== 'approved').map((need) => ({ ...need, note }));
    needs.push(...stopped);
    return stopped.some((need) => need.standing === 'denied');
  };
  const isDenied = (file: string): boolean => check(file, [files.weighReal('read', file, { vouched: true })]);
  if (filter.tracked) {
    trackedFiles(start, filter.tracked).some(isDenied);
    return needs;
  }

  const roots = new Set([start]);
  for (const root of roots) {
    const opens = searchTest(root, filter);
    const whole = walk(root, (file, entry) => {
      if (!entry.isSymbolicLink()) {
        if (!opens(file, entry.isDirectory())) return 'skip';
        return !entry.isDirectory() && isDenied(file) ? 'stop' : 'enter';
      }
      if (!filter.followLinks) return 'skip';
      const target = files.paths.real(file);
      const isFolder = !!target && !!statOf(target)?.isDirectory();
      if (!opens(file, isFolder)) return 'skip';
      const found = files.weighPath('read', file, { vouched, whole: true });
      if (target && isFolder && files.rules.read.denyPatterns.length > 0) roots.add(target);
      return check(file, found) ? 'stop' : 'skip';
    });
    if (!whole) return [...needs, refused('read', TOO_LARGE)];
  }
  return needs;
}

/** Removing or moving a folder is an edit of everything in it. */
export function weighRemoval(files: FileRules, path: string, vouched: boolean): Need[] {
  const root = files.paths.real(path, false);
  const isFolder = !!root && !!statOf(root)?.isDirectory();
  const needs = files.weighPath('edit', path, { vouched, keepLink: true, whole: isFolder });
  if (!isFolder || needs.some(isBeyondFixing)) return needs;
  const whole = walk(root, (file, entry) => {
    // Installed packages ship stray agent config, which nothing loads from there.
    const isInstalled = file.includes('/node_modules/');
    const need = files.weighReal('edit', file, { vouched: vouched || isInstalled });
    if (need.standing === 'denied' || (need.standing === 'unlisted' && need.note)) {
      needs.push({ ...need, note: need.note ?? `it would remove ${files.show(file)}` });
      return 'stop';
    }
    return entry.name === 'node_modules' && files.rules.edit.denyPatterns.length === 0 ? 'skip' : 'enter';
  });
  return whole ? needs : [...needs, refused('edit', TOO_LARGE)];
}
