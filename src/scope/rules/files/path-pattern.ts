import { posix } from 'node:path';
import { matchesWildcard } from '../../../base/wildcard.js';
import { expandHome, type Paths } from '../../disk/paths.js';
import { expandBraces, hasWildcard, type NameTest, nameTest, pathTest } from '../../grammar/glob.js';

export interface PathPattern {
  /** The folders or files that its leading, wildcard-free names lead to. */
  bases: string[];
  /** With `whole`, the pattern must cover everything beneath the path too. `spelled` are names that it must hold. */
  matches(path: string, options?: { whole?: boolean; spelled?: string[] }): boolean;
  /** A quick test of the names in a folder, which passes at least those that match. It takes them folded. */
  candidatesIn(folder: string): NameTest;
}

/** One way in which a pattern can match: after its braces are expanded, and for each place where it can start. */
interface Alternative {
  /** A name that counts at any depth, and outside the checkout too, has none. */
  base: string | undefined;
  /** The pattern's own names, in lower case. */
  names: string[];
  coversBeneath: boolean;
  test(names: string[]): boolean;
  /** A path can only match if each of these passes one of its names. */
  landmarks: NameTest[];
}

function baseOf(names: string[], paths: Paths): string {
  const isRoot = names.length === 1 && names[0] === '';
  return paths.normal(paths.join(paths.workspace, isRoot ? '/' : names.join('/') || '.'));
}

function landmarksOf(base: string | undefined, globs: string[]): NameTest[] {
  const baseName = base && posix.basename(base);
  const ofGlobs = globs.filter((glob) => glob !== '**').map(nameTest);
  return baseName ? [(name) => name === baseName, ...ofGlobs] : ofGlobs;
}

/** Off Windows a backslash escapes. Before a name or `**` it has nothing to escape, so a deny entry must have meant a slash. */
function withSlashes(glob: string, paths: Paths, list: 'approve' | 'deny'): string {
  if (paths.windows) return glob.replaceAll('\\', '/');
  return list === 'deny' ? glob.replace(/\\(?=\w|\*\*)/g, '/') : glob;
}

function alternativesOf(paths: Paths, glob: string, list: 'approve' | 'deny'): Alternative[] {
  const typed = expandHome(paths, withSlashes(glob, paths, list));
  const names = typed === '/' ? [''] : typed.replace(/\/$/, '').split('/');
  const firstWild = names.some(hasWildcard) ? names.findIndex(hasWildcard) : names.length;
  const base = baseOf(names.slice(0, firstWild), paths);
  const last = names.at(-1) ?? '';
  // `src/*` and `*.md` approve those names alone, but deny whatever lies beneath them too.
  const coversBeneath = list === 'deny' || last === '**' || typed.endsWith('/') || !/[*?]/.test(last);
  const startingAt = (from: string | undefined, rest: string[]): Alternative => ({
    base: from,
    names: names.map((name) => name.toLowerCase()),
    coversBeneath,
    test: pathTest([...rest.map(paths.fold), ...(coversBeneath ? ['**'] : [])]),
    landmarks: landmarksOf(from && paths.fold(from), rest.map(paths.fold)),
  });

  // A link that the checkout holds must not widen an approval. Elsewhere (/tmp on macOS) the link is what was meant.
  const followsBase = list === 'deny' || paths.beneath(paths.checkout, base) === undefined;
  const bases = new Set([base, followsBase ? (paths.real(base) ?? base) : base]);
  const anchored = [...bases].map((from) => startingAt(from, names.slice(firstWild)));
  const isNameAlone = list === 'deny' && names.length === 1 && !/^\.{0,2}$/.test(last);
  if (!isNameAlone) return anchored;
  return [...anchored, startingAt(undefined, ['**', last])];
}

export function compilePathPattern(paths: Paths, glob: string, list: 'approve' | 'deny'): PathPattern {
  const alternatives = (expandBraces(glob) ?? []).flatMap((one) => alternativesOf(paths, one, list));

  function restOf(base: string | undefined, path: string): string | undefined {
    if (base !== undefined) return paths.beneath(base, path);
    // The names of the folders above the workspace are not those of its files.
    return paths.beneath(paths.workspace, path) ?? paths.beneath(paths.checkout, path) ?? path;
  }

  return {
    bases: alternatives.map(({ base }) => base ?? paths.checkout),
    matches: (path, { whole = false, spelled = [] } = {}) =>
      alternatives.some(({ base, names, coversBeneath, test }) => {
        const rest = restOf(base, path);
        if (rest === undefined || (whole && !coversBeneath)) return false;
        const isSpelled = spelled.every((wanted) => names.some((name) => matchesWildcard(wanted, name)));
        return isSpelled && test(paths.fold(rest).split('/').filter(Boolean));
      }),
    candidatesIn(folder) {
      const passed = paths.fold(folder).split('/');
      const missing = alternatives.map(({ landmarks }) => landmarks.filter((landmark) => !passed.some(landmark)));
      return (name) => missing.some((landmarks) => landmarks.every((landmark) => landmark(name)));
    },
  };
}

/** Returns the search for the first pattern that matches a path. It is quick for many paths of one folder in a row. */
export function firstMatching(patterns: Map<string, PathPattern>, paths: Paths): (path: string) => string | undefined {
  let lastFolder: string | undefined;
  let tests: { text: string; pattern: PathPattern; isCandidate: NameTest }[] = [];
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (folder !== lastFolder) {
      tests = [...patterns].map(([text, pattern]) => ({ text, pattern, isCandidate: pattern.candidatesIn(folder) }));
      lastFolder = folder;
    }
    const name = paths.fold(path.slice(folder.length));
    return tests.find(({ pattern, isCandidate }) => isCandidate(name) && pattern.matches(path))?.text;
  };
}
