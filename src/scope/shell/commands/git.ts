import { type Behaviour, behaviourOf, type Effect, each, HERE, type Use } from '../behaviour.js';
import { type Parsed, parseOptions, positional } from '../options.js';
import type { Arg } from '../words.js';

const DIFF = `-abpRsuwWz -BCMU? -GS= --patch --no-patch --stat? --shortstat --numstat --dirstat? --summary --compact-summary
  --name-only --name-status --raw --check --cached --staged --merge-base --color? --no-color --unified? --word-diff?
  --color-words? --diff-filter= --find-renames? --no-renames --ignore-all-space --ignore-space-change --ignore-blank-lines
  --function-context --no-ext-diff --no-textconv --no-prefix --relative? --exit-code --quiet --minimal --patience --histogram
  --full-index --abbrev? --text`;
const LOG = `${DIFF} -# -iEFgm -nL= --oneline --graph --all --branches? --tags? --remotes? --decorate? --no-decorate --pretty?
  --format? --abbrev-commit --date= --max-count= --skip= --since= --after= --until= --before= --author= --committer= --grep=
  --invert-grep --all-match --regexp-ignore-case --merges --no-merges --first-parent --reverse --follow --left-right --not
  --cherry-pick --topo-order --date-order --ancestry-path --full-history --no-walk? --parents --source`;

const SUBCOMMANDS: Record<string, string> = {
  diff: DIFF,
  log: LOG,
  show: LOG,
  status: '-bsz -u? --short --branch --long --porcelain? --untracked-files? --ignored? --show-stash --no-renames',
  blame: '-ceflnpstw -CM? -L= --porcelain --line-porcelain --date= --show-email --since= --root',
  grep: `-# -acEFGhHiIlLnoPpqrvwWz -ABCem= --cached --line-number --ignore-case --word-regexp --invert-match --count --name-only
    --files-with-matches --fixed-strings --extended-regexp --perl-regexp --color? --no-color --heading --break --and --or
    --not --untracked --full-name`,
  'ls-files': `-cdikmostuvz -x= --cached --deleted --modified --others --ignored --stage --unmerged --exclude= --exclude-standard
    --directory --full-name --error-unmatch --eol`,
  'rev-parse': `-q --abbrev-ref? --short? --verify --quiet --show-toplevel --show-prefix --show-cdup --git-dir --git-common-dir
    --absolute-git-dir --is-inside-work-tree --is-shallow-repository --symbolic --symbolic-full-name`,
};
const NAMES_ONLY = [
  '-s',
  '--no-patch',
  '--stat',
  '--shortstat',
  '--numstat',
  '--name-only',
  '--name-status',
  '--quiet',
];
const PATCHES = ['-p', '-u', '-U', '-L', '-W', '--patch', '--unified', '--word-diff', '--color-words', '--check'];

function showsContent(subcommand: string, parsed: Parsed): boolean {
  if (subcommand === 'grep' || subcommand === 'blame') return true;
  if (!['diff', 'show', 'log'].includes(subcommand)) return false;
  return parsed.has(...PATCHES, '--function-context') || (subcommand !== 'log' && !parsed.has(...NAMES_ONLY));
}

function join(folder: Arg, path: Arg): Arg {
  if (folder.value === undefined || path.value === undefined) return {};
  return /^([a-z]:)?[\\/]/i.test(path.value) ? path : { value: `${folder.value}/${path.value}` };
}

/** What one of git's readers shows. `at` is the folder that it runs in, and `top` that of its repository. */
function effectsOf(subcommand: string, parsed: Parsed, at: Arg, top: Arg, exists: Use['exists']): Effect[] {
  const skipped = subcommand === 'grep' && !parsed.has('-e') ? 1 : 0;
  const before = parsed.operands.slice(skipped, parsed.dashesAt);
  const after = parsed.dashesAt === undefined ? [] : parsed.operands.slice(Math.max(skipped, parsed.dashesAt));
  const hasContent = showsContent(subcommand, parsed);
  const shown = (path: Arg, tracked: string[] = []): Effect[] => [
    hasContent ? { kind: 'search', path, filter: { tracked } } : { kind: 'read', path },
    ...(subcommand === 'grep' && tracked.length === 0
      ? [{ kind: 'search', path, filter: { obeyIgnoreFiles: !parsed.strange } } as const]
      : []),
  ];
  if (subcommand === 'blame') return [...before, ...after].slice(-1).flatMap((path) => shown(join(at, path)));

  // `HEAD:src/a.ts` and `:0:src/a.ts` name a file from the top, and `HEAD:./a.ts` and `-L 1,5:a.ts` one from here.
  const ranges = parsed.values('-L');
  const inRevisions = [...before, ...ranges].flatMap((arg) => {
    const path = /(?<!^):([^:]*)$|^:([^:!^/(][^:]*)$/
      .exec(arg.value ?? '')
      ?.slice(1)
      .join('');
    return path === undefined
      ? []
      : join(ranges.includes(arg) || /^\.\.?\//.test(path) ? at : top, { value: path || '.' });
  });
  // Without `--`, an operand is a path if there is such a file. git refuses one that is a revision too.
  const paths = [...before.filter((arg) => arg.value === undefined || exists(join(at, arg))), ...after];
  const unsure = before
    .filter(({ value = '' }) => /^(\/|\.\.\/)|\/\.\.(\/|$)/.test(value))
    .map((path) => join(at, path));
  const specs = paths.map(({ value }) => value ?? '');
  const effects = [...inRevisions.flatMap((path) => shown(path)), ...each('read', unsure)];
  // With no path, a diff covers the whole repository, and the rest show this folder's files or names alone.
  const everything = hasContent && subcommand !== 'grep' ? top : at;
  if (before.some(({ value = '' }) => /^:[/(]/.test(value)) || specs.some((spec) => /^:[/(]|^\.\.\/.*[*?[]/.test(spec)))
    return [...effects, ...shown(top)];
  if (specs.some((spec) => /^:|[*?[]/.test(spec))) {
    const isWhole = specs.every((spec) => /^:[!^]/.test(spec));
    return [
      ...effects,
      ...shown(at, specs),
      ...each(
        'read',
        isWhole ? [everything] : paths.map((path) => (/^:|[*?[]/.test(path.value ?? '') ? at : join(at, path))),
      ),
    ];
  }
  const namesOnlyFiles = inRevisions.length > 0 && inRevisions.length >= before.length;
  return [
    ...effects,
    ...(paths.length > 0 ? paths.map((path) => join(at, path)) : namesOnlyFiles ? [] : [everything]).flatMap((path) =>
      shown(path),
    ),
  ];
}

export function git({ args, exists, repositoryOf }: Use): Behaviour {
  const global = parseOptions('-P -C= --no-pager --no-optional-locks', args, true);
  const [first, ...rest] = global.operands;
  const subcommand = positional(first) ?? '';
  if (!Object.hasOwn(SUBCOMMANDS, subcommand)) return { ordinary: true };
  const parsed = parseOptions(`${SUBCOMMANDS[subcommand]} --output>`, rest);
  const at = global.values('-C').reduce(join, HERE);
  const top = repositoryOf(at);
  // Given two paths, `git diff` compares them on disk unless both are in a repository.
  const staysInside = ({ value = '/' }: Arg): boolean => !/^([a-z]:)?[\\/]|\.\./i.test(value);
  const compared =
    subcommand === 'diff' &&
    parsed.operands.length === 2 &&
    !(parsed.operands.every(staysInside) && exists(join(top, { value: '.git' })))
      ? parsed.operands.map((path) => join(at, path)).filter(exists)
      : [];
  const effects = [
    ...effectsOf(subcommand, parsed, at, top, exists),
    ...compared.map((path): Effect => ({ kind: 'search', path, filter: {} })),
  ];
  return behaviourOf(parsed, effects, global.unsafe || top.value === undefined);
}
