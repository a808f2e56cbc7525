import { isUndecodable, statOf } from '../../../base/files.js';
import { MAX_WALK, walk } from '../../../base/walk.js';
import { isBeyondApproval, type Need, refused } from '../need.js';
import type { FileOptions, FileRules } from './files.js';
import { shownPath } from './path-fix.js';

export type Cover = Pick<FileOptions, 'coveredBy'>;

const TOO_LARGE = `the folder holds more than ${MAX_WALK} entries to check`;
export const UNDECODABLE = 'a name in the folder is not UTF-8, so what lies there cannot be checked';

export function isFolder(path: string | undefined): boolean {
  return !!path && !!statOf(path)?.isDirectory();
}

/** The needs that stop a search from opening one file, each saying so. */
export function stopping(needs: Need[], file: string, { paths }: FileRules): Need[] {
  const reason = `it would open ${shownPath(file, paths)}; narrow the search to leave that file out`;
  return needs.flatMap((need) => (need.standing === 'approved' ? [] : { ...need, reason }));
}

export function deniedFile(file: string, files: FileRules): Need[] {
  const pattern = files.denyPatternFor('read', file);
  if (pattern === undefined) return [];
  return stopping([{ category: 'read', standing: 'denied', entry: files.rules.read.entryFor(pattern) }], file, files);
}

/** Showing what git has beneath a path needs `read` of it, and no denied file may be tracked there. */
export function weighHistory(files: FileRules, top: string, path: string, cover: Cover): Need[] {
  const { paths } = files;
  // git goes by the path's spelling, whatever links the work tree has by now.
  const typed = paths.normal(path);
  const roots = [...new Set([typed, paths.real(path) ?? typed])];
  const inRepository =
    paths.beneath(top, typed) === undefined
      ? []
      : [files.weighReal('read', typed, { ...cover, whole: !statOf(typed)?.isFile() })];
  const needs = [...files.weighPath('read', path, { ...cover, whole: true }), ...inRepository];
  if (files.rules.read.denyPatterns.length === 0 || needs.some(isBeyondApproval)) return needs;
  const tracked = files.deadline.once(top, () => files.findDeniedInGit(top, files.deadline.millisecondsLeft));
  if (!tracked) return [...needs, refused('read', 'git could not list its files, so a deny pattern could apply')];
  const isShown = (file: string): boolean => roots.some((root) => paths.beneath(root, file) !== undefined);
  const denied = tracked.find(isShown);
  if (!denied) return needs;
  const reason = `it could show ${shownPath(denied, paths)}; name the other paths, with no wildcard, after --`;
  return [...needs, ...deniedFile(denied, files).map((need) => ({ ...need, reason }))];
}

/** Removing or moving a folder is an edit of everything in it. */
export function weighRemoval(files: FileRules, path: string, cover: Cover): Need[] {
  const root = files.paths.real(path, false);
  const needs = files.weighPath('edit', path, { ...cover, keepLink: true, whole: isFolder(root) });
  if (!root || !isFolder(root) || needs.some(isBeyondApproval)) return needs;
  const hasDenyPatterns = files.rules.edit.denyPatterns.length > 0;
  const isWhole = walk(root, (file, entry) => {
    files.deadline.check();
    // Installed packages ship stray agent config, which nothing loads from there.
    const own = file.includes('/node_modules/') ? ({ coveredBy: 'program' } as const) : cover;
    const need = isUndecodable(entry.name) ? refused('edit', UNDECODABLE) : files.weighReal('edit', file, own);
    // The entry for the folder would cover a file that is merely unlisted.
    if (isBeyondApproval(need)) {
      needs.push({ ...need, reason: need.reason ?? `it would remove ${shownPath(file, files.paths)}` });
      return 'stop';
    }
    return entry.name === 'node_modules' && !hasDenyPatterns ? 'skip' : 'enter';
  });
  return isWhole ? needs : [...needs, refused('edit', TOO_LARGE)];
}
