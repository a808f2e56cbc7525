import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { layout, matcherFor, testLines } from '../../support/scope.js';

describe('a content search', () => {
  const repo = layout({
    '.gitignore': '.env\nbuild/\n',
    'build/key.pem': 'x',
    'lib/key.pem': 'x',
    '.git/HEAD': 'ref: refs/heads/main\n',
  });
  execFileSync('git', ['init', '-q', repo.workspace], { stdio: 'ignore', env: { PATH: process.env.PATH } });
  execFileSync('git', ['add', '-A'], { cwd: repo.workspace, env: { PATH: process.env.PATH } });
  const { line, rule } = matcherFor(repo, 'edit', 'read(.env), read(*.pem)');
  test.each([
    ['rg --hidden x -g "!lib"', 'approved'],
    ['rg -t ts x', 'denied'],
    ['rg -g "*.ts" x', 'approved'],
    ['cat README.md | rg x', 'approved'],
    ['rg x', 'denied'],
    ['rg x build', 'denied'],
    ['rg x lib -g "!lib/*.pem"', 'approved'],
    ['rg x lib -g "!/key.pem"', 'denied'],
    ['git diff src/a.ts', 'approved'],
    ["git diff -- . ':!lib'", 'denied'],
    ["git diff -- '*.ts'", 'denied'],
    ['git grep x src', 'approved'],
    ['git log --stat', 'approved'],
    ['git diff', 'denied'],
    ['cd src && git log -p', 'denied'],
    ['git -C src show HEAD:lib/key.pem', 'denied'],
    ['cd src && git grep x -- :/', 'denied'],
    ['rg -u x -g "!lib"', 'denied'],
    ['rg x -g "!*.pem" -g "*"', 'denied'],
    ['echo "!.env" > .ignore; rg x -g "!lib"', 'denied'],
  ])('%s is %s', (text, expected) => {
    expect(line(text)).toBe(expected);
  });

  test('names the file, and says to narrow the search', () => {
    expect(rule('shell-exec(rg x)').reason).toBe('it would open lib/key.pem; narrow the search to leave that file out');
  });
});

describe.skipIf(IS_WINDOWS)('a search that spells a path in another way than the disk', () => {
  const repo = layout({
    '.gitignore': '/docs/deep/key.pem\n**/named.pem\n.vault\n!wallet\n!/elsewhere/.token\n',
    'src/out': 'x',
    'docs/deep/key.pem': 'x',
    'src/named.pem': 'x',
    'lib/deep': { link: '../docs/deep' },
    'ignored/.vault': 'x',
    'hidden/.wallet': 'x',
    'other/.token': 'x',
    'nested/.gitignore': '/in/key.pem\n',
    'nested/in/key.pem': 'x',
  });
  const { line } = matcherFor(repo, 'read', 'read(.env), read(*.pem), read(.vault), read(.wallet), read(.token)');
  testLines(line, {
    'an ignore file above the folder, which ripgrep 13 and 14 misread': {
      approved: ['rg x', 'rg x .', 'rg x src', 'rg --hidden x ignored', 'cd ignored; rg --hidden x', 'rg x hidden'],
      denied: ['rg x docs', 'cd docs; rg x', 'rg x other', 'cd ignored; rg --hidden x .', 'cd hidden; rg x .'],
    },
    'a link that is followed': {
      approved: ['rg x lib', "rg -L -g '!*.pem' x lib", "rg -L -g '*.ts' x lib"],
      denied: ['rg -L x', "rg -L -g '!/docs' -g '!/key.pem' x", "rg -L -g 'lib/deep/*.pem' x"],
    },
    'a glob that matches the folder as it is typed': {
      approved: ["rg -g 'lib/**' x .", "rg -g 'src/*.ts' x ./src/", "rg -g 'src/*/*.ts' x src/.."],
      denied: ["rg -g 'src/*/.env' x src/..", "rg -g 'src/*/*.pem' x src/.", "rg -g 'lib/deep/*.pem' x lib/deep"],
    },
    'a folder that is not typed plainly': {
      approved: ['rg x ./nested/', 'cd lib; rg x ../nested', "rg -u -g '!nested/in/key.pem' x nested"],
      denied: ['rg x ././nested', 'rg -u -g "!/$PWD/nested/in/key.pem" x $PWD/nested'],
    },
  });

  test.each([
    ['rg x', 'denied'],
    ["rg -g '!app/[id]/key.pem' x 'app/[id]'", 'denied'],
    ["rg -g '!key.pem' x 'app/[id]'", 'approved'],
  ])('with brackets in the name of a folder, %s is %s', (text, expected) => {
    const own = layout({ '.gitignore': '/app/[id]/key.pem\n', 'app/[id]/key.pem': 'x' });
    expect(matcherFor(own, 'read', 'read(*.pem)').line(text)).toBe(expected);
  });
});

test.skipIf(IS_WINDOWS).each([
  ['nothing in its way', 'approved', { '.key': 'x' }],
  ['a "?" that stands for a letter of two bytes', 'denied', { '.gitignore': '?.key\n', 'é.key': 'x' }],
  ['two that stand for its bytes', 'denied', { '.gitignore': '*.key\n!??.key\n', 'é.key': 'x' }],
  ['a line break in the name of a folder', 'denied', { '.gitignore': 'k*y\n', 'a\nb/k.key': 'x' }],
  [
    'rules that nest too deeply',
    'denied',
    { '.ignore': `*.key\n${'{a,'.repeat(300)}${'}'.repeat(300)}`, 'a.key': 'x' },
  ],
  ['too many rules', 'denied', { '.ignore': `*.key\n${'a*b*c\n'.repeat(12_000)}`, 'a.key': 'x' }],
  ['long comments', 'approved', { '.ignore': `*.key\n${'# Mine!\n'.repeat(12_000)}`, 'a.key': 'x' }],
  ['a ! behind two byte-order marks', 'denied', { '.ignore': '\ufeff\ufeff!.key', '.key': 'x' }],
  ["a repository of Jujutsu's inside", 'denied', { '.gitignore': '*.key\n', 'a/.jj/repo': 'x', 'a/a.key': 'x' }],
  ['a hidden name that ends in a dot', 'denied', { '.key.': 'x' }],
  ["a hidden file that the repository's own list brings back", 'denied', { '.git/info/exclude': '!.key', '.key': 'x' }],
  ['such a list behind a link', 'denied', { '.git/info/exclude': { link: 'a' }, '.git/info/a': '!.key', '.key': 'x' }],
  ['such a list that only hides', 'approved', { '.git/info/exclude': '# Mine!\n*.log\n', '.key': 'x' }],
  ["one that the user's list brings back", 'denied', { '../home/.config/git/ignore': '!.key', '.key': 'x' }],
  [
    "one that a list named in the user's config brings back",
    'denied',
    { '../home/.gitconfig': '[core]\nexcludesfile = ~/list\n', '../home/list': '!.key', '.key': 'x' },
  ],
  ['one that a list in XDG_CONFIG_HOME brings back', 'denied', { '../xdg/git/ignore': '!.key', '.key': 'x' }],
  ['a list named in the config there', 'denied', { '../xdg/git/config': '[core]\nexcludesFile = a\n', '.key': 'x' }],
  ['a list that is a link', 'denied', { '../xdg/git/ignore': { link: '../a' }, '../xdg/a': '!.key', '.key': 'x' }],
  ['a list there that only hides', 'approved', { '../xdg/git/ignore': '*.log', '.key': 'x' }],
])('with %s, rg is %s', (_, expected, files) => {
  const base = layout({ '.git/HEAD': 'ref: refs/heads/main\n', ...files });
  const place = { ...base, variables: { XDG_CONFIG_HOME: `${base.root}/xdg` } };
  expect(matcherFor(place, 'read', 'read(*.key), read(.key.)').line('rg x')).toBe(expected);
});

test.skipIf(IS_WINDOWS).each(['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM'])(
  'a list that the config in %s names may bring back a hidden file',
  (name) => {
    const base = layout({ '../config': '[core]\nexcludesFile = a\n', '.key': 'x' });
    const lineWith = (file) => matcherFor({ ...base, variables: { [name]: file } }, 'read', 'read(*.key)').line('rg x');
    expect({ named: lineWith(`${base.root}/config`), empty: lineWith('/dev/null') }).toEqual({
      named: 'denied',
      empty: 'approved',
    });
  },
);

describe('an exclusion with braces', () => {
  const { line } = matcherFor(layout({ 'a.key': 'x' }), 'read', 'read(*.key)');
  testLines(line, {
    'holds only where each choice is a plain name': {
      approved: ["rg -g '!*.{key,pem}' x", "rg -g '!{*.key,.git}' x", "rg -g '!**/{a.key,b}' x"],
      denied: [
        "rg -g '!*{*,b}/a.key' x",
        "rg -g '!{*,a}{*,b}/a.key' x",
        "rg -g '!{.,a}/a.key' x",
        "rg -g '!/{.,a}/a.key' x",
        "rg -g '!a.key/{.,a}' x",
      ],
    },
  });
});

test.skipIf(IS_WINDOWS)('an ignore file that its owner may not read hides nothing', () => {
  const place = layout({ '.ignore': 'a.key\n', 'a.key': 'x' });
  chmodSync(`${place.workspace}/.ignore`, 0);
  expect(matcherFor(place, 'read', 'read(*.key)').line('rg x')).toBe('denied');
});

describe.skipIf(IS_WINDOWS)('a search of an absolute path, off which ripgrep cuts its own folder as text', () => {
  const place = layout({ 'keys.json': 'x', 'key/a.pem': 'x' });
  const top = place.workspace;
  const { line, matcher } = matcherFor(place, 'read', 'read(keys.json), read(*.pem)');

  test.each([
    [`cd src && rg -g '*.ts' x ${top}`, 'approved'],
    [`cd src && rg -g '!keys.json' -g '!key' x ${top}`, 'approved'],
    [`cd key && rg -g '!keys.json' -g '!*.pem' x ..`, 'approved'],
    [`cd key && rg -g '!keys.json' -g '!*.pem' x ${top}`, 'denied'],
    [`cd key && rg -g s.json x ${top}`, 'denied'],
  ])('case %# is ruled by where it runs', (text, expected) => {
    expect(line(text)).toBe(expected);
  });

  test("an agent's own tool is held to the same", () => {
    const actions = [{ kind: 'search', path: top, filter: { include: ['s.json'] } }];
    const from = (folder) => matcher.rule({ actions, cwd: `${top}/${folder}` }).standing;
    expect({ src: from('src'), key: from('key') }).toEqual({ src: 'approved', key: 'denied' });
  });
});

describe.skipIf(IS_WINDOWS)('a file that a program loads by itself, and prints where it cannot parse it', () => {
  const place = layout({
    'secret.key': 'x',
    'list.txt': 'x',
    'a/.ignore': { link: '/proc/self/environ' },
    'a/inner/x': 'x',
    'b/deep/.gitignore': { link: '../../../outside/o.txt' },
    'c/.rgignore': { link: '../secret.key' },
    'c/.python-version': { link: '../secret.key' },
    'd/.gitignore': { link: '../list.txt' },
    'd/.nvmrc': '22',
  });
  testLines(matcherFor(place, 'read').line, {
    'takes read of where it leads, with no deny pattern too': {
      'unlisted read': ['rg x a', 'rg x a/inner', 'rg x b', 'rg --files b', 'rg --no-ignore-vcs x a', "rg -g '*.ts' x"],
      approved: ['rg x c d', 'rg --files d', 'rg x a/inner/x', "rg x b -g '!deep'", 'grep -r x b'],
    },
  });
  testLines(matcherFor(place, 'read', 'read(*.key)').line, {
    'is denied where it leads to a denied file': {
      denied: ['rg x c', 'rg --files c', 'cd c; python --version'],
      approved: ['rg x d', "rg --files -g '!{a,b,c}'", 'cd d; node --version'],
    },
  });
});

describe('an exclusion that ends in /**/', () => {
  testLines(matcherFor(layout({ 'conf/a.key': 'x', 'lib/inner/b.key': 'x' }), 'read', 'read(*.key)').line, {
    'leaves out the folders beneath, and not the files beside those': {
      denied: ['!conf/**/', '!*/**/', '!/conf/**/', '!conf/**/**/'].map((glob) => `rg -g '!lib' -g '${glob}' x`),
      approved: ["rg -g '!conf/**' -g '!lib/**/' x"],
    },
  });
});
