import { constants, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { childOf, isUndecodable, statOf } from '../../base/files.js';
import type { SearchFilter } from '../call.js';
import { isSlowGlob, pathTest } from '../grammar/glob.js';
import { gitFoldersOf } from './repository.js';

/** The files that ripgrep obeys, strongest first. */
export const IGNORE_FILES = ['.rgignore', '.ignore', '.gitignore'];
/** ripgrep 15 takes a folder with Jujutsu's `.jj` for a repository too. */
const REPOSITORY_MARKS = ['.git', '.jj'];
/** Every name that has a say in what ripgrep ignores. */
export const STEERS_SEARCHES = [...IGNORE_FILES, ...REPOSITORY_MARKS];

/** What ignore files say of a path: it is left out, it is brought back though it may be hidden, or nothing. */
export type Ignoring = 'ignored' | 'included' | undefined;

interface Rule {
  says: 'ignored' | 'included';
  /** It says where a path must lie, and not just what it is called. */
  namesPlace: boolean;
  matches(names: string[], isFolder: boolean): boolean;
  matchesName(name: string, isFolder: boolean): boolean;
}

/** The lines that git and every ripgrep read alike. To ripgrep `?` is one byte, and not a letter. */
const PLAIN_LINE = /^!?([\w./*@+~=,-]|\[\w+\])+$/;
const MAX_RULES_LENGTH = 16_384;
const MAX_BRACES = 8;
/** In doubt, a file is searched. */
const INCLUDES_ALL: Rule = { says: 'included', namesPlace: false, matches: () => true, matchesName: () => true };

function ruleOf(line: string): Rule[] {
  const isNegated = line.startsWith('!');
  const glob = line.slice(Number(isNegated));
  const isPlain = PLAIN_LINE.test(line) && !isSlowGlob(glob) && !/[^/]\*\*|\*\*[^/]|\/\/|(^|\/)\.\.?(\/|$)/.test(glob);
  // ripgrep takes byte-order marks off a line, so its `!` need not come first.
  if (!isPlain) return line.includes('!') ? [INCLUDES_ALL] : [];
  const isForFolders = glob.endsWith('/');
  const isAnchored = glob.slice(0, -1).includes('/');
  // `a/**` is what lies beneath a, and not a itself.
  const own = glob
    .replace(/\*\*\/?$/, '*/**')
    .split('/')
    .filter(Boolean);
  if (own.length === 0) return [];
  const test = pathTest(isAnchored ? own : ['**', ...own]);
  const nameTest = pathTest(own.slice(-1));
  // To our globs, `[id]` also matches that very name. To ripgrep it does not.
  const mayMisread = (names: string[]): boolean =>
    !isNegated && glob.includes('[') && names.some((name) => name.includes('['));
  return [
    {
      says: isNegated ? 'included' : 'ignored',
      namesPlace: isAnchored && !(own.length === 2 && own[0] === '**'),
      matches: (names, isFolder) => (isFolder || !isForFolders) && test(names) && !mayMisread(names),
      matchesName: (name, isFolder) => (isFolder || !isForFolders) && nameTest([name]) && !mayMisread([name]),
    },
  ];
}

/** ripgrep drops all the rules of a file that make too large or too deep a regular expression. */
function mayNotCompile(lines: string[]): boolean {
  return lines.join('\n').length > MAX_RULES_LENGTH || lines.some((line) => line.split('{').length - 1 > MAX_BRACES);
}

function rulesIn(file: string): Rule[] {
  const stat = statOf(file);
  if (!stat) return [];
  // What a link leads to can change under another name, and we may have rights that a command lacks.
  // ripgrep stops reading at a line that is not UTF-8.
  const text = stat.isFile() && stat.mode & constants.S_IRUSR ? readFileSync(file, 'utf8') : undefined;
  if (text === undefined || isUndecodable(text)) return [INCLUDES_ALL];
  const lines = text.split('\n').filter((line) => !line.startsWith('#'));
  return mayNotCompile(lines) ? [INCLUDES_ALL] : lines.flatMap((line) => ruleOf(line.replace(/ {0,20}\r?$/, '')));
}

/** The ignore files that hold for what lies in a folder. */
interface Chain {
  /** Strongest first. */
  files: { name: string; folder: string; rules: Rule[] }[];
  isInRepository: boolean;
}

/** The weakest of ripgrep's files. We rely on it to hide nothing, but a `!` in it may bring back a hidden file. */
function excludeFileOf(top: string): Chain['files'] {
  const bringsBack = rulesIn(`${gitFoldersOf(top).shared}/info/exclude`).some(({ says }) => says === 'included');
  return bringsBack ? [{ name: '.gitignore', folder: top, rules: [INCLUDES_ALL] }] : [];
}

function chainAt(folder: string, above: Chain): Chain {
  const isTop = !!statOf(childOf(folder, '.git'));
  const isInRepository = isTop || above.isInRepository;
  const startsAfresh = REPOSITORY_MARKS.some((mark) => statOf(childOf(folder, mark)));
  const files = IGNORE_FILES.flatMap((name) => {
    // A .gitignore holds only within its own repository.
    const isGits = name === '.gitignore';
    const rules = isGits && !isInRepository ? [] : rulesIn(childOf(folder, name));
    const inherited = isGits && startsAfresh ? excludeFileOf(folder) : above.files.filter((file) => file.name === name);
    return rules.length > 0 ? [{ name, folder, rules }, ...inherited] : inherited;
  });
  return { files, isInRepository };
}

/**
 * ripgrep 13 and 14 test the rules of a file above the search against a garbled path, of which only the last name is
 * right. So such a rule hides only what it surely does, and brings back all that it may.
 */
function appliesFromAbove(rule: Rule, spellings: string[], isFolder: boolean): boolean {
  const matches = (name: string): boolean => rule.matchesName(name, isFolder);
  return rule.says === 'included' ? spellings.some(matches) : !rule.namesPlace && spellings.every(matches);
}

/**
 * Returns what ripgrep's ignore files say of a path beneath `root`. The `ignore` package follows git instead, which
 * differs: it never brings back what lies in an ignored folder, and has no braces.
 */
export function createIgnoreTest(
  root: string,
  { startsAtDot }: SearchFilter,
): (path: string, isFolder: boolean) => Ignoring {
  const chains = new Map<string, Chain>();

  function chainAround(path: string): Chain {
    const folder = posix.dirname(path);
    if (folder === path || folder === '.') return { files: [], isInRepository: false };
    const chain = chains.get(folder) ?? chainAt(folder, chainAround(folder));
    chains.set(folder, chain);
    return chain;
  }

  return (path, isFolder) => {
    const name = posix.basename(path);
    // In `rg x .`, ripgrep 14 also takes the dot off a name in that folder.
    const spellings = startsAtDot && posix.dirname(path) === root ? [name, name.replace(/^\./, '')] : [name];
    for (const { folder, rules } of chainAround(path).files) {
      const names = path.slice(childOf(folder, '').length).split('/');
      const isAbove = folder.length < root.length;
      const rule = rules.findLast((one) =>
        isAbove ? appliesFromAbove(one, spellings, isFolder) : one.matches(names, isFolder),
      );
      if (rule) return rule.says;
    }
    return undefined;
  };
}
