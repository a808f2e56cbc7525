import { type Arg, GAP, joinArgs, outlineOf, shiftsOthers } from '../../arg.js';
import { type Effect, each } from '../../behaviour.js';
import { isInDoubt, type Parsed } from '../../options.js';
import { type GitPlace, type Operand, operandsOf, revisionsOf } from './operands.js';
import type { Shows } from './subcommands.js';

/** These show files beyond the paths that they are given. */
const WIDENING = ['-L', '--follow'];

function pathsOf(operands: Operand[], kind: 'path' | 'object'): Arg[] {
  return operands.flatMap((operand) => (operand.kind === kind ? operand.path : []));
}

/** The files and folders whose text a subcommand may print. In doubt, that is the whole repository. */
function textRoots(subcommand: string, parsed: Parsed, place: GitPlace): Arg[] {
  const patterns = subcommand === 'grep' && !parsed.has('-e') ? 1 : 0;
  const operands = subcommand === 'cat-file' ? revisionsOf(parsed, place) : operandsOf(parsed, place, patterns);
  const paths = pathsOf(operands, 'path');
  const objects = pathsOf(operands, 'object');
  // `git diff` compares a folder of a commit with the whole work tree.
  const showsObjectsAlone = /^(show|cat-file)$/.test(subcommand);
  const isUnclear = operands.some(({ kind }) => kind === 'unclear') || (objects.length > 0 && !showsObjectsAlone);
  if (isUnclear || isInDoubt(parsed) || parsed.has(...WIDENING)) return [place.top, ...paths];
  // An option such as `--all` adds commits to what `git show` shows.
  const mayAddCommits = subcommand === 'show' && parsed.options.length > 0;
  const hasOnlyObjects = objects.length > 0 && objects.length === operands.length && !mayAddCommits;
  if (paths.length > 0 || hasOnlyObjects) return [...objects, ...paths];
  return [subcommand === 'grep' ? place.folder : place.top];
}

/** `git blame` takes its one path before or after a revision, on either side of `--`, and with no wildcards. */
function blamedFiles(parsed: Parsed, { folder, top }: GitPlace): Arg[] {
  const named = parsed.operands.filter(({ value = '' }) => !/^HEAD([~^]\d*)*$/.test(value));
  return [...named.map((path) => joinArgs(folder, path)), ...(isInDoubt(parsed) || named.length === 0 ? [top] : [])];
}

function namesShown(subcommand: string, parsed: Parsed, place: GitPlace): Effect[] {
  const operands = operandsOf(parsed, place);
  const paths = pathsOf(operands, 'path');
  // Whatever its options say, `git show` prints a file that it is given as an object.
  const mayBeFile = subcommand === 'show' && operands.some(({ kind }) => kind === 'object' || kind === 'unclear');
  if (mayBeFile || isInDoubt(parsed)) return textShown(subcommand, parsed, place);
  const mayLeaveFolder = parsed.operands.some(({ value = ':' }) => /:|\.\.\//.test(value));
  const isNarrowed = paths.length > 0 && !operands.some(({ kind }) => kind === 'unclear');
  return each('read', [...paths, ...(isNarrowed ? [] : [mayLeaveFolder ? place.top : place.folder])]);
}

function textShown(subcommand: string, parsed: Parsed, place: GitPlace): Effect[] {
  const roots = subcommand === 'blame' ? blamedFiles(parsed, place) : textRoots(subcommand, parsed, place);
  const untracked = subcommand === 'grep' && (parsed.has('--untracked') || isInDoubt(parsed)) ? roots : [];
  return [
    ...roots.map((path): Effect => ({ kind: 'history', path, top: place.top.value ?? '' })),
    ...untracked.map((path): Effect => ({ kind: 'search', path, filter: {} })),
  ];
}

/** Beside `-`, which is its input, git can take an option's value for the path that lies outside. */
function mayBeOutside({ value, isRevision }: Arg): boolean {
  if (value === undefined) return !isRevision;
  return value === '-' || /^([a-z]:)?[\\/]|(^|\/)\.\.(\/|$)/i.test(value);
}

/**
 * In a repository that another user owns, as in a container job, git acts as if there were none. It then compares
 * its first two operands, if both are on disk. It prints no revision there, which leaves the text after that.
 */
function comparedIfDistrusted({ operands }: Parsed, { folder, exists }: GitPlace): Arg[] {
  const texts = operands.map(({ value, outline = '' }) => value ?? outline.slice(outline.lastIndexOf(GAP) + 1));
  const paths = texts.filter(Boolean).map((value) => joinArgs(folder, { value }));
  const startsWithTwoPaths = paths.length > 1 && paths.slice(0, 2).every(exists);
  return startsWithTwoPaths ? paths : [];
}

/** Outside a repository, or given a path outside it, `git diff` compares two paths on disk. */
export function comparedOnDisk(parsed: Parsed, place: GitPlace, isInRepository: boolean): Effect[] {
  const isOnDisk = !isInRepository || parsed.has('--no-index') || parsed.operands.some(mayBeOutside);
  const mayBeTwo = parsed.operands.length > 1 || parsed.operands.some(shiftsOthers);
  if (!mayBeTwo) return [];
  const paths = isOnDisk
    ? parsed.operands.map((path) => joinArgs(place.folder, path))
    : comparedIfDistrusted(parsed, place);
  return paths.map((path) => ({ kind: 'search', path, filter: {} }));
}

/** Where `@{push}` names no branch, git 2.39 puts the remote's URL in its error. An outline may have gaps in the word. */
function mayAskForPushRemote({ operands, options }: Parsed): boolean {
  const args = [...operands, ...options.flatMap(({ value }) => value ?? [])];
  return args.map(outlineOf).some((text) => text === undefined || /\{[push*]+\}/i.test(text));
}

/** A URL can hold a token. After `git push -u URL`, it also stands for the name of a branch's remote. */
function showsUrls(subcommand: string, parsed: Parsed): boolean {
  if (mayAskForPushRemote(parsed)) return true;
  if (subcommand === 'remote') return parsed.options.length + parsed.operands.length > 0;
  if (subcommand === 'config') return /\.(url|\w*remote)$/i.test(parsed.operands[0]?.value ?? '');
  return parsed.values('--format').some(({ value }) => value?.includes('remotename'));
}

/** What a subcommand that only looks lets the agent see. */
export function shownBy(subcommand: string, shows: Shows, parsed: Parsed, place: GitPlace): Effect[] {
  const remotes: Effect[] = showsUrls(subcommand, parsed) ? [{ kind: 'remotes', path: place.top }] : [];
  if (shows === 'text') return [...remotes, ...textShown(subcommand, parsed, place)];
  if (shows === 'names') return [...remotes, ...namesShown(subcommand, parsed, place)];
  const isConfig = subcommand === 'remote' || subcommand === 'config';
  const config: Effect = { kind: 'read', path: joinArgs(place.top, { value: '.git/config' }), showsPart: true };
  return [...remotes, ...(isConfig ? [config, ...each('read', [place.top])] : each('read', [place.folder]))];
}
