import type { Env } from '../base/env.js';
import { leadsToFile } from '../base/files.js';
import type { Action } from '../scope/call.js';
import { hostOf } from '../scope/grammar/host.js';
import { rulesFor, type Scope } from '../scope/grammar/scope.js';
import type { Place } from '../scope/place.js';
import { compilePathPattern } from '../scope/rules/files/path-pattern.js';
import { credentialStores, linkTargetsIn } from '../scope/rules/files/sensitive.js';
import { grantsOf } from '../scope/rules/grants.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { existing, isWithin } from './disk/paths.js';

/** What commands may do. Every path is absolute and has its links resolved. */
export interface SandboxGrants {
  workspace: string;
  home: string;
  writesWorkspace: boolean;
  /** Commits, branches and the index are kept. Git's config and hooks never are, unless `edit` names them. */
  writesRepository: boolean;
  /** New names in /tmp are real. */
  writesSharedTemp: boolean;
  /** Where the approved `edit` patterns start: the part of each before its first wildcard. */
  editBases: string[];
  /** The same for the `edit` patterns of the deny list. */
  deniedEditBases: string[];
  /** The same for its `read` patterns. */
  deniedReadBases: string[];
  /** Never writable, whatever the scope says. */
  sealed: string[];
  /** What the agent's step itself is writing, so that a change there is no command's. */
  outputs: string[];
  /** The credential stores that no pattern names. */
  credentials: string[];
  /** Where commands cannot reach the job's GitHub host, they do not get the checkout's token either. */
  reachesGitHub: boolean;
  mayConnect(host: string): boolean;
  /** With `whole`, all that lies beneath the path must be covered too. */
  mayEdit(path: string, whole?: boolean): boolean;
  isReadDenied(path: string): boolean;
}

/** The folders of the run itself. */
export interface RunFolders {
  /** Holds the agent's settings and the guard's token. Commands find it empty, but for the paths below. */
  root: string;
  /** Such as TMPDIR. */
  writable: string[];
  readable: string[];
}

/** Patterns such as `git diff *` and `gh issue view *` never move a branch. */
const LOOKS_ONLY =
  /^(git (status|diff|log|show|blame|grep|ls-files|rev-parse|describe|shortlog)|gh (issue|api|run|pr (view|diff|list|comment|review|checks)))( |$)/;

function approvesCommits(scope: Scope): boolean {
  const { bareApproved, approvePatterns } = rulesFor(scope, 'shell-exec');
  return (
    bareApproved || approvePatterns.some((pattern) => /(^|[ /])(git|gh)\b/.test(pattern) && !LOOKS_ONLY.test(pattern))
  );
}

/** The sandbox asks the same matcher as the guard does, so a scope means one thing inside a program and outside. */
export function sandboxGrantsOf(matcher: Matcher, place: Place, env: Env): SandboxGrants {
  const { scope, files } = matcher;
  const { workspace, home } = files.paths;
  const { writesWorkspace, writesSharedTemp } = grantsOf(matcher, []).files;
  const basesOf = (patterns: string[], list: 'approve' | 'deny'): string[] =>
    patterns.flatMap((pattern) => compilePathPattern(files.paths, pattern, list).bases);
  const mayConnect = (host: string): boolean =>
    matcher.rule({ tool: 'shell', actions: [connectionTo(host)] }).standing === 'approved';
  const readBases = basesOf([...files.rules.read.approvePatterns, ...files.rules.edit.approvePatterns], 'approve');
  const isReadable = (store: string): boolean =>
    readBases.some((base) => isWithin(store, base)) || files.weighReal('read', store).standing === 'approved';
  const stores = credentialStores(files.paths).filter((store) => !isReadable(store));
  // Hiding a store alone would leave these readable.
  const linkedFiles = existing(stores.flatMap((store) => linkTargetsIn(store, files.paths))).filter(leadsToFile);
  return {
    workspace,
    home,
    writesWorkspace,
    writesRepository: approvesCommits(scope),
    writesSharedTemp,
    editBases: basesOf(files.rules.edit.approvePatterns, 'approve'),
    deniedEditBases: basesOf(files.rules.edit.denyPatterns, 'deny'),
    deniedReadBases: basesOf(files.rules.read.denyPatterns, 'deny'),
    sealed: existing(place.sealed ?? []),
    outputs: place.outputs ?? [],
    credentials: [...stores, ...linkedFiles.filter((file) => !isReadable(file))],
    reachesGitHub: mayConnect(hostOf(env.GITHUB_SERVER_URL ?? '') ?? 'github.com'),
    mayConnect,
    mayEdit: (path, whole) => files.weighReal('edit', path, { whole }).standing === 'approved',
    isReadDenied: (path) => files.denyPatternFor('read', path) !== undefined,
  };
}

/** A connection, as the matcher rules on it. */
export function connectionTo(host: string): Action {
  return { kind: 'fetch', url: host };
}
