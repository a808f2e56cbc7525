import { isUndecodable } from '../../../base/files.js';
import { isSlowGlob, type NameTest } from '../../grammar/glob.js';
import { unmask } from './masks.js';

export const MAX_EXPANSIONS = 10_000;
const MAX_GLOB_LENGTH = 4096;
/** Classes and ranges of other characters depend on the locale. */
const PLAIN_BRACKETS = /\[[!^]?-?(?:\w-\w|[\w.\uf72e])+-?\]/g;

export interface Listing {
  /** The names that a folder may hold. It is given as the word spells it. Undefined when the folder is not known. */
  namesIn(folder: string, glob: string): string[] | undefined;
  mayExist(path: string): boolean;
}

/** Whether masked text has a wildcard. In bash, `[]a]` is one too. */
export function isGlob(masked: string): boolean {
  return /[*?]/.test(masked) || (masked.lastIndexOf(']') > masked.indexOf('[') + 1 && masked.includes('['));
}

/** A wildcard, a set of plain brackets or any other character, as a regular expression. */
function expressionOf(piece: string): string {
  if (piece.startsWith('*')) return '.*';
  if (piece === '?') return '.';
  if (piece.startsWith('[')) return unmask(piece).replace('[!', '[^');
  return unmask(piece).replace(/\W/, '\\$&');
}

/** Tests a name as bash does. To picomatch, `[id]` would also match a folder that is called so. */
function nameTest(masked: string): NameTest {
  const expression = new RegExp(`^${masked.replace(/\*+|\[[^\]]+\]|./gs, expressionOf)}$`, 's');
  return (name) => expression.test(name);
}

/** The names in a folder that one name of a glob matches. Undefined when that is not certain. */
function matchesIn(folder: string, masked: string, listing: Listing): string[] | undefined {
  const names = listing.namesIn(folder, unmask(masked));
  // Whether `?` and brackets take a byte or a letter depends on the locale.
  const countsLetters = /[?[]/.test(masked);
  if (!names || names.some((name) => isUndecodable(name) || (countsLetters && /\P{ASCII}/u.test(name)))) {
    return undefined;
  }
  const matches = nameTest(masked);
  if (!unmask(masked).startsWith('.')) return names.filter((name) => !name.startsWith('.') && matches(name));
  // In dash, and in bash before 5.2, `.*` also gives the folder itself and its parent.
  return ['.', '..'].some(matches) ? undefined : names.filter(matches);
}

function extend(folders: string[], masked: string, listing: Listing): string[] | undefined {
  if (!isGlob(masked)) return folders.map((folder) => folder + unmask(masked));
  const paths: string[] = [];
  for (const folder of folders) {
    const names = matchesIn(folder, masked, listing);
    if (!names || paths.length + names.length > MAX_EXPANSIONS) return undefined;
    for (const name of names) paths.push(folder + name);
  }
  return paths;
}

/** To bash, `[z-an]` is `[n]`. In a regular expression it is an error. */
function hasBackwardRange(brackets: string): boolean {
  return [...brackets.matchAll(/(\w)-(\w)/g)].some(([, from = '', to = '']) => from > to);
}

function isPlainGlob(masked: string): boolean {
  const rest = masked.replace(PLAIN_BRACKETS, (brackets) => (hasBackwardRange(brackets) ? brackets : ''));
  const hasOddBrackets = rest.includes('[');
  // `*/../a` would show the names of a folder that its results do not lie in.
  const climbsBack = /[*?\]].*\/\.\.(\/|$)/s.test(unmask(masked));
  return masked.length <= MAX_GLOB_LENGTH && !isSlowGlob(masked) && !hasOddBrackets && !climbsBack;
}

/** The paths that a glob may give, in no certain order. Undefined when they cannot be known. */
export function expandGlob(masked: string, listing: Listing): string[] | undefined {
  if (!isPlainGlob(masked)) return undefined;
  const names = masked.split('/');
  let paths: string[] | undefined = [''];
  for (const [at, name] of names.entries()) {
    const folders: string[] = at === 0 ? paths : paths.map((path) => `${path}/`);
    paths = extend(folders, name, listing);
    if (!paths) return undefined;
  }
  return (isGlob(names.at(-1) ?? '') ? paths : paths.filter(listing.mayExist)).sort();
}
