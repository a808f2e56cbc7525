import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { childOf, statOf } from '../../base/files.js';

export interface FoundRepository {
  /** The top of its working tree. Absent when there is no repository, or none yet. */
  top?: string;
  /** The files that could make git run a command there, whether or not they exist. */
  obeyed: string[];
}

/** `git status` and `git diff` run this hook when they refresh the index. */
const INDEX_HOOK = 'post-index-change';

function textOf(file: string): string {
  return statOf(file)?.isFile() ? readFileSync(file, 'utf8') : '';
}

function pathFrom(folder: string, path: string): string {
  return /^([a-z]:)?[\\/]/i.test(path) ? path : childOf(folder, path);
}

/** The values of a key in a config file, in whatever section. */
function settingsIn(config: string, key: string): string[] {
  const lines = config.matchAll(new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n]+)`, 'gim'));
  return [...lines].map(([, value = '']) => value.trim());
}

function obeyedAt(top: string, mayExist: (path: string) => boolean): string[] {
  const dotGit = childOf(top, '.git');
  // For a linked worktree or a submodule, `.git` is a file that points to the repository.
  const pointer = /^gitdir: (.*)/.exec(textOf(dotGit))?.[1]?.trim();
  const own = pointer ? pathFrom(top, pointer) : dotGit;
  const shared = pathFrom(own, textOf(childOf(own, 'commondir')).trim() || '.');
  const config = textOf(childOf(shared, 'config'));
  const included = settingsIn(config, 'path').map((path) => pathFrom(shared, path));
  const hookFolders = [childOf(shared, 'hooks'), ...settingsIn(config, 'hooksPath').map((path) => pathFrom(top, path))];
  const hooks = hookFolders.map((folder) => childOf(folder, INDEX_HOOK)).filter(mayExist);
  return [pointer ? dotGit : childOf(own, 'commondir'), childOf(shared, 'config'), ...included, ...hooks];
}

/** The repository that git would use in a folder. It takes any folder with a HEAD for one, which we cannot make out. */
export function findRepository(start: string, mayExist: (path: string) => boolean): FoundRepository | 'unclear' {
  const obeyed: string[] = [];
  for (let folder = start; ; folder = posix.dirname(folder)) {
    const dotGit = childOf(folder, '.git');
    if (mayExist(dotGit)) obeyed.push(...obeyedAt(folder, mayExist));
    if (statOf(childOf(dotGit, 'HEAD')) || statOf(dotGit)?.isFile()) return { top: folder, obeyed };
    if (mayExist(childOf(folder, 'HEAD'))) return 'unclear';
    if (folder.lastIndexOf('/') <= 0) return { obeyed };
  }
}

/** The top of the repository that holds a folder, as the disk is now. */
export function topOf(folder: string): string | undefined {
  const found = findRepository(folder, (path) => !!statOf(path));
  return found === 'unclear' ? undefined : found.top;
}
