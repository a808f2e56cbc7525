import { nearestFolder, statOf } from '../../../base/files.js';
import type { Paths } from '../../disk/paths.js';
import { createTrackedFinder, type FindTracked } from '../../disk/tracked.js';
import { protectedNames } from '../../grammar/protected.js';
import { type CategoryRules, rulesFor, type Scope } from '../../grammar/scope.js';
import type { Place } from '../../place.js';
import { createDeadline, type Deadline } from '../deadline.js';
import { approving, denying, type Fix, type Need, refused, weigh } from '../need.js';
import { createObstacleFinder, type FindObstacles } from './obstacles.js';
import { type Access, denyingPath, pathFix, shownPath } from './path-fix.js';
import { compilePathPattern, firstMatching, type PathPattern } from './path-pattern.js';
import { sensitiveAt } from './sensitive.js';
import { type Zones, zonesOf } from './zones.js';

export interface FileOptions {
  /**
   * A `shell-exec` entry approves the access, so only a deny pattern or a sealed path stops it. One for the `program`
   * does not reach a sensitive file, as one that spells the file's `name` does.
   */
  coveredBy?: 'program' | 'name';
  /** Everything beneath the path is accessed too. */
  whole?: boolean;
  /** A link at the end of the path is itself the target, as for `rm`. */
  keepLink?: boolean;
}

export interface FileRules {
  paths: Paths;
  zones: Zones;
  rules: Record<Access, CategoryRules>;
  readImplied: boolean;
  /** The existing folders outside the workspace that hold what approved patterns name, for an agent that has to be told. */
  outsideFolders(access: Access): string[];
  /** What the scope says of a joined path, wherever it leads. */
  weighPath(access: Access, path: string, options?: FileOptions): Need[];
  /** The same, for a path that is already resolved. */
  weighReal(access: Access, path: string, options?: FileOptions): Need;
  /** The deny pattern that covers a path as it is spelled, if one does. */
  denyPatternFor(access: Access, path: string): string | undefined;
  findObstacles: FindObstacles;
  /** The tracked files that a deny pattern keeps from being read. */
  findDeniedInGit: FindTracked;
  deadline: Deadline;
}

/** The names in a path that a pattern has to spell, and why. */
interface Guard {
  names: string[];
  reason: string;
  /** The entry that would refuse it on purpose. */
  fix: Fix;
}

function compile(entries: Scope['approve'], list: 'approve' | 'deny', paths: Paths): Map<string, PathPattern> {
  const patterns = entries.flatMap(({ category, pattern }) =>
    pattern && /^(read|edit)$/.test(category) ? pattern : [],
  );
  return new Map(patterns.map((pattern) => [pattern, compilePathPattern(paths, pattern, list)]));
}

function guardOn(access: Access, path: string, paths: Paths): Guard | undefined {
  if (access === 'read') {
    const sensitive = sensitiveAt(path, paths);
    if (!sensitive) return undefined;
    const reason = `${sensitive.reason}, so only a pattern that spells it covers it`;
    return { names: [sensitive.name], reason, fix: denying(access, sensitive.glob) };
  }
  const names = protectedNames(shownPath(path, paths));
  if (names.length === 0) return undefined;
  const reason = `${names[0]} is protected: only a pattern that spells that name covers it`;
  return { names, reason, fix: denyingPath(access, path, paths) };
}

function sealedNeed(path: string, paths: Paths): Need {
  const need = refused(
    'edit',
    `${shownPath(path, paths)} belongs to scopegate or to the runner, and is never writable`,
  );
  // Outside the workspace, a sealed path has another name in each run.
  return paths.beneath(paths.workspace, path) ? { ...need, fix: denyingPath('edit', path, paths) } : need;
}

export function createFileRules(scope: Scope, place: Place, paths: Paths): FileRules {
  const zones = zonesOf(place, paths);
  // Compiled before the agent starts, so that no link it makes can move a pattern.
  const patterns = {
    approve: compile([...scope.approve, ...scope.require], 'approve', paths),
    deny: compile(scope.deny, 'deny', paths),
  };
  const basesOf = (pattern: string): string[] => patterns.approve.get(pattern)?.bases ?? [];

  const read = rulesFor(scope, 'read');
  const isNarrowed = read.approvePatterns.flatMap(basesOf).some(zones.inWorkspace);
  const isStated = read.bareApproved || read.bareDenied || isNarrowed;
  const readImplied = !scope.generic && scope.approve.length > 0 && !isStated;
  const rules = { read: { ...read, bareApproved: read.bareApproved || readImplied }, edit: rulesFor(scope, 'edit') };
  const isWithinBare = { read: zones.inCheckout, edit: zones.inWorkspace };

  function fixFor(access: Access, path: string, whole: boolean): Fix | undefined {
    // With no list yet, a pattern inside the workspace would switch off the implied `read`.
    const needsBareRead = access === 'read' && scope.approve.length === 0 && zones.inCheckout(path);
    return needsBareRead ? approving('read') : pathFix(access, path, whole, paths, zones);
  }

  function weighByEntries(access: Access, path: string, { coveredBy, whole = false }: FileOptions): Need {
    const guard = guardOn(access, path, paths);
    const isScratch = !guard && rules.edit.bareApproved && zones.isScratch(path);
    const isCovered = guard && access === 'read' ? coveredBy === 'name' : !!coveredBy;
    const demands = { approve: { whole, spelled: guard?.names }, deny: {} };
    const need = weigh(rules[access], {
      matches: (pattern, list) => !!patterns[list].get(pattern)?.matches(path, demands[list]),
      isCovered: isCovered || isScratch,
      isBeyondBare: !!guard || !(isScratch || isWithinBare[access](path)),
      fix: () => guard?.fix ?? fixFor(access, path, whole),
    });
    // A scratch file is not the work that a required `edit` asks for.
    if (isScratch) return { ...need, meets: need.meets?.filter((entry) => entry !== access) };
    if (need.standing !== 'unlisted' || need.fix?.list === 'approve') return need;
    return {
      ...need,
      reason: guard?.reason ?? `${shownPath(path, paths)} is private, or holds the home folder or the workspace`,
    };
  }

  function weighReal(access: Access, path: string, options: FileOptions = {}): Need {
    const isFree = zones.inTemp(path) || zones.isAgentsOwn(path, access);
    if (isFree || (access === 'read' && zones.isAlwaysReadable(path)))
      return { category: access, standing: 'approved' };
    if (access === 'edit' && zones.isSealed(path, !!options.whole)) return sealedNeed(path, paths);
    return weighByEntries(access, path, options);
  }

  const denialsOf = (access: Access): Map<string, PathPattern> =>
    new Map([...patterns.deny].filter(([text]) => rules[access].denyPatterns.includes(text)));
  const firstDenying = { read: firstMatching(denialsOf('read'), paths), edit: firstMatching(denialsOf('edit'), paths) };

  function denyPatternFor(access: Access, path: string): string | undefined {
    const pattern = firstDenying[access](path);
    return pattern === undefined || zones.inTemp(path) ? undefined : pattern;
  }

  function weighPath(access: Access, path: string, options: FileOptions = {}): Need[] {
    const typed = paths.normal(path);
    const isNullDevice = path === '/dev/null' || (paths.windows && /\/nul$/i.test(typed));
    if (isNullDevice && !(access === 'edit' && options.keepLink)) return [];
    // After a link, `..` leads one way for the kernel and another for a tool that tidies the path first.
    const forms = path.includes('..') ? [path, typed] : [path];
    const targets = new Set(forms.map((form) => paths.real(form, !options.keepLink)));
    const needs = [...targets].map((target) => {
      if (target === undefined) return refused(access, 'where the path leads cannot be known');
      return weighReal(access, target, { ...options, whole: options.whole && !statOf(target)?.isFile() });
    });
    const pattern = denyPatternFor(access, typed);
    if (pattern === undefined) return needs;
    return [{ category: access, standing: 'denied', entry: rules[access].entryFor(pattern) }, ...needs];
  }

  function outsideFolders(access: Access): string[] {
    const bases = rules[access].approvePatterns.flatMap(basesOf);
    const checkout = access === 'read' && rules.read.bareApproved ? [paths.checkout] : [];
    const outside = [...checkout, ...bases].filter((base) => !zones.inWorkspace(base));
    return [...new Set(outside.map((base) => nearestFolder(paths.real(base) ?? base)))];
  }

  const isReadDenied = (file: string): boolean => denyPatternFor('read', file) !== undefined;
  return {
    paths,
    zones,
    rules,
    readImplied,
    outsideFolders,
    weighPath,
    weighReal,
    denyPatternFor,
    findObstacles: createObstacleFinder(isReadDenied),
    findDeniedInGit: createTrackedFinder(isReadDenied),
    deadline: createDeadline(),
  };
}
