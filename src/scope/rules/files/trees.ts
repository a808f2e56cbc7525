import { posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isUndecodable, statOf } from '../../../base/files.js';
import { MAX_WALK, walk } from '../../../base/walk.js';
import type { SearchFilter } from '../../call.js';
import { userMayBringBackFiles } from '../../disk/git-settings.js';
import { byNameAlone, includingByName, type SearchTest, searchTest } from '../../disk/search-filter.js';
import { isBeyondApproval, type Need, refused } from '../need.js';
import type { FileOptions, FileRules } from './files.js';
import type { Obstacle } from './obstacles.js';
import { shownPath } from './path-fix.js';
import { sensitiveBeneath } from './sensitive.js';

type Cover = Pick<FileOptions, 'coveredBy'>;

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
  const beneath = sensitiveBeneath(root, files.paths);
  const opened = beneath.filter((path) => searchTest(root, filter)(path, isFolder(path)));
  return opened.flatMap((path) => stopping([files.weighReal('read', path, cover)], path, files));
}

/** One search through one folder. */
interface Search {
  filter: SearchFilter;
  reaches: SearchTest;
  cover: Cover;
}

/** What a search needs at an obstacle, and the folder that it goes on in, if the obstacle is a link to one. */
interface Encounter {
  needs: Need[];
  leadsTo?: string;
}

const PASSED_BY: Encounter = { needs: [] };

function meetLink(link: string, { reaches, cover }: Search, files: FileRules): Encounter {
  const target = files.paths.real(link);
  const leadsTo = isFolder(target) ? target : undefined;
  if (!reaches(link, !!leadsTo)) return PASSED_BY;
  return { needs: stopping(files.weighPath('read', link, { ...cover, whole: true }), link, files), leadsTo };
}

function meet({ kind, path }: Obstacle, search: Search, files: FileRules): Encounter {
  switch (kind) {
    case 'denied file':
      return search.reaches(path, false) ? { needs: deniedFile(path, files) } : PASSED_BY;
    case 'link':
      return search.filter.followLinks ? meetLink(path, search, files) : PASSED_BY;
    case 'undecodable name':
      return search.reaches(posix.dirname(path), true) ? { needs: [refused('read', UNDECODABLE)] } : PASSED_BY;
  }
}

function* encountersIn(root: string, search: Search, files: FileRules): Iterable<Encounter> {
  for (const obstacles of files.findObstacles(root, (folder) => search.reaches(folder, true))) {
    files.deadline.check();
    for (const obstacle of obstacles) yield meet(obstacle, search, files);
  }
}

function* needsBeneath(start: string, atStart: SearchFilter, cover: Cover, files: FileRules): Iterable<Need> {
  const roots = new Set([start]);
  for (const root of roots) {
    const filter = root === start ? atStart : byNameAlone(atStart);
    yield* sensitiveFiles(files, root, filter, cover);
    // Then no obstacle can stop the search, and no link adds a root.
    if (files.rules.read.denyPatterns.length === 0 && !filter.followLinks) return;
    for (const { needs, leadsTo } of encountersIn(root, { filter, reaches: searchTest(root, filter), cover }, files)) {
      // The outer loop comes to this root too, once however many links lead there.
      if (leadsTo) roots.add(leadsTo);
      yield* needs;
    }
  }
}

function onThisDisk(filter: SearchFilter, { paths }: FileRules): SearchFilter {
  return {
    ...filter,
    runsIn: filter.runsIn && paths.real(filter.runsIn),
    skipHidden: filter.skipHidden && !userMayBringBackFiles(paths),
  };
}

/** A content search needs `read` of its root, and must open no denied or sensitive file. */
export function weighSearch(files: FileRules, path: string, filter: SearchFilter, cover: Cover = {}): Need[] {
  const root = files.paths.real(path);
  if (filter.widensToFolder && !isFolder(root ?? path)) {
    return weighSearch(files, posix.dirname(path), { ...filter, widensToFolder: false }, cover);
  }
  const needs = files.weighPath('read', path, { ...cover, whole: true });
  if (!root || !isFolder(root) || needs.some(isBeyondApproval)) return needs;
  const passesLink = files.paths.normal(path) !== root;
  const sure = onThisDisk(filter, files);
  for (const need of needsBeneath(root, passesLink ? includingByName(sure) : sure, cover, files)) {
    needs.push(need);
    if (isBeyondApproval(need)) break;
  }
  return needs;
}

/** Lists the workspace while the agent starts, with pauses for the guard, so that its first search is decided at once. */
export async function prepareSearches(files: FileRules, stopping: AbortSignal): Promise<void> {
  if (files.rules.read.denyPatterns.length === 0) return;
  const { workspace } = files.paths;
  const reaches = searchTest(workspace, { skipHidden: true, obeyIgnoreFiles: true });
  for (const _ of files.findObstacles(workspace, (folder) => reaches(folder, true))) {
    await nextTurn();
    if (stopping.aborted) return;
  }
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
