import { posix } from 'node:path';
import { matchesWildcard } from '../../../base/wildcard.js';
import { expandBraces, hasWildcard, nameTest } from '../../../scope/grammar/glob.js';
import { protectedNames } from '../../../scope/grammar/protected.js';

type List = 'approve' | 'deny';

interface Glob {
  /** Where it starts: '' in the workspace, else `/`, `~` or a way up. */
  root: string;
  names: string[];
}

/** Spells out that a folder means all beneath it. */
function globOf(text: string, list: List): Glob {
  const path = posix.normalize(text);
  const root = /^(\/|~(?=\/|$)|(\.\.(\/|$))+)/.exec(path)?.[0] ?? '';
  const names = path
    .slice(root.length)
    .split('/')
    .filter((name) => name && name !== '.');
  const coversBeneath = list === 'deny' || text.endsWith('/') || !/[*?]/.test(names.at(-1) ?? '');
  return { root: root.replace(/(?<=.)\/$/, ''), names: coversBeneath ? [...names, '**'] : names };
}

function nameCovers(wide: string, narrow: string): boolean {
  if (narrow === '**') return false;
  if (wide === narrow || wide === '*') return true;
  if (!hasWildcard(narrow)) return nameTest(wide)(narrow);
  return !/[?[\\]/.test(wide + narrow) && matchesWildcard(wide, narrow);
}

function namesCover(wide: string[], narrow: string[]): boolean {
  /** How many of the narrower names the wider ones so far can have matched. */
  let counts = [0];
  for (const name of wide) {
    const [fewest] = counts;
    if (fewest === undefined) return false;
    counts =
      name === '**'
        ? Array.from({ length: narrow.length - fewest + 1 }, (_, more) => fewest + more)
        : counts
            .filter((count) => count < narrow.length && nameCovers(name, narrow[count] ?? ''))
            .map((count) => count + 1);
  }
  return counts.includes(narrow.length);
}

function isNameAlone(glob: string): boolean {
  return !glob.replace(/\/$/, '').includes('/') && !/^(\.\.?|~)\/?$/.test(glob);
}

function globCovers(category: string, wide: string, narrow: string, list: List): boolean {
  // A denied name with no slash counts at any depth, and outside the workspace too.
  if (list === 'deny' && isNameAlone(wide)) {
    return nameCovers(posix.basename(wide), posix.basename(narrow)) || wide === narrow;
  }
  if (list === 'deny' && isNameAlone(narrow)) return false;
  const spelled = wide.toLowerCase().split('/');
  const reachesProtected =
    list === 'approve' && category === 'edit' && !namesProtectedBy(narrow).every((name) => spelled.includes(name));
  const [wider, narrower] = [globOf(wide, list), globOf(narrow, list)];
  return !reachesProtected && wider.root === narrower.root && namesCover(wider.names, narrower.names);
}

/** A name counts if it would be protected anywhere, since a wildcard before it can stand for `.github`. */
function namesProtectedBy(glob: string): string[] {
  const names = glob.split('/');
  const afterWildcard = names.filter((_, at) => hasWildcard(names[at - 1] ?? ''));
  return [...protectedNames(glob), ...afterWildcard.flatMap((name) => protectedNames(`.github/${name}`))];
}

/** Whether one glob surely matches every path that another does. */
export function pathCovers(category: string, wide: string, narrow: string, list: List): boolean {
  const wides = expandBraces(wide) ?? [];
  return expandBraces(narrow)?.every((one) => wides.some((other) => globCovers(category, other, one, list))) ?? false;
}
