import { blobOf } from '../checkout.js';
import { split } from './words.js';

export const GIT_WORDS = {
  looks: split('blame diff log show grep shortlog rev-list diff-tree describe cherry status ls-files reflog'),
  shows: ['show', 'diff', 'log -p'],
  commit: split('HEAD HEAD HEAD~1 main docs src/lib HEAD~1..HEAD HEAD~1...main @ HEAD^! HEAD^{tree} :/change'),
  tracked: split('.env .env src/id.pem README.md src/a.ts src ./a.ts ../.env'),
  blob: [
    ...split('HEAD:<tracked> HEAD~1:<tracked> :<tracked> :0:<tracked> HEAD:'),
    blobOf('.env'),
    blobOf('src/id.pem'),
  ],
  format: split(`%H %s '%G?' %GK %+GS %gs`),
  revision: split('<commit> <commit> <blob> <blob> <blob>..<blob>'),
  pathspec:
    split(`<tracked> <tracked> <folder> <folder> <file> <path> <name> ':!x' ':!'<file> ':^'<name> ':!.env' :/ :/<tracked>
    ':(top)'<tracked> ':(icase).ENV' ':(glob)**' ':(exclude)x' '.en\\v'`),
  gitOption: [
    ...['--no-pager', '-P', '-p', '-C <elsewhere>', '-C <elsewhere>', '-C src', '-C src -C ..', '--no-optional-locks'],
    ...['-c diff.external=bad', '-c core.fsmonitor=bad', '--git-dir=<path>', '--work-tree=<outside>', '--bare'],
    ...['--icase-pathspecs', '--literal-pathspecs', '--exec-path=src'],
  ],
};

const DIFF = `-p -p -u -s -s --no-patch -U1 --unified --raw --patch-with-raw --patch-with-stat --stat --numstat --shortstat
  --dirstat --summary --name-only --name-status --check --binary --full-index --word-diff --color-words -z -a -R -w -W -B -M -C
  --find-copies-harder -S=key -G=key --pickaxe-all -O=<path> --output=<target> --relative --no-relative --diff-filter=M --quiet
  --exit-code --ext-diff --textconv --submodule --src-prefix=x --skip-to=<tracked> -I=x -c --cc`;
const LOG = `${DIFF} -1 -n=<count> --oneline --graph --all --branches --reflog -g --format=<format> --pretty --pretty=format:<format> --decorate --follow
  --full-diff -L=1,2:<tracked> -L=:key:<tracked> --grep=change --author=test --reverse --no-walk -m --first-parent --not
  --diff-merges=on --remerge-diff --stdin --objects --show-signature -i --invert-grep --max-parents=1`;
const HISTORY = [
  ...[
    '',
    '<revision>',
    '<revision>',
    '<revision> <revision>',
    '<pathspec>',
    '<commit> --',
    '<blob> --all',
    '<commit> <pathspec>',
  ],
  ...['-- <pathspec>', '<revision> -- <pathspec>', '-- <pathspec> <pathspec>'],
];
const NAMES = ['', '', 'new', '<commit>', 'new <commit>', '<name>'];
const REFS = '-l --list --contains --merged --points-at=HEAD --sort=refname --format=x --column -i -d -f';

const SUBCOMMANDS = {
  diff: {
    options: `${DIFF} --cached --staged --merge-base --no-index`,
    operands: [...HISTORY, '<path> <path>'],
    weight: 3,
  },
  log: { options: LOG, operands: HISTORY, weight: 2 },
  show: { options: LOG, operands: HISTORY, weight: 4 },
  status: { options: '-s -b -v -vv --verbose -z -u -uall --porcelain --ignored --long', operands: ['', '<pathspec>'] },
  blame: {
    options:
      '-b -c -e -f -l -n -p -s -w -C -M -L=1,2 --root --reverse --contents=<path> -S=<path> --ignore-revs-file=<path>',
    operands: [
      '<tracked>',
      '<commit> <tracked>',
      '<tracked> <commit>',
      '<commit> -- <tracked>',
      '-- <tracked> <commit>',
    ],
  },
  grep: {
    options: `-1 -a -c -E -F -h -i -l -L -n -o -p -q -r -v -w -W -A=<count> -e=<pattern> -f=<path> -f=/dev/null -Obad --cached --untracked
      --no-index --no-exclude-standard --exclude-standard --max-depth=<count> --full-name --textconv --and --not`,
    operands: HISTORY.map((rest) => `<pattern> ${rest}`),
    weight: 2,
  },
  'ls-files': {
    options:
      '-c -d -i -k -m -o -s -t -z -x=<name> -X=<path> --exclude-from=<path> --exclude-standard --eol --with-tree=HEAD',
    operands: ['', '<pathspec>'],
  },
  'rev-parse': {
    options:
      '-q --verify --short --abbrev-ref --show-toplevel --git-dir --git-path=x --resolve-git-dir=<path> --all --sq',
    operands: ['', '<revision>'],
  },
  'rev-list': { options: `${LOG} --count --header`, operands: HISTORY },
  shortlog: { options: '-s -n -e --all --format=<format> --output=<target>', operands: HISTORY },
  'diff-tree': { options: `${DIFF} -r --root --no-commit-id`, operands: HISTORY },
  'cat-file': {
    options: '-p -p -t -s -e --textconv --filters --batch --batch-all-objects',
    operands: ['<revision>', 'blob <blob>', ''],
  },
  'ls-tree': { options: '-r -d -t -l -z --name-only --full-tree', operands: HISTORY },
  'merge-base': { options: '-a --is-ancestor --fork-point', operands: ['<commit> <commit>'] },
  describe: { options: '--all --always --tags --dirty --broken --long', operands: ['', '<revision>'] },
  'for-each-ref': { options: '--count=1 --sort=refname --format=x --contains', operands: ['', 'refs/heads'] },
  'name-rev': { options: '--name-only --tags --all --annotate-stdin --refs=x', operands: ['<revision>'] },
  'count-objects': { options: '-v -H', operands: [''] },
  cherry: { options: '-v --abbrev', operands: ['<commit>', '<commit> <commit>'] },
  'show-ref': { options: '--head --heads --tags -d -s --verify', operands: NAMES },
  'symbolic-ref': { options: '-q -d --short -m=x', operands: ['HEAD', 'HEAD refs/heads/docs'] },
  'check-ignore': { options: '-v -q -n --no-index', operands: ['<path>'] },
  'hash-object': { options: '-w -t=blob --no-filters', operands: ['<path>'] },
  branch: {
    options: `${REFS} -a -r -v -vv -D -m -c -u=main --show-current --unset-upstream --no-color`,
    operands: NAMES,
  },
  tag: { options: `${REFS} -n -m=x -F=<path>`, operands: NAMES },
  remote: { options: '-v', operands: ['', 'get-url origin', 'add origin ../outside'] },
  stash: { options: '-p -u --stat --output=<target>', operands: ['', 'list', 'list', 'show'] },
  reflog: {
    options: '-p -1 --all --expire=now --output=<target>',
    operands: ['', 'show', 'expire', 'delete HEAD@{0}'],
  },
  worktree: { options: '--porcelain -v', operands: ['list', 'add <fresh>'] },
  config: {
    options:
      '--get --get-all --get-regexp -l --list --global --local -f=<path> --file=<path> --blob=<blob> --unset --add',
    operands: ['', 'core.bare', 'core.fsmonitor bad', 'core.bare --', 'user.name --local'],
  },
};

export const GIT_PROGRAMS = Object.fromEntries(
  Object.entries(SUBCOMMANDS).map(([name, program]) => [
    `git ${name}`,
    // Many subcommands pass what they do not know to the parser of `git diff`.
    {
      ...program,
      options: `${program.options} --output=<target>`,
      starts: [`git ${name}`, `git ${name}`, `git ${name}`, `git <gitOption> ${name}`],
    },
  ]),
);
