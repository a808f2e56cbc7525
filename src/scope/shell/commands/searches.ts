import { posix } from 'node:path';
import type { SearchFilter } from '../../call.js';
import { asTyped } from '../../disk/search-filter.js';
import { type Arg, HERE, shiftsOthers } from '../arg.js';
import { type Behaviour, behaviourFrom, type CommandTable, type Effect, type Invocation } from '../behaviour.js';
import { type Parsed, parseArgs } from '../options.js';

const SHARED = `-acFHilLnoPqsvwx -ABCem= -f< --regexp= --file< --ignore-case --invert-match --word-regexp --line-regexp
  --count --files-with-matches --files-without-match --only-matching --quiet --line-number --with-filename --no-filename
  --fixed-strings --max-count= --after-context= --before-context= --context= --text --null --no-messages --line-buffered`;
const GREP = `${SHARED} -# -bEGhIrRzZ --extended-regexp --perl-regexp --recursive --dereference-recursive --color? --colour?
  --binary-files= --include= --exclude= --exclude-dir=`;
const RG = `${SHARED} -0.bINpSuU -dgjMrtT= --glob= --iglob= --type= --type-not= --hidden --no-ignore --no-ignore-vcs --follow
  --files --smart-case --case-sensitive --multiline --multiline-dotall --pcre2 --json --vimgrep --column --heading --no-heading
  --no-line-number --count-matches --color= --sort= --max-depth= --max-columns= --max-filesize= --replace= --trim --stats --no-config`;

const SEARCH_MODES = '-c -l --count --count-matches --files-with-matches --files-without-match --json'.split(' ');
const PATTERN_OPTIONS = ['-e', '-f', '--regexp', '--file'];
/** A relative folder with no wildcard in its name, so that the same text in a glob means that folder. */
const PLAIN_FOLDER = /^([\w.@+-]+\/)*$/;

/** ripgrep anchors a glob with a slash at the current folder, not at the folder that it searches. */
function fromRoot(glob: string, root: string): string[] {
  if (/^\*\*\/[^/]*(\/(\*\*)?)?$/.test(glob) || !/\/./.test(glob)) return [glob];
  const prefix = posix.normalize(`${root || '/'}/`).replace(/^\.\/$/, '');
  const anchored = glob.replace(/^\//, '');
  const isAsTyped = root === '.' || `${root.replace(/^\.\//, '').replace(/\/$/, '')}/` === prefix;
  const isInFolder = isAsTyped && PLAIN_FOLDER.test(prefix) && anchored.startsWith(prefix);
  return isInFolder ? [`/${anchored.slice(prefix.length)}`] : [];
}

/** The filter of ripgrep's `-g`, which the agents' own search tools use too. */
export function ripgrepFilter(globs: string[], root = ''): SearchFilter {
  const isExclusion = (glob: string): boolean => glob.startsWith('!');
  // The last glob that matches wins, so an exclusion counts only when no inclusion follows it.
  const exclusions = globs.slice(globs.findLastIndex((glob) => !isExclusion(glob)) + 1);
  const exclude = exclusions.flatMap((glob) => fromRoot(glob.slice(1), root));
  return {
    include: globs.filter((glob) => !isExclusion(glob)),
    exclude: exclude.filter((glob) => !glob.endsWith('/')),
    excludeFolders: exclude,
    obeyIgnoreFiles: true,
  };
}

/** The values of some options. One that is only known at run time counts as `otherwise`. */
function globsOf(args: Arg[], otherwise: string): string[] {
  return args.map(({ value }) => value ?? otherwise);
}

/** The operands that name files. The first is the pattern, unless an option gives it. */
function pathsOf(parsed: Parsed): Arg[] {
  const [first] = parsed.operands;
  const allMayBeFiles = parsed.has(...PATTERN_OPTIONS) || shiftsOthers(first);
  return allMayBeFiles ? parsed.operands : parsed.operands.slice(1);
}

/** Whether there may be no path, since each operand may be gone, or be the pattern. */
function mayLackPath(parsed: Parsed): boolean {
  const hasPatternOption = parsed.has(...PATTERN_OPTIONS);
  return pathsOf(parsed).length === 0 || (!hasPatternOption && parsed.operands.every(shiftsOthers));
}

function grepFilter(parsed: Parsed): SearchFilter {
  const followLinks = parsed.has('-R', '--dereference-recursive');
  if (parsed.mayBeMisparsed) return { followLinks };
  // The last filter that matches wins, and a file that none matches is searched unless the first is --include.
  const filters = parsed.options.filter(({ name }) => name === '--include' || name === '--exclude');
  const exclusions = filters.slice(filters.findLastIndex(({ name }) => name === '--include') + 1);
  // grep has no braces, and matches these against a name alone.
  const isName = (glob: string): boolean => /^[^{/]+$/.test(glob);
  const included = globsOf(parsed.values('--include'), '*').map((glob) => (isName(glob) ? glob : '*'));
  return {
    include: filters[0]?.name === '--include' ? included : [],
    exclude: exclusions.map(({ value }) => value?.value ?? '').filter(isName),
    excludeFolders: globsOf(parsed.values('--exclude-dir'), '').filter(isName),
    followLinks,
  };
}

/** A folder counts as searched even with no `-r`: Claude Code 2.1.358 has a grep of its own, which reads the files in it. */
function grep({ args }: Invocation): Behaviour {
  const parsed = parseArgs(GREP, args);
  const named = pathsOf(parsed);
  const isRecursive = parsed.mayBeMisparsed || parsed.has('-r', '-R', '--recursive', '--dereference-recursive');
  const paths = isRecursive && mayLackPath(parsed) ? [...named, HERE] : named;
  const filter = grepFilter(parsed);
  return behaviourFrom(
    parsed,
    paths.map((path): Effect => ({ kind: 'search', path, filter })),
  );
}

function rgFilter(parsed: Parsed, root: Arg, cwd: string | undefined): SearchFilter {
  const followLinks = parsed.has('-L', '--follow');
  if (parsed.mayBeMisparsed || cwd === undefined) return { followLinks };
  const unrestricted = parsed.options.filter(({ name }) => name === '-u').length;
  const globs = parsed.has('--iglob') ? ['*'] : globsOf(parsed.values('-g', '--glob'), '*');
  // Which files a type holds differs between releases, and a hidden file of that type is searched.
  const showsHidden = unrestricted > 1 || parsed.has('--hidden', '-.', '-t', '--type', '-T', '--type-not');
  const filter = {
    ...ripgrepFilter(globs, root.value),
    obeyIgnoreFiles: unrestricted === 0 && !parsed.has('--no-ignore', '--no-ignore-vcs'),
    // With --no-ignore-vcs it still obeys `.ignore`, which can bring a hidden file back.
    skipHidden: !showsHidden && !parsed.has('--no-ignore-vcs'),
    runsIn: root.value?.startsWith('/') ? cwd : undefined,
    startsAtDot: root !== HERE && root.value === '.',
    followLinks,
  };
  return asTyped(filter, root.value ?? '');
}

function rgSearches(parsed: Parsed, roots: Arg[], cwd: string | undefined, instead?: SearchFilter): Effect[] {
  return roots.map((path) => {
    const filter = { ...rgFilter(parsed, path, cwd), showsIgnoreFiles: true, ...instead };
    return { kind: 'search', path, filter };
  });
}

function rgSearching(parsed: Parsed, { hasInput, cwd }: Invocation): Behaviour {
  const named = pathsOf(parsed);
  // With no path it searches its folder, unless it has input that `-f` has not used up.
  const readsInput = hasInput && !parsed.has('-f', '--file') && !parsed.mayBeMisparsed;
  const roots = mayLackPath(parsed) && !readsInput ? [...named, HERE] : named;
  return behaviourFrom(parsed, rgSearches(parsed, roots, cwd));
}

/** A listing takes no pattern and no input. It opens only ignore files, but one that follows links can leave its folder. */
function rgListing(parsed: Parsed, { cwd }: Invocation): Behaviour {
  const roots = parsed.operands.length > 0 ? parsed.operands : [HERE];
  const opened = parsed.has('-L', '--follow') ? {} : { exclude: ['*'] };
  return behaviourFrom(parsed, rgSearches(parsed, roots, cwd, opened));
}

/** The last mode wins, so `--files -c` may search, with its first operand as the pattern. */
function rgInEitherMode(parsed: Parsed): Behaviour {
  const searches = [...parsed.operands, HERE].map((path): Effect => ({ kind: 'search', path, filter: {} }));
  return behaviourFrom(parsed, searches, true);
}

function rg(invocation: Invocation): Behaviour {
  const parsed = parseArgs(RG, invocation.args, { dropsEquals: true });
  if (!parsed.has('--files')) return rgSearching(parsed, invocation);
  return parsed.has(...SEARCH_MODES) ? rgInEitherMode(parsed) : rgListing(parsed, invocation);
}

export const SEARCHES: CommandTable = { grep, egrep: grep, fgrep: grep, rg };
