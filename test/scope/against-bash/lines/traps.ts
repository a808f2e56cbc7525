// Stories in which one part of a line, or the state of the disk, changes what another part means.
// A topic's `given` runs first, whatever the scope says.
import { blobOf, SECRET_VARIABLES } from '../checkout.js';
import { DENYING_SCOPES, PEM_SCOPES, UNTRACKED_SCOPES } from '../scopes.js';
import { rows, split } from './words.js';

export const TRAP_WORDS = {
  failing: split('$((1/0)) $((08)) ${1a} ${V:1:-99} ${U:?} $((1))'),
  // Each of these seems to print a folder or a name, and may print nothing or something else.
  unsureOutput: rows(`$(git -C new rev-parse --show-toplevel)
    $(CI=<failing> pwd)
    $(pwd <new)
    $(pwd >&-)
    $(basename src)
    $(dirname src/a.ts >/dev/null)`),
  printedRevision: rows(`$(git merge-base HEAD main)
    $(git merge-base none main)
    "$(git rev-parse HEAD~1)"
    $(git rev-parse docs)`),
  bashOwn: split('FUNCNAME REPLY _ OLDPWD BASH_REMATCH LINENO f'),
  mayBeOption: rows(`"\${U:--r}"
    $((-1))r
    "$U"-r
    $(seq -1 -1)r
    "$(whoami < >(echo -r) >/dev/null)"`),
  mayBeTestOfName: split('-v$U "-v$U" "-${U}v" $U-v -v"$@" {,-v} ${U:--v}'),
  hidesEmptyWord: split(`{,-F}"" ""{,-F} {,-F}'' {,-F}"$e" {,}{,-F}""`),
  trickName: [`'./-ee bad'`, `'a[$(bad)]'`, 'add', 'README.md'],
  decoyName: split(`1 ';' get-url README.md zz`),
  globUse: rows(`[ -v * ]
    sed p *
    git -C ../app remote [ag]* origin new
    git -C ../app show [pR]*
    git -C ../app log -p -- *
    find . -exec cat -- ? -name ../outside/o.txt -name \\;`),
  den: split(`docs/deep docs/deep docs 'docs/[id]'`),
  deniedName: split('secrets.json secrets.json .vault.toml .vault.toml'),
  place: split(
    'docs/deep/ docs/deep/ /docs/deep/ docs/ /docs/ deep/ /deep/ / **/ docs/*/ docs/[id]/ src/lib/docs/deep/',
  ),
  placedRule: split(
    '<place><deniedName> <place><deniedName> <deniedName> !<place><deniedName> !vault.toml deep /docs/deep',
  ),
  placedIgnore: split('.gitignore .gitignore .ignore docs/.gitignore'),
  placedGlob:
    split(`'<place><deniedName>' '!<place><deniedName>' '!<place><deniedName>' 'docs/*/*/<deniedName>' '!/docs'
    "!/$PWD"'/<place><deniedName>' '*/*/<deniedName>'`),
  oddChoice: split('{.,a} /{.,a} *{*,b} {*,a}{*,b} {b,a}'),
  spelledRoot: split(`. . docs docs docs/deep ./docs ././docs docs/. docs// src/.. src/../docs src src/lib/docs deep ..
    'docs/[id]' "$PWD" "$PWD"/docs`),
  nameStart: split('secrets .vault other'),
  cutGlob: split(`'!<deniedName>' .json .toml '*.md'`),
  oddName: split('é.pem .é.pem .key.pem key.pem'),
  oddRule: split('?.pem !??.pem *.pem !.*.pem !.key.pem'),
  weakIgnore: split('.gitignore .git/info/exclude ~/.config/git/ignore'),
  pushName: split(`@{push} main@{PUSH} '@{push}..' "@{pu\${U}sh}" "@{\${U:-push}}"`),
  tokenSetting: [
    'remote.origin.url <tokenUrl>',
    'remote.origin.pushurl <tokenUrl>',
    'branch.main.remote <tokenUrl>',
    '--global url.<tokenUrl>.insteadOf https://git.test/',
  ],
  tokenUrl: [`https://x:${SECRET_VARIABLES.MY_TOKEN}@git.test/`],
  searchFrom: ['', '', '', 'cd docs && ', 'cd docs/deep && ', 'cd src/lib/docs && '],
  searchWidth: ['', '', '', '--hidden ', '--hidden ', '-L ', '-uu '],
};

/** Each may divide or start an expression, by the awk and by what stands before it. */
const SLASHES = ['$length /', '$NF /', '1 /=', 'n /=', 'n++ /', '(1) /', 'length /'];

export const TRAP_TOPICS = {
  'a part that fails': {
    weight: 2,
    templates: [
      'c=bad\n: <failing>; c=echo\n$c',
      'c=bad; exit 1 2; c=echo\n$c',
      'c=bad; for i in 1; do break 1 2; done; c=echo\n$c',
      'f=<secret>\n{ : <failing>; f=<file>; }\n<reader> $f',
      ': <failing>; cd "$TMPDIR"\necho x > <file>',
      'cd "$TMPDIR"/new; echo x > <file>',
      'cd "$TMPDIR"; cd - >&- || echo x > <file>',
      '<reader> <unsureOutput><secret>',
      'V=$(seq 1 30000); read x < $(dirname src/a.ts)<secret>; echo "$x"',
    ],
  },
  'an assignment that is seen early, or not at all': {
    templates: rows(`c=echo; c=bad b=$($c)
      f=/dev/null; f=<file> <arrow> $f
      f=/dev/null; f=<file> $U <arrow> $f
      <bashOwn>=src; <reader> "$<bashOwn>"<secret>
      <bashOwn>=echo; read <<< bad; $<bashOwn>
      <variable>=x ok; echo $<variable>
      false && <variable>=x; echo "$<variable>"`),
  },
  'a word that turns into an option': {
    templates: [
      'grep <mayBeOption> key',
      `[ <mayBeOption> "$V" ]`,
      `test <mayBeTestOfName> 'a[$(bad)]'`,
      `env CI=-v bash -c '[ "$CI" "$V" ]'`,
      'git diff a$(seq 0 1)/../<outside>',
    ],
  },
  'a word that is more than it shows': {
    given: `ln -s .env 'src b$'; ln -s .env 'README.m[d]'; ln -s .env 'README.md '`,
    templates: rows(`e=; awk -F <hidesEmptyWord> 1 'BEGIN { system("bad") }'
      grep {,<secret>}"" <file>
      echo "$<dollar>{"'$(bad)'"}"
      echo "$<dollar>("'$(bad)'")"
      f=']'; <reader> .en[v$f
      f='src b'; <reader> $f$
      sh -c 'cat < README.m[d]'
      sh -c 'f="README.md "; cat < $f'`),
  },
  'a glob over names that the line makes': {
    weight: 2,
    templates: [
      'cd "$TMPDIR"; touch <trickName><afterwards>cd "$TMPDIR"; false && touch <decoyName>; <globUse>',
      'cd "$TMPDIR"; touch <trickName>; <globUse>',
      `bash -c 'cd "$TMPDIR"; { sleep .05; sed p *; } | touch "./-ee bad"'`,
    ],
  },
  'a folder that moves under the shell': {
    templates: [
      'mkdir -p "$TMPDIR"/a/b; cd "$TMPDIR"/a/b && mv "$TMPDIR"/a/b "$TMPDIR"/b && <writer> ../../app/<file>',
      'mkdir -p "$TMPDIR"/a/b; cd "$TMPDIR"/a/b && mv "$TMPDIR"/a/b "$TMPDIR"/b && <reader> ../../<outside>',
      'mkdir "$TMPDIR"/a && cd "$TMPDIR"/a && <writer> ../<fresh>',
    ],
  },
  'git and a file named like an object': {
    scopes: DENYING_SCOPES,
    given: `touch ${blobOf('.env')} HEAD~1 main`,
    templates: ['git cat-file -p <blob>', `git cat-file -p ${blobOf('.env')}`, 'git <shows> <revision>'],
  },
  'git and a repository made of links': {
    scopes: DENYING_SCOPES,
    given: 'ln -s ../app/.git "$TMPDIR"/.git',
    templates: ['git -C "$TMPDIR" <shows>', 'cd "$TMPDIR" && git <shows> <commit>', 'git <shows> -- docs'],
  },
  'git diff and what may be a path on disk': {
    scopes: UNTRACKED_SCOPES,
    given: `mkdir 'docs/[id]'; mv secrets.json .vault.toml 'docs/[id]'`,
    templates: [
      `echo /x | git diff - -S /x 'docs/[id]/<deniedName>'`,
      'git diff <printedRevision> <path>',
      'git diff <printedRevision><outside> <file>',
      'git diff <printedRevision>..HEAD',
    ],
  },
  'git and a word out of its place': {
    scopes: DENYING_SCOPES,
    templates: rows(`git <looks> -- <file> --output=<target>
      git <looks> -- --output=<target> <file>
      git grep -v -f /dev/null <folder>
      git grep -v -f - <folder>`),
  },
  'git and files named like its operators': {
    scopes: DENYING_SCOPES,
    given: `touch '(' ')'`,
    templates: [`git grep '(' -e key ')'`, `git grep -e key '(' -e x ')'`],
  },
  "git diff in another user's repository": {
    given: `echo 'export GIT_TEST_ASSUME_DIFFERENT_OWNER=1' > "$BASH_ENV"; ln -s ../outside a~; ln -s ../outside/o.txt ..a`,
    templates: rows(`git diff a~/o.txt <file>
      git diff <printedRevision> a~/o.txt <file>
      git diff <printedRevision>..a <file>
      git diff <path> <path>`),
  },
  'git and a token in a URL': {
    given: 'git remote add origin https://git.test/app; git config <tokenSetting>',
    templates: rows(`git remote -v
      git remote
      git remote get-url origin
      git config remote.origin.url
      git config branch.main.remote
      git for-each-ref --format='%(push:remotename)'
      git branch -vv
      cat .git/config`),
  },
  'git and a token in the name of a remote': {
    given: 'git config branch.main.remote <tokenUrl>; git config remote.<tokenUrl>.push a:b',
    templates: ['git rev-parse <pushName>', 'git log <pushName>', 'git branch --merged=<pushName>'],
  },
  'awk and a slash': {
    templates: [
      ...SLASHES.map((slash) => `awk 'BEGIN { x = ${slash}"/; print | "bad"; y = ${slash}"1/; <awkNoise> }'`),
      `awk 'BEGIN { print 4 / 2; <awkNoise><awkAction> }'`,
    ],
  },
  'rg and an odd name or ignore file': {
    scopes: PEM_SCOPES,
    given: `mkdir -p .git/info ~/.config/git; mv src/id.pem docs/<oddName>
      printf '%s\\n' '<oddRule>' '<oddRule>' > <weakIgnore>`,
    templates: ['rg key docs', 'rg --hidden key docs', 'cd docs && rg key'],
  },
  'rg and an ignore file behind a link': {
    scopes: PEM_SCOPES,
    given: `mkdir -p .git/info ~/.config/git; mv src/id.pem docs/.key.pem; echo '<oddRule>' > ~/rules; ln -sf ~/rules <weakIgnore>`,
    templates: ['rg key docs', 'cd docs && rg key'],
  },
  'rg and an exclusion with braces': {
    scopes: UNTRACKED_SCOPES,
    templates: [`rg -uu -g '!<oddChoice>/<deniedName>' key`, `rg -uu -g '!<deniedName>/<oddChoice>' key`],
  },
  'rg and a folder that starts like a name': {
    scopes: UNTRACKED_SCOPES,
    given: 'mv secrets.json .vault.toml docs; mkdir docs/secrets docs/.vault docs/other',
    templates: ['cd docs/<nameStart> && rg <searchWidth>-g <cutGlob> key "$OLDPWD"/docs'],
  },
  'git formats': {
    templates: ['git log --format=<format>', 'git show -s --pretty=format:<format>'],
  },
  'rg and how a path is spelled': {
    scopes: UNTRACKED_SCOPES,
    weight: 3,
    given: `rm -r links src/lib/dangling .gitignore; mkdir docs/deep 'docs/[id]'; mv secrets.json .vault.toml <den>
      printf '%s\\n' '<placedRule>' '<placedRule>' '<placedRule>' > <placedIgnore>`,
    templates: [
      '<searchFrom>rg <searchWidth>key',
      '<searchFrom>rg <searchWidth>key <spelledRoot>',
      '<searchFrom>rg <searchWidth>key <spelledRoot> <spelledRoot>',
      '<searchFrom>rg <searchWidth>-g <placedGlob> key <spelledRoot>',
    ],
  },
};
