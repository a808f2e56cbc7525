import { nearestFolder, statOf } from '../../../base/files.js';
import type { Paths } from '../../disk/paths.js';
import { createTrackedFinder, type FindTracked } from '../../disk/tracked.js';
import type { Entry } from '../../grammar/entry.js';
import { type CategoryRules, rulesFor, type Scope } from '../../grammar/scope.js';
import type { Place } from '../../place.js';
import { createDeadline, type Deadline } from '../deadline.js';
import { approving, type Fix, type Need, refused, type Subject, weigh } from '../need.js';
import { createObstacleFinder, type FindObstacles } from './obstacles.js';
import { type Access, denyingPath, pathFix, shownPath, whyNoApproval } from './path-fix.js';
import { compilePathPattern, firstMatching, type PathPattern } from './path-pattern.js';
import { restrictionOn } from './restriction.js';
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

type Patterns = Record<'approve' | 'deny', Map<string, PathPattern>>;

/** A scope's `read` and `edit` entries, in their place on the disk. */
interface FileScope extends Pick<FileRules, 'paths' | 'zones' | 'rules' | 'denyPatternFor'> {
  /** Each by its text. Those of the require list are under `approve`. */
  patterns: Patterns;
  /** False in an audit with no approve-categories. */
  hasApprovals: boolean;
}

function compile(entries: Entry[], list: 'approve' | 'deny', paths: Paths): Map<string, PathPattern> {
  const patterns = entries.flatMap(({ category, pattern }) =>
    pattern && /^(read|edit)$/.test(category) ? pattern : [],
  );
  return new Map(patterns.map((pattern) => [pattern, compilePathPattern(paths, pattern, list)]));
}

function approvedBases({ approvePatterns }: CategoryRules, patterns: Patterns): string[] {
  return approvePatterns.flatMap((pattern) => patterns.approve.get(pattern)?.bases ?? []);
}

/** `read` needs no entry, unless the scope lists it bare or narrows it to a part of the workspace. */
function isReadImplied(scope: Scope, patterns: Patterns, zones: Zones): boolean {
  if (scope.generic || scope.approve.length === 0) return false;
  const read = rulesFor(scope, 'read');
  const isNarrowed = approvedBases(read, patterns).some(zones.inWorkspace);
  return !(read.bareApproved || read.bareDenied || isNarrowed);
}

function createDenyLookup({
  rules,
  patterns,
  paths,
  zones,
}: Omit<FileScope, 'denyPatternFor' | 'hasApprovals'>): FileRules['denyPatternFor'] {
  const denialsOf = (access: Access): Map<string, PathPattern> =>
    new Map([...patterns.deny].filter(([text]) => rules[access].denyPatterns.includes(text)));
  const firstDenying = { read: firstMatching(denialsOf('read'), paths), edit: firstMatching(denialsOf('edit'), paths) };
  return (access, path) => {
    const pattern = firstDenying[access](path);
    // The agent can always use its own TMPDIR, whatever a file there is called.
    return pattern === undefined || zones.inTemp(path) ? undefined : pattern;
  };
}

function sealedNeed(path: string, paths: Paths): Need {
  const need = refused(
    'edit',
    `${shownPath(path, paths)} belongs to scopegate or to the runner, and is never writable`,
  );
  // Outside the workspace, a sealed path has another name in each run.
  return paths.beneath(paths.workspace, path) ? { ...need, fix: denyingPath('edit', path, paths) } : need;
}

function fixFor(
  { hasApprovals, paths, zones }: FileScope,
  access: Access,
  path: string,
  whole: boolean,
): Fix | undefined {
  // With no list yet, a pattern inside the workspace would switch off the implied `read`.
  const needsBareRead = access === 'read' && !hasApprovals && zones.inCheckout(path);
  return needsBareRead ? approving('read') : pathFix(access, path, whole, paths, zones);
}

/** What approves a path when no pattern does. */
type Fallback = Pick<Subject, 'isCovered' | 'isBeyondBare'>;

/** No bare category reaches it. A sensitive file takes a command's entry that spells it, and a protected one any. */
function fallbackIfRestricted(access: Access, { coveredBy }: FileOptions): Fallback {
  return { isCovered: access === 'read' ? coveredBy === 'name' : !!coveredBy, isBeyondBare: true };
}

function fallbackFor({ rules, zones }: FileScope, access: Access, path: string, { coveredBy }: FileOptions): Fallback {
  // Bare `edit` also lets the agent write and read new files in /tmp.
  if (rules.edit.bareApproved && zones.isScratch(path)) return { isCovered: true, isBeyondBare: false };
  const isInBareZone = access === 'read' ? zones.inCheckout(path) : zones.inWorkspace(path);
  return { isCovered: !!coveredBy, isBeyondBare: !isInBareZone };
}

/** A scratch file is not the work that a required bare `edit` or `read` asks for. */
function withoutScratchWork(need: Need, access: Access, path: string, zones: Zones): Need {
  if (!need.meets?.some(({ entry }) => entry === access) || !zones.isScratch(path)) return need;
  return { ...need, meets: need.meets.filter(({ entry }) => entry !== access) };
}

function weighByEntries(files: FileScope, access: Access, path: string, options: FileOptions): Need {
  const { rules, patterns, paths, zones } = files;
  const { whole = false } = options;
  const restriction = restrictionOn(access, path, paths);
  const fallback = restriction ? fallbackIfRestricted(access, options) : fallbackFor(files, access, path, options);
  // To approve, a pattern must cover all that is accessed and spell each restricted name. To deny, any match will do.
  const demands = { approve: { whole, spelled: restriction?.names }, deny: {} };
  const weighed = weigh(rules[access], {
    matches: (pattern, list) => !!patterns[list].get(pattern)?.matches(path, demands[list]),
    isCovered: fallback.isCovered,
    isBeyondBare: fallback.isBeyondBare,
    fix: () => restriction?.fix ?? fixFor(files, access, path, whole),
  });
  const need = withoutScratchWork(weighed, access, path, zones);
  if (need.standing !== 'unlisted' || need.fix?.list === 'approve') return need;
  const reason = restriction?.reason ?? whyNoApproval(path, paths);
  return { ...need, reason };
}

function needsNoEntry(zones: Zones, access: Access, path: string): boolean {
  return zones.inTemp(path) || zones.isAgentsOwn(path, access) || (access === 'read' && zones.isAlwaysReadable(path));
}

function weighReal(files: FileScope, access: Access, path: string, options: FileOptions): Need {
  const { zones, paths } = files;
  if (needsNoEntry(zones, access, path)) return { category: access, standing: 'approved' };
  if (access === 'edit' && zones.isSealed(path, !!options.whole)) return sealedNeed(path, paths);
  return weighByEntries(files, access, path, options);
}

function weighPath(files: FileScope, access: Access, path: string, options: FileOptions): Need[] {
  const { paths, rules } = files;
  const typed = paths.normal(path);
  const isNullDevice = path === '/dev/null' || (paths.windows && /\/nul$/i.test(typed));
  const replacesPath = access === 'edit' && options.keepLink;
  if (isNullDevice && !replacesPath) return [];
  // After a link, `..` leads one way for the kernel and another for a tool that tidies the path first.
  const forKernel = paths.real(path, !options.keepLink);
  const forTool = path.includes('..') ? paths.real(typed, !options.keepLink) : forKernel;
  const targets = forTool === forKernel ? [forKernel] : [forKernel, forTool];
  const needs = targets.map((target) => {
    if (target === undefined) return refused(access, 'where the path leads cannot be known');
    return weighReal(files, access, target, { ...options, whole: options.whole && !statOf(target)?.isFile() });
  });
  // A link with a denied name is denied, wherever it leads.
  const pattern = files.denyPatternFor(access, typed);
  if (pattern === undefined) return needs;
  return [{ category: access, standing: 'denied', entry: rules[access].entryFor(pattern) }, ...needs];
}

function outsideFolders({ rules, patterns, paths, zones }: FileScope, access: Access): string[] {
  const checkout = access === 'read' && rules.read.bareApproved ? [paths.checkout] : [];
  const outside = [...checkout, ...approvedBases(rules[access], patterns)].filter((base) => !zones.inWorkspace(base));
  return [...new Set(outside.map((base) => nearestFolder(paths.real(base) ?? base)))];
}

export function createFileRules(scope: Scope, place: Place, paths: Paths): FileRules {
  const zones = zonesOf(place, paths);
  // Compiled before the agent starts, so that no link it makes can move a pattern.
  const patterns = {
    approve: compile([...scope.approve, ...scope.require], 'approve', paths),
    deny: compile(scope.deny, 'deny', paths),
  };
  const readImplied = isReadImplied(scope, patterns, zones);
  const read = rulesFor(scope, 'read');
  const rules = { read: { ...read, bareApproved: read.bareApproved || readImplied }, edit: rulesFor(scope, 'edit') };
  const denyPatternFor = createDenyLookup({ rules, patterns, paths, zones });
  const files: FileScope = { paths, zones, rules, patterns, denyPatternFor, hasApprovals: scope.approve.length > 0 };
  const isReadDenied = (file: string): boolean => denyPatternFor('read', file) !== undefined;
  return {
    paths,
    zones,
    rules,
    readImplied,
    denyPatternFor,
    outsideFolders: (access) => outsideFolders(files, access),
    weighPath: (access, path, options = {}) => weighPath(files, access, path, options),
    weighReal: (access, path, options = {}) => weighReal(files, access, path, options),
    findObstacles: createObstacleFinder(isReadDenied),
    findDeniedInGit: createTrackedFinder(isReadDenied),
    deadline: createDeadline(),
  };
}
