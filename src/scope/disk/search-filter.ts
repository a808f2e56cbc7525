import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { childOf, statOf } from '../../base/files.js';
import type { SearchFilter } from '../call.js';
import { expandBraces, isSlowGlob, pathTest } from '../grammar/glob.js';

export const IGNORE_FILES = ['.gitignore', '.ignore', '.rgignore'];

type PathTest = (names: string[]) => boolean;

/** Undefined when a glob is too large to evaluate; such a filter is taken to exclude nothing. */
function globTests(globs: string[] | undefined, wide: boolean): PathTest[] | undefined {
  const alternatives = (globs ?? []).flatMap((glob) => expandBraces(glob) ?? [undefined]);
  const tests: PathTest[] = [];
  for (const glob of alternatives) {
    if (glob === undefined || isSlowGlob(glob)) return undefined;
    const names = glob.split('/').filter((name) => name && name !== '.');
    // Tools differ on where a glob with a slash is anchored, so an include is tried at every depth.
    const anchored = glob.replace(/\/$/, '').includes('/') && !wide;
    tests.push(pathTest(anchored ? names : ['**', ...names.map((name) => (wide ? name.toLowerCase() : name))]));
  }
  return tests;
}

function isInRepository(folder: string): boolean {
  const parent = posix.dirname(folder);
  return !!statOf(childOf(folder, '.git')) || (parent !== folder && isInRepository(parent));
}

/** Says whether the ignore files above a path exclude it (true), bring it back (false) or say nothing. */
function ignoreFilesTest(root: string): (path: string, isFolder: boolean) => boolean | undefined {
  const files = (isInRepository(root) ? IGNORE_FILES : IGNORE_FILES.slice(1)).toReversed();
  const loaded = new Map<string, Ignore | undefined>();
  const load = (file: string): Ignore | undefined => {
    if (!loaded.has(file)) {
      const lines = statOf(file)?.isFile() ? readFileSync(file, 'utf8').split(/\r?\n/) : undefined;
      loaded.set(file, lines && ignore({ ignorecase: false, allowRelativePaths: true }).add(lines));
    }
    return loaded.get(file);
  };
  return (path, isFolder) => {
    for (const file of files) {
      for (let folder = path; folder.lastIndexOf('/') > 0; ) {
        folder = posix.dirname(folder);
        const rules = load(childOf(folder, file));
        // A root that is itself ignored is searched all the same, since it was named.
        if (!rules || (root.length > folder.length && rules.ignores(`${root.slice(folder.length + 1)}/`))) continue;
        const { ignored, unignored } = rules.test(path.slice(folder.length + 1) + (isFolder ? '/' : ''));
        if (ignored || unignored) return ignored;
      }
    }
    return undefined;
  };
}

/** Tests whether a search from `root` opens a file, or goes into a folder. In doubt it does. */
export function searchTest(root: string, filter: SearchFilter): (path: string, isFolder: boolean) => boolean {
  const include = globTests(filter.include, true) ?? [(): boolean => true];
  const exclude = globTests(filter.exclude, false) ?? [];
  const excludeFolders = globTests(filter.excludeFolders, false) ?? [];
  const isIgnored = filter.obeyIgnoreFiles ? ignoreFilesTest(root) : (): undefined => undefined;
  return (path, isFolder) => {
    const names = path.slice(childOf(root, '').length).split('/');
    if ((isFolder ? excludeFolders : exclude).some((test) => test(names))) return false;
    // In ripgrep, a glob that includes a file beats both the ignore files and its being hidden.
    if (include.some((test) => test(path.toLowerCase().split('/')))) return true;
    if (include.length > 0 && !isFolder) return false;
    const ignored = isIgnored(path, isFolder);
    return ignored === undefined ? !(filter.skipHidden && names.at(-1)?.startsWith('.')) : !ignored;
  };
}
