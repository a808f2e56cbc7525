import { posix } from 'node:path';
import { childOf } from '../../base/files.js';
import type { SearchFilter } from '../call.js';
import { expandBraces, isSlowGlob, pathTest } from '../grammar/glob.js';
import { createIgnoreTest } from './ignore-files.js';

type PathTest = (names: string[]) => boolean;
export type SearchTest = (path: string, isFolder: boolean) => boolean;

/** The globs that every search tool reads alike. */
const PLAIN_GLOB = /^([\w./*?@+-]|\{[\w./*-]+(,[\w./*-]+)+\})+$/;
/** ripgrep does not tidy a glob, so with an empty name or a `.` it may exclude nothing. */
const UNSURE_EXCLUSION = /\?|\/\/|(^|\/)\.(\/|$)/;
/** `dist`, `.git` or `*.map`. ripgrep reads braces in place, so another choice could expand to a `.` or `**` that it never sees. */
const PLAIN_CHOICE = /^\*?[.-]?\w[\w.-]*$/;
const BRACES = /\{([^{}]*)\}/g;
/** The `.` or `../..` at the start of a path. */
const LEADING_DOTS = /^(\.\.(\/\.\.)*|\.)(?=\/|$)/;
const UNTIDY_PATH = /\/\/|\/\.\.?(\/|$)/;
const ANY_PATH: PathTest = () => true;

function alternativesOf(glob: string): string[] | undefined {
  const isPlain = PLAIN_GLOB.test(glob) && !glob.includes('..') && !/[^/]\*\*|\*\*[^/]/.test(glob);
  const alternatives = isPlain ? expandBraces(glob) : undefined;
  return alternatives?.some(isSlowGlob) ? undefined : alternatives;
}

function namesOf(glob: string): string[] {
  return glob.split('/').filter((name) => name && name !== '.');
}

/** Tools differ on where a glob with a slash is anchored, so an include is tried at every depth and in any case. */
function includeTests(glob: string): PathTest[] {
  const tests = alternativesOf(glob)?.map((one) => pathTest(['**', ...namesOf(one.toLowerCase())]));
  return tests && !glob.includes('?') ? tests : [ANY_PATH];
}

function isSureExclusion(glob: string): boolean {
  const choices = [...glob.matchAll(BRACES)].flatMap(([, list = '']) => list.split(','));
  return !UNSURE_EXCLUSION.test(glob) && choices.every((choice) => PLAIN_CHOICE.test(choice));
}

function excludeTests(glob: string): PathTest[] {
  const isAnchored = /\/./.test(glob);
  const alternatives = isSureExclusion(glob) ? (alternativesOf(glob) ?? []) : [];
  // `a/**`, with or without a last slash, is what lies beneath a, and not a itself.
  const lists = alternatives.map((one) => namesOf(one.replace(/\*\*\/?$/, '*/**'))).filter(({ length }) => length > 0);
  return lists.map((names) => pathTest(isAnchored ? names : ['**', ...names]));
}

/**
 * Whether ripgrep may take a path for another, so that no filter surely holds. To it, a path that ends in a dot has no name.
 * In release 13, `**` stops at a line break. And it cuts its own folder off a path as text: from `/key`, `/keys` is `s`.
 */
function mayBeMisread(path: string, { runsIn }: SearchFilter): boolean {
  const isCutInName = !!runsIn && path.startsWith(runsIn) && !path.startsWith(childOf(runsIn, ''));
  return isCutInName || path.endsWith('.') || path.includes('\n');
}

/** Tests whether a search that has come to a file opens it, or goes into a folder. */
function entryTest(root: string, filter: SearchFilter): SearchTest {
  const include = (filter.include ?? []).flatMap(includeTests);
  const exclude = (filter.exclude ?? []).flatMap(excludeTests);
  const excludeFolders = (filter.excludeFolders ?? []).flatMap(excludeTests);
  const ignoreFilesSay = filter.obeyIgnoreFiles ? createIgnoreTest(root, filter) : undefined;
  return (path, isFolder) => {
    if (mayBeMisread(path, filter)) return true;
    const names = path.slice(childOf(root, '').length).split('/');
    if ((isFolder ? excludeFolders : exclude).some((test) => test(names))) return false;
    // In ripgrep, a glob that includes a file beats both the ignore files and its being hidden.
    if (include.some((test) => test(path.toLowerCase().split('/')))) return true;
    if (include.length > 0 && !isFolder) return false;
    const ignoring = ignoreFilesSay?.(path, isFolder);
    return ignoring ? ignoring === 'included' : !(filter.skipHidden && names.at(-1)?.startsWith('.'));
  };
}

/** ripgrep tests a glob against a path as it is spelled. Where that is not the real path, only the last name is sure. */
export function includingByName(filter: SearchFilter): SearchFilter {
  return { ...filter, include: filter.include?.map((glob) => posix.basename(glob)) };
}

/** The part of a filter that holds whichever way leads to a folder. On another way, other ignore files hold too. */
export function byNameAlone(filter: SearchFilter): SearchFilter {
  const isName = (glob: string): boolean => /^(\*\*\/)?[^/]+\/?$/.test(glob);
  return {
    include: includingByName(filter).include,
    exclude: filter.exclude?.filter(isName),
    excludeFolders: filter.excludeFolders?.filter(isName),
    showsIgnoreFiles: filter.showsIgnoreFiles,
    followLinks: filter.followLinks,
    widensToFolder: filter.widensToFolder,
    runsIn: filter.runsIn,
  };
}

/** What holds of ripgrep's filter for a folder that is typed so. It tidies no path: `a/*` matches all in `a/..`. */
export function asTyped(filter: SearchFilter, folder: string): SearchFilter {
  const [start = ''] = LEADING_DOTS.exec(folder) ?? [];
  if (UNTIDY_PATH.test(folder.slice(start.length))) return byNameAlone(filter);
  return start.startsWith('..') ? includingByName(filter) : filter;
}

/** Tests whether a search from `root` gets as far as a path beneath it, and opens it. In doubt it does. */
export function searchTest(root: string, filter: SearchFilter): SearchTest {
  const opens = entryTest(root, filter);
  const entered = new Map([[root, true]]);
  const isEntered = (folder: string): boolean => {
    const answer = entered.get(folder) ?? reaches(folder, true);
    entered.set(folder, answer);
    return answer;
  };
  const reaches: SearchTest = (path, isFolder) =>
    path.length <= root.length || (isEntered(posix.dirname(path)) && opens(path, isFolder));
  return reaches;
}
