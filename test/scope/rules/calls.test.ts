import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { layout, matcherFor, rowsOf } from '../../support/scope.js';

const place = layout({
  dangling: { link: '../outside/new.txt' },
  hooks: { link: '.git/hooks' },
  alias: { link: '.env' },
  loop: { link: 'loop' },
});
const scopes = [
  [
    'read',
    '',
    {
      approved: ['read(src/a.ts)', 'read(.)', 'read(missing/file)'],
      'unlisted read': [
        'read(../outside/o.txt)',
        'read(src/out/o.txt)',
        'read(~/notes.txt)',
        'read(src/out/../home/notes.txt)',
        'read(../ws2/a)',
        'read(loop)',
      ],
      'unlisted edit': ['edit(src/a.ts)'],
      'unlisted other': ['other(EnterWorktree)'],
    },
  ],
  [
    'edit',
    '',
    {
      approved: ['edit(src/new.ts)', 'edit(.github/CODEOWNERS)', 'edit(.gitignore)', 'read(README.md)'],
      'unlisted edit': [
        '.git/config',
        'src/.git/x',
        '.GIT/x',
        'a/.claude/settings.json',
        '.mcp.json',
        '.github/hooks/a.json',
        '.github/workflows/ci.yml',
        '.github/actions/setup/action.yml',
        'opencode.json',
        'hooks/pre-commit',
        'dangling',
        'src/out/new',
        '../outside/o.txt',
      ].map((path) => `edit(${path})`),
    },
  ],
  [
    'edit(**), edit(.claude/skills/**)',
    '',
    {
      approved: ['edit(.claude/skills/a.md)'],
      'unlisted edit': ['edit(.claude/settings.json)', 'edit(.git/config)', 'edit(.claude/skills/.git/x)'],
    },
  ],
  [
    'edit(src/**), edit(*.md), edit(lib), edit(one/*), edit(app/(auth)/[id]/*.{ts,tsx})',
    '',
    {
      approved: [
        'src/deep/.hidden',
        'README.md',
        'lib/a/b',
        'one/a',
        'app/(auth)/[id]/page.tsx',
        './src/../src/a.ts',
      ].map((path) => `edit(${path})`),
      'unlisted edit': [
        'docs/page.md',
        'docs/src/a.ts',
        'src/../docs/a.ts',
        'one/a/b',
        'a.md/run.sh',
        'library',
        'app/auth/i/page.tsx',
        'src/out/a',
      ].map((path) => `edit(${path})`),
    },
  ],
  ['edit(src/out/**)', '', { 'unlisted edit': ['edit(src/out/o.txt)'] }],
  [
    'read(~/.config/**)',
    '',
    { approved: ['read(~/.config/a)'], 'unlisted read': ['read(~/.config/anthropic/a.json)'] },
  ],
  ['read(src)', '', { approved: ['read(src/a.ts)'], 'unlisted read': ['read(README.md)'] }],
  [
    'read(../outside), read(~/notes.txt)',
    '',
    { approved: ['read(README.md)', 'read(src/out/o.txt)', 'read(~/notes.txt)'], 'unlisted read': ['read(~/.ssh/id)'] },
  ],
  [
    'edit, read(../outside)',
    'read(.env), read(*.pem), edit(docs), edit(src/*.ts), read(ws)',
    {
      approved: ['read(.env.example)', 'edit(src/lib/a.ts)', 'read(README.md)'],
      denied: [
        'read(.env)',
        'read(src/.env)',
        'read(alias)',
        'read(../outside/key.pem)',
        'edit(docs/a/b)',
        'edit(src/docs/a)',
        'edit(src/a.ts)',
      ],
    },
  ],
  [
    'edit(docs/**)',
    'edit, read',
    { approved: ['edit(docs/a)'], denied: ['edit(a)', 'read(README.md)', 'edit(../outside/a)'] },
  ],
  [
    'network(docs.example.com), network(*.example.org), network(search)',
    'network(bad.example.org)',
    {
      approved: [
        'https://DOCS.example.com:8443/a',
        'https://docs.example.com./',
        'docs.example.com/a',
        'https://a.b.example.org/',
        'search',
      ].map((url) => `network(${url})`),
      'unlisted network': [
        'https://example.org/',
        'https://docs.example.com.evil.test/',
        'https://docs.example.com@evil.test/',
        'https://docs.example.com\\@evil.test/',
        'https://evil.test/#docs.example.com',
        'https://search/',
        'https://notexample.org/',
      ].map((url) => `network(${url})`),
      denied: ['network(https://bad.example.org/)'],
    },
  ],
  [
    'network',
    'network(127.0.0.1)',
    {
      approved: ['network(search)'],
      denied: ['network(http://0x7f.1/)', 'network(http://2130706433/)'],
      'unlisted network': ['network(http://a b/)'],
    },
  ],
  [
    'mcp(github/list_*), mcp(my.notes), other(Cron*)',
    'mcp(my.notes/erase)',
    {
      approved: ['mcp(github/list_issues)', 'mcp(my_notes/lookup)', 'other(CronCreate)'],
      'unlisted mcp': ['mcp(github/create_issue)', 'mcp(my.notes2/lookup)'],
      denied: ['mcp(my-notes/erase)'],
    },
  ],
];

describe.each(scopes)('approve %j, deny %j', (approve, deny, cases) => {
  test.each(rowsOf(cases))('%s is %s', (call, expected) => {
    expect(matcherFor(place, approve, deny).says(call)).toBe(expected);
  });
});

test('a deny pattern covers an MCP name that the agent has cut short', () => {
  const name = 'list_repository_security_advisories_for_organization_members';
  const { says } = matcherFor(place, 'mcp', `mcp(my-docs/${name})`);
  expect(
    [name.slice(0, 56), `${name.slice(0, 43)}_0a1b2c3d4e5f`, 'list_repository'].map((tool) =>
      says(`mcp(my-docs/${tool})`),
    ),
  ).toEqual(['denied', 'denied', 'approved']);
});

describe.skipIf(IS_WINDOWS)('places outside the workspace', () => {
  const run = join(place.root, 'run');
  const own = {
    ...place,
    temp: join(run, 'tmp'),
    readable: [join(run, 'spill')],
    sealed: [run, join(place.workspace, 'dist')],
  };
  test.each([
    ['edit', 'edit(/tmp/new-name/a)', 'approved'],
    ['edit', 'read(/tmp/new-name/a)', 'approved'],
    ['edit', 'edit(/tmp/new-name/.git/config)', 'unlisted edit'],
    ['edit', 'edit(/tmp/scopegate-other/tmp/a)', 'unlisted edit'],
    ['edit(src/**)', 'edit(/tmp/new-name)', 'unlisted edit'],
    ['read(src)', `edit(${run}/tmp/a)`, 'approved'],
    ['read(src)', `read(${run}/spill/a)`, 'approved'],
    ['edit(/**)', `edit(${run}/spill/a)`, 'unlisted edit'],
    ['edit', 'edit(dist/action.js)', 'unlisted edit'],
    ['shell-exec(rm *)', `shell-exec(rm -r ${place.root})`, 'unlisted edit'],
    ['shell-exec', 'shell-exec(cat /proc/self/cwd/.env)', 'unlisted read'],
  ])('under %s, %s is %s', (approve, call, expected) => {
    expect(matcherFor(own, approve).says(call)).toBe(expected);
  });

  test('a scratch file does not meet a required edit', () => {
    const { rule } = matcherFor(own, 'edit', '', 'edit');
    expect(
      ['/tmp/new-name', `${run}/tmp/a`, 'a'].map((path) => rule(`edit(${path})`).matches.map(({ entry }) => entry)),
    ).toEqual([[], [], ['edit']]);
  });
});
