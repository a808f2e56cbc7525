import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, posix, resolve } from 'node:path';
import { childOf, statOf } from '../../base/files.js';

export interface FoundRepository {
  /** The top of its working tree. Absent when there is no repository, or none yet. */
  top?: string;
  /** The files that could make git run a command there, whether or not they exist. */
  obeyed: string[];
}

/** Where git keeps a repository. The two differ only in a linked worktree. */
export interface GitFolders {
  /** Holds HEAD and the index. */
  own: string;
  /** Holds the objects, branches, config and hooks. */
  shared: string;
}

/** `git status` and `git diff` run this hook when they refresh the index. */
const INDEX_HOOK = 'post-index-change';

export function fileTextOf(file: string): string {
  return statOf(file)?.isFile() ? readFileSync(file, 'utf8') : '';
}

function pathFrom(folder: string, path: string): string {
  return isAbsolute(path) ? path : childOf(folder, path);
}

/** The values of a key in a config file, in whatever section. */
function settingsIn(config: string, key: string): string[] {
  const lines = config.matchAll(new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n]+)`, 'gim'));
  return [...lines].map(([, value = '']) => value.trim());
}

function isTop(folder: string): boolean {
  const dotGit = childOf(folder, '.git');
  return !!(statOf(childOf(dotGit, 'HEAD')) || statOf(dotGit)?.isFile());
}

function gitFoldersAt(top: string): GitFolders {
  const dotGit = childOf(top, '.git');
  // For a linked worktree or a submodule, `.git` is a file that points to the repository.
  const pointer = /^gitdir: (.*)/.exec(fileTextOf(dotGit))?.[1]?.trim();
  const own = pointer ? pathFrom(top, pointer) : dotGit;
  return { own, shared: pathFrom(own, fileTextOf(childOf(own, 'commondir')).trim() || '.') };
}

function obeyedAt(top: string, mayExist: (path: string) => boolean): string[] {
  const dotGit = childOf(top, '.git');
  const { own, shared } = gitFoldersAt(top);
  const config = fileTextOf(childOf(shared, 'config'));
  const included = settingsIn(config, 'path').map((path) => pathFrom(shared, path));
  const hookFolders = [childOf(shared, 'hooks'), ...settingsIn(config, 'hooksPath').map((path) => pathFrom(top, path))];
  const hooks = hookFolders.map((folder) => childOf(folder, INDEX_HOOK)).filter(mayExist);
  const redirect = own === dotGit ? childOf(own, 'commondir') : dotGit;
  return [redirect, childOf(shared, 'config'), ...included, ...hooks];
}

/** The repository that git would use in a folder. It takes any folder with a HEAD for one, which we cannot make out. */
export function findRepository(start: string, mayExist: (path: string) => boolean): FoundRepository | 'unclear' {
  const obeyed: string[] = [];
  for (let folder = start; ; folder = posix.dirname(folder)) {
    if (mayExist(childOf(folder, '.git'))) obeyed.push(...obeyedAt(folder, mayExist));
    if (isTop(folder)) return { top: folder, obeyed };
    if (mayExist(childOf(folder, 'HEAD'))) return 'unclear';
    if (folder.lastIndexOf('/') <= 0) return { obeyed };
  }
}

/** Whether another user owns a part of the repository that git checks. Windows does not tell. */
export function isForeignRepository(top: string): boolean {
  const user = process.geteuid?.();
  const dotGit = childOf(top, '.git');
  return user !== undefined && [top, dotGit, gitFoldersAt(top).own].some((path) => statOf(path)?.uid !== user);
}

/** The top of the repository that holds a folder, as the disk is now. */
export function topOf(folder: string): string | undefined {
  const found = findRepository(folder, (path) => !!statOf(path));
  return found === 'unclear' ? undefined : found.top;
}

function foldersUpToTop(folder: string): string[] | undefined {
  if (isTop(folder)) return [folder];
  const above = dirname(folder) === folder ? undefined : foldersUpToTop(dirname(folder));
  return above && [folder, ...above];
}

/** The workspace and the folders above it, up to the top of its repository. Agents look for their files in all of them. */
export function checkoutFolders(workspace: string): string[] {
  return foldersUpToTop(workspace) ?? [workspace];
}

export function checkoutTop(workspace: string): string {
  return checkoutFolders(workspace).at(-1) ?? workspace;
}

export function gitFoldersOf(workspace: string): GitFolders {
  const { own, shared } = gitFoldersAt(checkoutTop(workspace));
  return { own: resolve(own), shared: resolve(shared) };
}
