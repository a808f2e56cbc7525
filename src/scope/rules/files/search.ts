/** What a content search needs, by the files that it would open. */
import { posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { childOf, leadsToFolder, upFrom } from '../../../base/files.js';
import type { SearchFilter } from '../../call.js';
import { userMayBringBackFiles } from '../../disk/git-settings.js';
import { IGNORE_FILES } from '../../disk/ignore-files.js';
import { isLinkNow } from '../../disk/links.js';
import { byNameAlone, includingByName, type SearchTest, searchTest } from '../../disk/search-filter.js';
import { isBeyondApproval, type Need, refused } from '../need.js';
import type { FileRules } from './files.js';
import type { Obstacle } from './obstacles.js';
import { sensitiveBeneath } from './sensitive.js';

import { type Cover, deniedFile, isFolder, stopping, UNDECODABLE } from './trees.js';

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

/** An ignore file that is a link brings in its target, whatever the search leaves out. */
function linkedIgnoreFile(link: string, { cover }: Search, files: FileRules): Need[] {
  return stopping(files.weighPath('read', link, cover), link, files);
}

function ignoreFilesAbove(root: string, search: Search, files: FileRules): Need[] {
  const paths = upFrom(posix.dirname(root)).flatMap((folder) => IGNORE_FILES.map((name) => childOf(folder, name)));
  const links = paths.filter((path) => files.zones.inCheckout(path) && isLinkNow(path));
  return links.flatMap((link) => linkedIgnoreFile(link, search, files));
}

function meetLink(link: string, search: Search, files: FileRules): Encounter {
  const { filter, reaches, cover } = search;
  const isIgnoreFile = IGNORE_FILES.includes(posix.basename(link)) && reaches(posix.dirname(link), true);
  if (isIgnoreFile && !leadsToFolder(link)) return { needs: linkedIgnoreFile(link, search, files) };
  if (!filter.followLinks) return PASSED_BY;
  const target = files.paths.real(link);
  const leadsTo = isFolder(target) ? target : undefined;
  if (!reaches(link, !!leadsTo)) return PASSED_BY;
  return { needs: stopping(files.weighPath('read', link, { ...cover, whole: true }), link, files), leadsTo };
}

function meetUndecodable(path: string, { reaches }: Search): Encounter {
  return reaches(posix.dirname(path), true) ? { needs: [refused('read', UNDECODABLE)] } : PASSED_BY;
}

/** Whether any file but an ignore file could stop a search: one that is denied, or a link that leads out. */
function canFileStop({ followLinks }: SearchFilter, { rules }: FileRules): boolean {
  return rules.read.denyPatterns.length > 0 || !!followLinks;
}

function meet({ kind, path }: Obstacle, search: Search, files: FileRules): Encounter {
  switch (kind) {
    case 'denied file':
      return search.reaches(path, false) ? { needs: deniedFile(path, files) } : PASSED_BY;
    case 'link':
      return meetLink(path, search, files);
    case 'undecodable file':
      return canFileStop(search.filter, files) ? meetUndecodable(path, search) : PASSED_BY;
    case 'undecodable folder':
      return meetUndecodable(path, search);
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
    // A command that the scope covers may read what a link leads to anyway.
    const canIgnoreFileStop = filter.showsIgnoreFiles && !cover.coveredBy;
    if (!canFileStop(filter, files) && !canIgnoreFileStop) return;
    const search = { filter, reaches: searchTest(root, filter), cover };
    yield* ignoreFilesAbove(root, search, files);
    for (const { needs, leadsTo } of encountersIn(root, search, files)) {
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
export async function prepareSearches(files: FileRules, signal: AbortSignal): Promise<void> {
  if (files.rules.read.denyPatterns.length === 0) return;
  const { workspace } = files.paths;
  const reaches = searchTest(workspace, { skipHidden: true, obeyIgnoreFiles: true });
  for (const _ of files.findObstacles(workspace, (folder) => reaches(folder, true))) {
    await nextTurn();
    if (signal.aborted) return;
  }
}
