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
  grep: `-# -acEFGhHiIlLnoPpqvwWz -ABCem= --cached --line-number --ignore-case --word-regexp --invert-match --count --name-only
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

function pathsOf(subcommand: string, parsed: Parsed): { named: Arg[]; roots: Arg[] } {
  const skipped = subcommand === 'grep' && !parsed.has('-e') ? 1 : 0;
  const before = parsed.operands.slice(skipped, parsed.dashesAt);
  const after = parsed.dashesAt === undefined ? [] : parsed.operands.slice(Math.max(skipped, parsed.dashesAt));
  // `HEAD:src/a.ts`, `:0:src/a.ts` and `-L 1,5:src/a.ts` all name a file.
  const inRevisions = [...before, ...(subcommand === 'blame' ? [] : parsed.values('-L'))].flatMap(({ value }) => {
    const path = value === undefined ? undefined : /:([^:]*)$/.exec(value)?.[1];
    return path === undefined ? [] : [{ value: path || '.' }];
  });
  // A pathspec with a wildcard or magic can select any file.
  const plain = (args: Arg[]): Arg[] => args.map((arg) => (/^:|[*?[]/.test(arg.value ?? '') ? HERE : arg));
  const isFileOnly = inRevisions.length > 0 && inRevisions.length >= before.length;
  if (subcommand === 'blame') return { named: [], roots: [...before, ...after].slice(-1) };
  if (after.length > 0 || isFileOnly) return { named: [], roots: [...inRevisions, ...plain(after)] };
  // Without `--`, an operand may be a revision or a path.
  return { named: [...inRevisions, ...plain(before)], roots: [HERE] };
}

export function git({ args }: Use): Behaviour {
  const global = parseOptions('-P -C= --no-pager --no-optional-locks', args, true);
  const [first, ...rest] = global.operands;
  const subcommand = positional(first) ?? '';
  if (!Object.hasOwn(SUBCOMMANDS, subcommand)) return { ordinary: true };
  const parsed = parseOptions(`${SUBCOMMANDS[subcommand]} --output>`, rest);

  const join = (folder: Arg, path: Arg): Arg => {
    if (folder.value === undefined || path.value === undefined) return {};
    return /^([a-z]:)?[\\/]/i.test(path.value) ? path : { value: `${folder.value}/${path.value}` };
  };
  const folder = global.values('-C').reduce(join, HERE);
  const { named, roots } = pathsOf(subcommand, parsed);
  const effects: Effect[] = [
    { kind: 'repository', path: folder },
    ...each(
      'read',
      named.map((path) => join(folder, path)),
    ),
  ];
  for (const path of roots.map((root) => join(folder, root))) {
    effects.push(
      showsContent(subcommand, parsed)
        ? { kind: 'search', path, filter: { trackedOnly: true } }
        : { kind: 'read', path },
    );
    if (subcommand === 'grep') effects.push({ kind: 'search', path, filter: { obeyIgnoreFiles: !parsed.strange } });
  }
  // Given two folders outside a repository, `git diff` compares them on disk.
  if (subcommand === 'diff' && parsed.operands.length === 2) {
    for (const path of parsed.operands) effects.push({ kind: 'search', path: join(folder, path), filter: {} });
  }
  return behaviourOf(parsed, effects, global.unsafe);
}
