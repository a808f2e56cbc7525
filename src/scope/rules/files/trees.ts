import type { Dirent } from 'node:fs';
import { posix } from 'node:path';
import { isUndecodable, statOf } from '../../../base/files.js';
import { MAX_WALK, walk } from '../../../base/walk.js';
import type { SearchFilter } from '../../call.js';
import { reaches, type SearchTest, searchTest } from '../../disk/search-filter.js';
import { trackedFiles } from '../../disk/tracked.js';
import { isBeyondApproval, type Need, refused } from '../need.js';
import type { FileOptions, FileRules } from './files.js';
import { shownPath } from './path-fix.js';
import { A_PROCESS_FILE, credentialStores } from './sensitive.js';

type Cover = Pick<FileOptions, 'coveredBy'>;
type Visit = 'enter' | 'skip' | 'stop';

const TOO_LARGE = `the folder holds more than ${MAX_WALK} entries to check`;
const UNDECODABLE = 'a name in the folder is not UTF-8, so what lies there cannot be checked';

function isFolder(path: string | undefined): boolean {
  return !!path && !!statOf(path)?.isDirectory();
}

/** The needs that stop a search from opening one file, each saying so. */
function stopping(needs: Need[], file: string, { paths }: FileRules): Need[] {
  const reason = `it would open ${shownPath(file, paths)}; narrow the search to leave that file out`;
  return needs.flatMap((need) => (need.standing === 'approved' ? [] : { ...need, reason }));
}

function deniedFile(file: string, files: FileRules): Need[] {
  const pattern = files.denyPatternFor('read', file);
  if (pattern === undefined) return [];
  return stopping([{ category: 'read', standing: 'denied', entry: files.rules.read.entryFor(pattern) }], file, files);
}

/** The sensitive files that a search from `root` would open. Their places are known, so this takes no walk. */
function sensitiveFiles(files: FileRules, root: string, filter: SearchFilter, cover: Cover): Need[] {
  const { paths } = files;
  if (!isFolder(root)) return [];
  const beneath = [A_PROCESS_FILE, ...credentialStores(paths)].filter(
    (path) => paths.beneath(root, path) && statOf(path),
  );
  const opens = beneath.length > 0 ? searchTest(root, filter) : (): boolean => false;
  const opened = beneath.filter((path) => reaches(opens, root, path, isFolder(path)));
  return opened.flatMap((path) => stopping([files.weighReal('read', path, cover)], path, files));
}

/** Walks what a search opens, until it meets something that stops it. */
function walkSearch(files: FileRules, start: string, filter: SearchFilter, cover: Cover): Need[] {
  const needs: Need[] = [];
  const roots = new Set([start]);
  const note = (found: Need[], otherwise: Visit): Visit => {
    needs.push(...found);
    return found.some(isBeyondApproval) ? 'stop' : otherwise;
  };
  const followLink = (link: string, opens: SearchTest): Visit => {
    const target = files.paths.real(link);
    if (!opens(link, isFolder(target))) return 'skip';
    if (target && isFolder(target)) roots.add(target);
    return note(stopping(files.weighPath('read', link, { ...cover, whole: true }), link, files), 'skip');
  };

  const visit = (path: string, entry: Dirent, opens: SearchTest): Visit => {
    if (isUndecodable(entry.name)) return note([refused('read', UNDECODABLE)], 'stop');
    if (entry.isDirectory()) return opens(path, true) ? 'enter' : 'skip';
    if (entry.isSymbolicLink()) return filter.followLinks ? followLink(path, opens) : 'skip';
    const denied = deniedFile(path, files);
    return denied.length > 0 && opens(path, false) ? note(denied, 'stop') : 'skip';
  };

  for (const root of roots) {
    const opens = searchTest(root, filter);
    const isWhole = walk(root, (path, entry) => visit(path, entry, opens));
    if (!isWhole) return [...needs, refused('read', TOO_LARGE)];
    needs.push(...(root === start ? [] : sensitiveFiles(files, root, filter, cover)));
    if (needs.some(isBeyondApproval)) break;
  }
  return needs;
}

/** A content search needs `read` of its root, and must open no denied or sensitive file. */
export function weighSearch(files: FileRules, path: string, filter: SearchFilter, cover: Cover = {}): Need[] {
  const root = files.paths.real(path);
  if (filter.widensToFolder && !isFolder(root ?? path)) {
    return weighSearch(files, posix.dirname(path), { ...filter, widensToFolder: false }, cover);
  }
  const needs = files.weighPath('read', path, { ...cover, whole: true });
  if (!root || !isFolder(root) || needs.some(isBeyondApproval)) return needs;
  needs.push(...sensitiveFiles(files, root, filter, cover));
  const mustWalk = (files.rules.read.denyPatterns.length > 0 || filter.followLinks) && !needs.some(isBeyondApproval);
  return mustWalk ? [...needs, ...walkSearch(files, root, filter, cover)] : needs;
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
  const tracked = trackedFiles(top);
  if (!tracked) return [...needs, refused('read', 'git could not list its files, so a deny pattern could apply')];
  const isShown = (file: string): boolean => roots.some((root) => paths.beneath(root, file) !== undefined);
  const denied = tracked.find((file) => isShown(file) && files.denyPatternFor('read', file));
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
    // Installed packages ship stray agent config, which nothing loads from there.
    const own = file.includes('/node_modules/') ? ({ coveredBy: 'program' } as const) : cover;
    const need = isUndecodable(entry.name) ? refused('edit', UNDECODABLE) : files.weighReal('edit', file, own);
    if (need.standing === 'denied' || need.reason) {
      needs.push({ ...need, reason: need.reason ?? `it would remove ${shownPath(file, files.paths)}` });
      return 'stop';
    }
    return entry.name === 'node_modules' && !hasDenyPatterns ? 'skip' : 'enter';
  });
  return isWhole ? needs : [...needs, refused('edit', TOO_LARGE)];
}
