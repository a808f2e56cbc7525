import { expand } from 'brace-expansion';
import picomatch from 'picomatch';
import { InputError } from '../../base/input-error.js';

const MAX_ALTERNATIVES = 256;
/** Matching one name takes time to the power of this number. */
const MAX_INNER_STARS = 3;
export const MAX_NAME_LENGTH = 255;

export type NameTest = (name: string) => boolean;

export function hasWildcard(text: string): boolean {
  return /[*?]|\[[^\]]/.test(text);
}

export function isSlowGlob(glob: string): boolean {
  return glob.split('/').some((name) => (name.match(/\*+(?=[^*])/g)?.length ?? 0) > MAX_INNER_STARS);
}

/** Expands `{a,b}`. Undefined when that gives more than `max` results. */
export function expandBraces(text: string, max = MAX_ALTERNATIVES): string[] | undefined {
  if (!text.includes('{')) return [text];
  if (text.length > 4096) return undefined;
  const results = expand(text, { max: max + 1 });
  return results.length > max ? undefined : results;
}

export function checkGlob(glob: string): string {
  const alternatives = expandBraces(glob);
  if (glob.startsWith('!')) throw new InputError('a glob cannot be negated. Put the path in deny-categories.');
  if (/^\$|[\r\n]/.test(glob)) throw new InputError('expected one path or glob, with no variable in it.');
  if (glob.length > 4096) throw new InputError('a glob is at most 4096 characters long.');
  if (!alternatives) throw new InputError(`its braces give more than ${MAX_ALTERNATIVES} globs.`);
  if (alternatives.some((one) => /\*\*\s|\*[,，;]|\*\.\w+[,，;]/.test(one))) {
    throw new InputError('an entry holds one glob. Write an entry for each, or use braces: {a,b}.');
  }
  if (alternatives.some(isSlowGlob)) {
    throw new InputError(`a name may have at most ${MAX_INNER_STARS} "*" before its end.`);
  }
  return glob;
}

/** Tests one file name. Only `*`, `?` and `[...]` are special, so that `app/(auth)` means what it says. */
export function nameTest(glob: string): NameTest {
  if (!hasWildcard(glob)) return (name) => name === glob;
  // picomatch 4.0.7 merges a run of backslashes, and never returns when a glob ends in four.
  const spelled = glob.replace(/\\./gs, (pair) => (pair === '\\\\' ? '\\x5c' : pair));
  const plain = spelled.replace(/\*+/g, '*').replace(/\\.|\[[^\]]+\]|[()|+"{}[]/gs, (piece) => {
    return piece.length > 1 ? piece : `\\${piece}`;
  });
  const options = { dot: true, posix: true, noextglob: true, nonegate: true, fastpaths: false, windows: false };
  const expression = picomatch.makeRe(plain, { ...options, flags: 's' });
  return (name) => name === glob || (name.length <= MAX_NAME_LENGTH && expression.test(name));
}

/** Splits a glob's names at each `**`. */
function stretchesOf(names: string[]): NameTest[][] {
  const stretches: NameTest[][] = [[]];
  for (const name of names) {
    if (name === '**') stretches.push([]);
    else stretches.at(-1)?.push(nameTest(name));
  }
  return stretches;
}

function matchesAt(stretch: NameTest[], path: string[], start: number): boolean {
  return start + stretch.length <= path.length && stretch.every((test, at) => test(path[start + at] ?? ''));
}

/** Tests a path, name by name. Each stretch between two `**` takes its first match, so the time grows with the depth alone. */
export function pathTest(names: string[]): (path: string[]) => boolean {
  const [first = [], ...middle] = stretchesOf(names);
  const last = middle.pop();
  return (path) => {
    if (!matchesAt(first, path, 0)) return false;
    if (!last) return path.length === first.length;
    let at = first.length;
    for (const stretch of middle) {
      while (at <= path.length && !matchesAt(stretch, path, at)) at++;
      at += stretch.length;
    }
    return path.length - last.length >= at && matchesAt(last, path, path.length - last.length);
  };
}
