import { posix } from 'node:path';
import type { SearchFilter } from '../../call.js';
import { type Behaviour, behaviourOf, type CommandTable, type Effect, each, HERE, type Use } from '../behaviour.js';
import { type Parsed, parseOptions } from '../options.js';
import type { Arg } from '../words.js';

const SHARED = `-acFHilLnoPqsvwx -ABCem= -f< --regexp= --file< --ignore-case --invert-match --word-regexp --line-regexp
  --count --files-with-matches --files-without-match --only-matching --quiet --line-number --with-filename --no-filename
  --fixed-strings --max-count= --after-context= --before-context= --context= --text --null --no-messages --line-buffered`;
const GREP = `${SHARED} -# -bEGhIrRzZ --extended-regexp --perl-regexp --recursive --dereference-recursive --color? --colour?
  --binary-files= --include= --exclude= --exclude-dir=`;
const RG = `${SHARED} -0.bINpSuU -dgjMrtT= --glob= --iglob= --type= --type-not= --hidden --no-ignore --no-ignore-vcs --follow
  --files --smart-case --case-sensitive --multiline --multiline-dotall --pcre2 --json --vimgrep --column --heading --no-heading
  --no-line-number --count-matches --color= --sort= --max-depth= --max-columns= --max-filesize= --replace= --trim --stats --no-config`;

/** At least the files of ripgrep's commonest types. Any other type is taken to exclude nothing. */
const RG_TYPES: Record<string, string> = {
  go: '*.go',
  java: '*.{java,jsp,jspx,properties}',
  json: '{*.json,*.sarif,composer.lock}',
  yaml: '*.{yaml,yml}',
  js: '*.{js,jsx,cjs,mjs,vue}',
  md: '*.{md,markdown,mdown,mdwn,mdx,mkd,mkdn}',
  py: '*.{py,pyi}',
  rust: '*.rs',
  ts: '*.{ts,tsx,cts,mts}',
};

/** ripgrep anchors a glob with a slash at the current folder, not at the folder that it searches. */
function fromRoot(glob: string, root: string): string[] {
  const prefix = posix.normalize(`${root || '/'}/`).replace(/^\.\/$/, '');
  if (glob.startsWith('**/') || !/\/./.test(glob)) return [glob];
  const anchored = glob.replace(/^\//, '');
  return anchored.startsWith(prefix) && !glob.startsWith('./') ? [`/${anchored.slice(prefix.length)}`] : [];
}

/** The filter of ripgrep's `-g` and `-t`, which the agents' own search tools use too. */
export function ripgrepFilter(globs: string[], types: string[], root = ''): SearchFilter {
  const include = globs.filter((glob) => !glob.startsWith('!'));
  // The last glob that matches wins, so an exclusion counts only when no inclusion follows it.
  const exclude = globs
    .slice(globs.findLastIndex((glob) => !glob.startsWith('!')) + 1)
    .flatMap((glob) => fromRoot(glob.slice(1), root));
  const ofTypes = types.every((type) => Object.hasOwn(RG_TYPES, type))
    ? types.flatMap((type) => RG_TYPES[type] ?? [])
    : [];
  return {
    include: include.length > 0 ? include : ofTypes,
    exclude: exclude.filter((glob) => !glob.endsWith('/')),
    excludeFolders: exclude,
    obeyIgnoreFiles: true,
  };
}

function texts(args: Arg[], unknown: string): string[] {
  return args.map(({ value }) => value ?? unknown);
}

function searched(parsed: Parsed): Arg[] {
  const hasPattern = parsed.has('-e', '-f', '--regexp', '--file', '--files') || parsed.operands[0]?.unordered;
  return hasPattern || parsed.operands[0]?.splits ? parsed.operands : parsed.operands.slice(1);
}

function searches(paths: Arg[], filter: SearchFilter): Effect[] {
  return paths.filter(({ value }) => value !== '-').map((path) => ({ kind: 'search', path, filter }));
}

function grep({ args }: Use): Behaviour {
  const parsed = parseOptions(GREP, args);
  const paths = searched(parsed);
  const followLinks = parsed.has('-R', '--dereference-recursive');
  const recursive = followLinks || parsed.strange || parsed.has('-r', '--recursive');
  if (!recursive) return behaviourOf(parsed, each('read', paths));
  // The last filter that matches wins, and a file that none matches is searched unless the first is --include.
  const filters = parsed.options.filter(({ name }) => name === '--include' || name === '--exclude');
  const excludes = filters.slice(filters.findLastIndex(({ name }) => name === '--include') + 1);
  // grep has no braces, and matches these against a file's name alone.
  const plain = (globs: string[]): string[] => globs.filter((glob) => /^[^{/]+$/.test(glob));
  const filter = {
    include: filters[0]?.name === '--include' ? texts(parsed.values('--include'), '*') : [],
    exclude: plain(excludes.map(({ value }) => value?.value ?? '')),
    excludeFolders: plain(texts(parsed.values('--exclude-dir'), '')),
    followLinks,
  };
  return behaviourOf(parsed, searches(paths.length > 0 ? paths : [HERE], filter));
}

function rg({ args, piped }: Use): Behaviour {
  const parsed = parseOptions(RG, args);
  const named = searched(parsed);
  const paths = named.length > 0 || (piped && !parsed.has('--files')) ? named : [HERE];
  const followLinks = parsed.has('-L', '--follow');
  if (parsed.has('--files') && !followLinks) return behaviourOf(parsed, each('read', paths));
  const unrestricted = parsed.options.filter(({ name }) => name === '-u').length;
  const globs = parsed.has('--iglob') ? ['*'] : texts(parsed.values('-g', '--glob'), '*');
  const filterFor = ({ value }: Arg): SearchFilter => ({
    ...ripgrepFilter(globs, texts(parsed.values('-t', '--type'), ''), value),
    obeyIgnoreFiles: unrestricted === 0 && !parsed.has('--no-ignore', '--no-ignore-vcs'),
    skipHidden: unrestricted < 2 && !parsed.has('--hidden', '-.'),
    followLinks,
  });
  return behaviourOf(
    parsed,
    paths.flatMap((path) => searches([path], parsed.strange ? { followLinks } : filterFor(path))),
  );
}

export const SEARCHES: CommandTable = { grep, rg };
