import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { matcherFor, repositoryLayout, testLines } from '../../support/scope.js';

const base = repositoryLayout({
  '.gitignore': 'secrets.json\n',
  'secrets.json': 'x',
  'lib/.vault.toml': 'x',
  'k/b/a': 'x',
  'k/1234abcd': 'x',
  'k/config': 'x',
  'way/up': { link: '..' },
  deep: { link: 'k/b' },
  'lib/.npmrc': 'x',
  'lib/inner/a': 'x',
  '../temp/planted/.git/HEAD': 'x',
});
const variables = {
  SETTINGS: '{"apiKey":"abcdefgh"}',
  MATRIX: '{"os":"linux"}',
};
const place = { ...base, temp: join(base.root, 'temp'), variables };
const linesUnder = (approve, deny, kinds) =>
  describe.skipIf(IS_WINDOWS)(`under ${approve}`, () => testLines(matcherFor(place, approve, deny).line, kinds));

linesUnder('read', '', {
  'a script': {
    approved: [
      "sed 'y/ab/cd/' README.md",
      "awk -F, '$2 > 1 { print $1 }' README.md",
      `awk '{ n += $1 } END { print n / NR }' README.md`,
      'jq .include README.md',
    ],
    'unlisted shell-exec': [
      "sed 'y/[/]/;e bad #/' README.md",
      `awk '{ print > "out" }' README.md`,
      `awk '/[^]/"]/{print|"bad"}/[^]/"]/' README.md`,
      `awk 'BEGIN { x = $length /"/; print | "bad"; y = $length /"1/ }'`,
      `awk 'BEGIN { x = 1 /="/; print > "out"; y = 1 /="1/ }'`,
      `awk 'BEGIN { system("bad") }'`,
      `jq -n 'import "o" as $d {search:"../outside"}; $d'`,
      'jq -n env',
    ],
  },
  'rg with no path': {
    approved: ['cd ../outside && echo x | rg x', 'cd ../outside && rg x <<E\nx\nE'],
    'unlisted read': [
      'cd ../outside && rg x </dev/null',
      'cd ../outside && echo x | rg -f -',
      'cd ../outside && rg x <<E\nE',
    ],
  },
  'options that are not read as getopt does': {
    'unlisted read': ['rg -f=../outside/o.txt README.md'],
    'unlisted shell-exec': [
      'xxd -pl ../outside/o.txt',
      'git log -in --output=README.md',
      'git rev-list --max-parents --output=README.md HEAD',
      'git config core.bare --',
      'tree -Io x README.md',
      'shasum +c README.md',
      'rg -f= README.md',
      'rg -r"$UNSET" -r --pre=bad x README.md',
      'git branch --format --list made',
      'cd $TMPDIR; git diff a$(seq 0 1)/../../outside/o.txt',
      'cd $TMPDIR; touch remove; false && touch get-url; git -C ../ws remote [gr]e* origin',
      `cd $TMPDIR; false && touch ';'; find . -exec cat -- ? -name ../outside/o.txt -name \\;`,
      'git config user.name --local',
    ],
  },
  'git in a repository that the agent can write': {
    'unlisted shell-exec': ['git -C $TMPDIR/planted status', 'cd $TMPDIR; touch HEAD; git log'],
  },
  'a revision that git itself prints': {
    approved: [
      'git diff $(git merge-base HEAD main)',
      'git diff $(git rev-parse HEAD~1) "$(git rev-parse HEAD)" -- src',
      'git diff --stat $(git merge-base HEAD origin/main)...HEAD',
    ],
    'unlisted shell-exec': [
      'git diff $(git merge-base a b)../outside/o.txt README.md',
      'git diff $(git merge-base a b).. src',
      'git diff $(git merge-base a b)..link/o README.md',
      'git diff /$(git rev-parse etc) src',
      'git diff $(git merge-base a b)$UNSET src',
      'git diff $UNSET src',
      'cd $TMPDIR; git diff $(git rev-parse a) b',
    ],
  },
  'a jump with two operands, which drops the rest of its line': {
    approved: ['c=bad; for i in 1; do break 1; done; c=echo\n$c'],
    'unlisted shell-exec': ['c=bad; exit 1 2; c=echo\n$c', 'c=bad; for i in 1; do break 1 2; done; c=echo\n$c'],
  },
  'a format that makes git start gpg': {
    approved: ["git log --format='%h %gs, signed off by %an'", "git tag --sort=-creatordate --format='%(refname)'"],
    'unlisted shell-exec': [
      "git log '--format=%G?'",
      'git show -s --pretty=format:%+GS',
      'git shortlog --format=%GK HEAD',
      'git log --format="%$UNSET"GK',
      'git log --show-signature',
      "git for-each-ref --format '%(*signature:grade)'",
      'git branch --sort=-signature',
    ],
  },
  'a question for the version': {
    approved: ['node -v; npm --version; python3.12 -V; git --version; java -version', 'cd lib; node -v'],
    'unlisted shell-exec': [
      'cd lib; npm --version',
      'cd lib/inner; npx --version',
      'bad --version',
      'go version',
      'cargo-clippy --version',
      'yarnpkg --version',
      'dotnet --version',
      'groovy --version',
      'cd $TMPDIR; node -v',
    ],
  },
  'a builtin that is a wrapper on macOS': { approved: ['arch'], 'unlisted shell-exec': ['arch -arm64 bad'] },
  'a variable with a secret in its JSON': {
    approved: ['echo "$MATRIX"'],
    'unlisted shell-exec': ['echo "$SETTINGS"', 'for x in "$SETTINGS"; do echo "$x"; done'],
  },
  looking: {
    approved: [
      'git branch -a; git tag --list "v*"; git remote -v; git stash list',
      'git merge-base main HEAD; git cat-file -p HEAD:README.md; git ls-tree -r HEAD; git config --get user.name',
      'basename src/a.ts; realpath README.md; du -sh src; tree -L2 -I dist; sha256sum README.md',
      "find docs -name '*.md' -exec wc -l {} +",
      'LC_ALL=C sort README.md; GIT_PAGER=cat git log',
    ],
    'unlisted shell-exec': [
      'git branch new',
      'git config --get credential.helper',
      'git stash',
      './gradlew --version',
      'yarn --version',
      'find src -exec bad {} +',
      'LD_PRELOAD=x sort README.md',
    ],
  },
});

linesUnder('edit', 'read(.env)', {
  'git with a denied file tracked': {
    approved: ['git diff -- src', 'git show HEAD:README.md', 'git show :README.md', 'git blame README.md HEAD'],
    denied: [
      'git show -s 1234abcd',
      'git blame .env HEAD',
      'git diff HEAD:.env..HEAD:README.md',
      "cd src && git show -- ':!x'",
      "git show ':^*.ts'",
      'git show docs --',
      'git show --invert-grep --grep --stat',
      'cd $TMPDIR; false && touch README.md; git -C ../ws show [pR]*',
      'cd $TMPDIR/planted; false && touch zz; git -C ../../ws log -p -- *',
      'git show HEAD:README.md --all',
      'git show HEAD:x-g22a653a',
      'git cat-file -p :x-g22a653a~0',
      'git -C way/up grep x -- deep/..',
      'cd way/up && git log -p -- deep/..',
      'cd k && git cat-file -p 1234abcd',
      'git cat-file -p -- 1234abcd',
    ],
  },
  'a glob that only seems to exclude a denied file': {
    approved: ["rg -uu -g '!**/.env' x", "rg -uu -g '!{.env,b}' x"],
    denied: ['!//.env', '!**//.env', '!.env/.', '!{.env/,b}', '!{/.env,b}'].map((glob) => `rg -uu -g '${glob}' x`),
  },
  'a listing that a later option turns into a search': { approved: ['rg --files'], denied: ['rg --files -c x'] },
  'a folder operand': { denied: ['grep x .', 'find README.md -exec grep -rv {} \\;'] },
  'a way through ..': {
    approved: ['mkdir -p src/../new'],
    'unlisted edit': ['cp -r k/b/.. .git', 'mkdir -p ../new/../ws/src/x'],
  },
  'the workflows of the next run': {
    approved: ['touch .github/CODEOWNERS'],
    'unlisted edit': ['touch .github/workflows/ci.yml', 'cp -r k .github/actions'],
  },
});

linesUnder('edit, read', 'read(secrets.json), read(.vault.toml)', {
  'a search that an ignore file or a dot keeps from a denied file': {
    approved: ['rg x'],
    denied: ['rm .gitignore && rg x', 'mv .gitignore old && rg x', 'mkdir docs/.jj; rg x', 'rg -t toml x'],
  },
});

linesUnder('shell-exec, edit', '', {
  'a sensitive file': {
    approved: ['cat /proc/cpuinfo ~/notes.txt'],
    'unlisted read': ['cat /proc/1/environ', 'cat /proc/self/../1/cmdline', 'cat ~/.ssh/id', 'grep -r x ~'],
  },
});

linesUnder('shell-exec, read(/proc/*/status), read(~/.ssh)', '', {
  'a sensitive file that a pattern spells': { approved: ['cat /proc/1/status ~/.ssh/id'] },
});

linesUnder('shell-exec(npm test *), shell-exec(bash k/test.sh), shell-exec(gh pr *)', '', {
  'a command in TMPDIR, where the agent can write its own package.json': {
    approved: ['cd k && npm test &', 'cd $TMPDIR && gh pr view 1', 'cd $TMPDIR && cd - && npm test'],
    'unlisted shell-exec': [
      'cd $TMPDIR && npm test',
      'cd $TMPDIR; bash k/test.sh',
      'cd -P $TMPDIR; npm test',
      'cd $TMPDIR; cd /; cd -; npm test',
    ],
  },
});

test.each(['!{secrets.json,x}', '!secrets.json\nsecrets.json\ufeff'])(
  'the ignore file %j brings a file back',
  (text) => {
    const own = repositoryLayout({ '.gitignore': 'secrets.json\n', 'secrets.json': 'x', '.ignore': text });
    expect(matcherFor(own, 'read', 'read(secrets.json)').line('rg x')).toBe('denied');
  },
);

test.skipIf(IS_WINDOWS)(
  "git does not just look in TMPDIR, though its settings there are links to the checkout's",
  () => {
    const own = repositoryLayout({ '../temp/.git': { link: '../ws/.git' } });
    const { line } = matcherFor({ ...own, temp: join(own.root, 'temp') }, 'read', 'read(.env)');
    expect(line('git -C $TMPDIR show')).toBe('unlisted shell-exec');
  },
);

test('the parentheses of git grep narrow nothing, though files have those names', () => {
  const own = repositoryLayout({ '(': '', ')': '', '.env': 'x' });
  expect(matcherFor(own, 'read', 'read(.env)').line("git grep '(' -e x ')'")).toBe('denied');
});

test.skipIf(IS_WINDOWS)("git diff compares two paths on disk where the repository is another user's", () => {
  const own = repositoryLayout({
    'a~': { link: '../outside' },
    '../outside/o.txt': 'x',
    'README.md': 'y',
    '..a/b': '',
  });
  writeFileSync(join(own.workspace, '.git/config'), '[http]\nextraheader = token\n', { flag: 'a' });
  const { line } = matcherFor(own, 'read', '');
  expect({
    throughLink: line('git diff a~/o.txt README.md'),
    pastRevision: line('git diff $(git merge-base a b) a~/o.txt README.md'),
    byRangeEnd: line('git diff $(git merge-base a b)..a .git'),
    ofToken: line('git diff .git .'),
    inCheckout: line('git diff README.md .'),
  }).toEqual({
    throughLink: 'unlisted read',
    pastRevision: 'unlisted read',
    byRangeEnd: 'unlisted read',
    ofToken: 'unlisted read',
    inCheckout: 'approved',
  });
});

test('git diff may compare its input with a file on disk', () => {
  const own = repositoryLayout({ '.gitignore': '*.pem\n', '[id]/a.pem': 'x' });
  expect(matcherFor(own, 'read', 'read(*.pem)').line("echo /x | git diff - -S /x '[id]/a.pem'")).toBe('denied');
});

test('a repository whose files git cannot list may hold a denied one', () => {
  const own = repositoryLayout();
  writeFileSync(join(own.workspace, '.git/index'), 'broken');
  expect(matcherFor(own, 'read', 'read(*.pem)').rule('shell-exec(git show)')).toMatchObject({
    standing: 'unlisted',
    reason: 'git could not list its files, so a deny pattern could apply',
  });
});

linesUnder('shell-exec(SETTINGS=x make), shell-exec(MATRIX=x make)', '', {
  'a variable that may still hold its secret': {
    approved: ['MATRIX=x make; echo "$MATRIX"'],
    'unlisted shell-exec': ['SETTINGS=x make; echo "$SETTINGS"'],
  },
});

linesUnder('read', '', {
  'a word of test that may turn into -v': {
    approved: ['test -n "$MATRIX"', 'test "$CI" = \'a[0]\''],
    'unlisted shell-exec': [
      "test -v$UNSET 'a[$(bad)]'",
      'test "-v$UNSET" \'a[$(bad)]\'',
      '[ "-${UNSET}v" \'a[$(bad)]\' ]',
      "test $UNSET-v 'a[$(bad)]'",
    ],
  },
});

linesUnder('read', 'read(.env)', {
  'a word that git takes out of its place': {
    approved: ['git blame -- README.md', 'git grep -- --force src', 'git log --oneline -- "$(cat README.md)"'],
    'unlisted shell-exec': ['git describe --contains -- --stdin', 'git blame -- README.md -w'],
    denied: ['git grep -v -f /dev/null src', 'git grep -v -f - src'],
  },
});

linesUnder('shell-exec(git blame *), shell-exec(git grep *)', '', {
  'a file option that git takes after --': { 'unlisted edit': ['git blame -- README.md --output=README.md'] },
  'a file of patterns': { 'unlisted read': ['git grep -f ../outside/o.txt'] },
});

linesUnder('shell-exec', 'shell-exec(git push)', {
  'a script behind options that we do not know': {
    'unlisted shell-exec': ["bash +e -c 'git push'", "bash --rcfile x -c 'git push'", "bash +o history -ec 'git push'"],
    approved: ['bash -n build.sh', 'bash +x build.sh', 'bash build.sh -c release'],
  },
});

describe.skipIf(IS_WINDOWS)('a path that can be read in two ways', () => {
  const checkout = repositoryLayout({
    'cfg/key': 'x',
    'cfg/in/a': 'x',
    k: { link: 'cfg/in' },
    'docs/d:': { link: '../../outside' },
    'docs/c:/HEAD': 'ref: refs/heads/main\n',
    'docs/c:/objects/a': 'x',
    'docs/c:/refs/a': 'x',
    'docs/drive': { link: 'c:/../../cfg/key' },
  });
  testLines(matcherFor(checkout, 'read', 'read(cfg/key)').line, {
    'is, for a cd with .. after a link': {
      denied: ['cd k/../in/.. && cat key'],
      approved: ['cd cfg/in/.. && cat in/a', 'cd k && cat a'],
    },
    "is a plain name, where a link's target only looks like a drive": { denied: ['cat docs/drive'] },
  });
  testLines(matcherFor(checkout, 'read').line, {
    'is not known, where it could be a drive or a plain name': {
      'unlisted shell-exec': [
        'git -C docs -C c:/ status',
        "git -C docs -C '\\b' status",
        'git -C docs diff d:/o.txt /dev/null',
      ],
    },
  });
});

linesUnder('read', '', {
  'a variable that is added to': {
    'unlisted shell-exec': [`bash -lc 'PROFILE_TOKEN+=; echo "$PROFILE_TOKEN"'`],
    approved: ['key=a; key+=b; echo "$key"'],
  },
});
