import { type Arg, positional } from '../../arg.js';
import type { OptionSpec } from '../../option-spec.js';
import type { Parsed } from '../../options.js';

/** What a subcommand prints: the text of files, their names, or facts of the repository such as its branches. */
export type Shows = 'text' | 'names' | 'facts';

export interface Subcommand {
  options: OptionSpec;
  /** What follows the first operand is a value, even if it looks like an option. */
  stopAtOperand?: boolean;
  /** Undefined when, with these arguments, it does more than look. */
  shows(parsed: Parsed): Shows | undefined;
}

const DIFF = `-abpRsuwWz -BCMU? -GS= --patch --no-patch --stat? --shortstat --numstat --dirstat? --summary --compact-summary
  --name-only --name-status --raw --check --cached --staged --merge-base --color? --no-color --unified? --word-diff?
  --color-words? --diff-filter= --find-renames? --no-renames --ignore-all-space --ignore-space-change --ignore-blank-lines
  --function-context --no-ext-diff --no-textconv --no-prefix --relative? --exit-code --quiet --minimal --patience --histogram
  --full-index --abbrev? --text --output>`;
const HISTORY = `-# -iEF -n= --oneline --graph --all --branches? --tags? --remotes? --decorate? --no-decorate --pretty?
  --format? --abbrev-commit --date= --max-count= --skip= --since= --after= --until= --before= --author= --committer= --grep=
  --invert-grep --all-match --regexp-ignore-case --merges --no-merges --first-parent --reverse --left-right --not
  --cherry-pick --topo-order --date-order --ancestry-path --full-history --no-walk? --parents --source`;
const LOG = `${DIFF} ${HISTORY} -gm -L= --follow`;
/** `-f` is left out: when its file is empty, git takes the first path for the pattern. */
const GREP = `-# -acEFGhHiIlLnoPpqrvwWz -ABCem= --cached --line-number --ignore-case --word-regexp --invert-match --count
  --name-only --files-with-matches --fixed-strings --extended-regexp --perl-regexp --color? --no-color --heading --break --and
  --or --not --untracked --full-name`;
const REV_PARSE = `-q --abbrev-ref? --short? --verify --quiet --show-toplevel --show-prefix --show-cdup --git-dir --git-common-dir
  --absolute-git-dir --is-inside-work-tree --is-shallow-repository --symbolic --symbolic-full-name`;
const REFS =
  '--list --sort= --format= --contains? --no-contains? --merged? --no-merged? --points-at= --color? --no-color';
const LISTS = ['-l', '--list', '--contains', '--no-contains', '--merged', '--no-merged', '--points-at'];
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
/** `-S` and `-G` print no text, but tell whether a file holds a given one. */
const TEXT = '-p -u -U -L -W -S -G --patch --unified --word-diff --color-words --check --function-context'.split(' ');
/** Settings that hold no credential. */
const PLAIN_SETTING =
  /^(user\.(name|email)|(branch|core|init|pull|push|commit)\.[\w./-]+|remote\.[\w-]+\.(url|fetch))$/i;

function always(shows: Shows): Subcommand['shows'] {
  return () => shows;
}

function factsIf(onlyLooks: (parsed: Parsed) => boolean): Subcommand['shows'] {
  return (parsed) => (onlyLooks(parsed) ? 'facts' : undefined);
}

function textUnless(options: string[]): Subcommand['shows'] {
  return (parsed) => (parsed.has(...options) && !parsed.has(...TEXT) ? 'names' : 'text');
}

function isOne([first, second]: Arg[], form: RegExp): boolean {
  return !second && form.test(first ? (positional(first) ?? '?') : '');
}

/** With a name and no option that lists, `git branch` and `git tag` make one. */
const listsRefs = factsIf((parsed) => parsed.operands.length === 0 || parsed.has(...LISTS));
const namesUnlessAsked: Subcommand['shows'] = (parsed) => (parsed.has(...TEXT) ? 'text' : 'names');

/** The subcommands that can just look. */
export const SUBCOMMANDS: Record<string, Subcommand> = {
  diff: { options: DIFF, shows: textUnless(NAMES_ONLY) },
  show: { options: LOG, shows: textUnless(NAMES_ONLY) },
  log: { options: LOG, shows: namesUnlessAsked },
  'diff-tree': { options: `${DIFF} -rt --no-commit-id --root`, shows: namesUnlessAsked },
  grep: { options: GREP, shows: always('text') },
  blame: {
    options: '-ceflnpstw -CM? -L= --porcelain --line-porcelain --date= --show-email --since= --root',
    shows: always('text'),
  },
  'cat-file': { options: '-epst', shows: (parsed) => (parsed.has('-e', '-s', '-t') ? 'facts' : 'text') },
  status: {
    options: '-bsz -u? --short --branch --long --porcelain? --untracked-files? --ignored? --show-stash --no-renames',
    shows: always('names'),
  },
  'ls-files': {
    options: `-cdikmostuvz -x= --cached --deleted --modified --others --ignored --stage --unmerged --exclude= --exclude-standard
      --directory --full-name --error-unmatch --eol`,
    shows: always('names'),
  },
  'ls-tree': { options: '-dlrtz --name-only --name-status --long --full-name --abbrev?', shows: always('names') },
  'check-ignore': { options: '-nqv --verbose --quiet --non-matching --no-index', shows: always('names') },
  'rev-parse': { options: REV_PARSE, shows: always('facts') },
  'rev-list': { options: `${HISTORY} --count --max-parents?`, shows: always('facts') },
  shortlog: { options: `${HISTORY} -ens --summary --numbered --email`, shows: always('facts') },
  'merge-base': { options: '-a --all --is-ancestor --fork-point --octopus', shows: always('facts') },
  describe: {
    options: '--tags --all --always --long --abbrev? --dirty? --exact-match --contains --match=',
    shows: always('facts'),
  },
  'name-rev': { options: '--name-only --tags', shows: always('facts') },
  'show-ref': { options: '-dqs --head --heads --tags --verify --quiet --hash?', shows: always('facts') },
  'for-each-ref': { options: `${REFS} --count=`, shows: always('facts') },
  'count-objects': { options: '-vH', shows: always('facts') },
  cherry: { options: '-v', shows: always('facts') },
  branch: { options: `${REFS} -alrv --all --remotes --verbose --show-current`, shows: listsRefs },
  tag: { options: `${REFS} -l -n?`, shows: listsRefs },
  remote: {
    options: '-v --verbose',
    shows: factsIf(({ operands: [verb] }) => !verb || positional(verb) === 'get-url'),
  },
  config: {
    options: '--get --local',
    stopAtOperand: true,
    shows: factsIf(({ operands }) => isOne(operands, PLAIN_SETTING)),
  },
  'symbolic-ref': { options: '-q --short --quiet', shows: factsIf(({ operands }) => isOne(operands, /^[\w/-]+$/)) },
  reflog: {
    options: '-# -n= --oneline --all --date=',
    shows: factsIf(({ operands }) => isOne(operands, /^(show|HEAD)?$/)),
  },
  stash: {
    options: '',
    shows: factsIf(({ operands, dashesAt }) => isOne(operands, /^list$/) && dashesAt === undefined),
  },
  worktree: { options: '--porcelain', shows: factsIf(({ operands }) => isOne(operands, /^list$/)) },
};

const MESSAGE = '-m= -F< --message= --file<';
/** The options that name a file, in any subcommand or in one. */
const FILE_OPTIONS: Record<string, OptionSpec> = {
  commit: `${MESSAGE} -aeinqsv -t< --template< --all --amend --allow-empty --no-verify --no-edit --quiet --signoff --author=`,
  tag: `${MESSAGE} -af`,
  merge: `${MESSAGE} --no-ff --no-edit`,
  notes: MESSAGE,
  'commit-tree': MESSAGE,
  stash: '-m= --message=',
  config: '-f> --file>',
  archive: '-o> --add-file<',
  'format-patch': '-o> --output-directory> --signature-file<',
  blame: '-S< --contents< --ignore-revs-file<',
  'ls-files': '-X< --exclude-from<',
  grep: '-f<',
  diff: '-O<',
  log: '-O<',
  show: '-O<',
};

/** For a use that does more than look: its options that name a file. */
export function fileOptionsOf(subcommand: string): OptionSpec {
  const own = Object.hasOwn(FILE_OPTIONS, subcommand) ? FILE_OPTIONS[subcommand] : '';
  const known = Object.hasOwn(SUBCOMMANDS, subcommand) ? SUBCOMMANDS[subcommand]?.options : '';
  return `--pathspec-from-file< --output> ${known} ${own}`;
}
