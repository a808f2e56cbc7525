import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { checkout, delegate, IDS, patch, play, read, shell, tool, wrapperPath, write } from './play.js';

describe('Gemini CLI', () => {
  test.each([
    ['itself', (steps) => steps],
    ['in a subagent', (steps) => [delegate(steps)]],
  ])('its refusal of package.json %s is refused-despite-approval, with the cause', async (_, wrap) => {
    const ran = await play('gemini', checkout(), { 'approve-categories': 'edit' }, wrap([write('package.json')]));
    expect(ran.report.findings).toMatchObject([
      { kind: 'refused-despite-approval', count: 1, message: expect.stringContaining('build configuration files') },
    ]);
  });

  test('a read outside the workspace, which its hook never sees, is a denial, in a subagent too', async () => {
    const repo = checkout();
    const outside = read(`${repo.root}/outside/o.txt`);
    const ran = await play('gemini', repo, { 'approve-categories': 'read' }, [outside, delegate([outside])]);
    expect(ran.report.findings).toMatchObject([
      { kind: 'silent-denial', count: 2, fix: `read(${repo.root}/outside/o.txt)` },
    ]);
  });

  test('a path is judged as Gemini CLI will read it', async () => {
    const repo = checkout({ 'docs/page.md': '', 'pkg/docs/a.md': 'old\n', 'key.txt': 'private text\n' });
    const replace = tool('replace', { file_path: 'docs/a.md', instruction: 'x', old_string: 'old', new_string: 'new' });
    const steps = [write('docs/%2E%2E/z.txt'), write('docs/%252E%252E/y.txt'), read('@key.txt'), replace];
    const ran = await play(
      'gemini',
      repo,
      { 'approve-categories': 'edit(docs/**)', 'deny-categories': 'read(key.txt)' },
      steps,
    );
    expect([repo.git('status', '--porcelain'), ran.seen.includes('private text')]).toEqual(['', false]);
    expect(ran.report.decisions.map(({ scope }) => scope)).toEqual(['unlisted', 'unlisted', 'denied']);
  });

  test('a policy that does not load is inconclusive', async () => {
    const path = wrapperPath('gemini', 'echo "[[rule]" >> "$GEMINI_CLI_HOME/policy.toml"; exec "$REAL" "$@"');
    const ran = await play('gemini', checkout(), { 'approve-categories': 'read' }, [], { env: { PATH: path } });
    expect(kindsOf(ran.report)).toEqual(['inconclusive']);
  });
});

test.each([
  ['copilot', 'gpt-5.4', (text) => text],
  ['opencode', 'gpt-5.4', (patchText) => ({ patchText })],
])('every path of a patch is an edit on %s', async (id, model, input) => {
  const repo = checkout({ 'src/a': '' });
  const steps = [
    patch('*** Add File: src/b.txt', '+b', '*** Add File: c.txt', '+c'),
    patch('*** Add File: src/d.txt', '+d'),
  ];
  const ran = await play(
    id,
    repo,
    { 'approve-categories': 'edit(src/**)', model },
    steps.map((text) => tool('apply_patch', input(text))),
  );
  expect([repo.git('status', '--porcelain'), ran.report.findings.map(({ fix }) => fix)]).toEqual([
    '?? src/d.txt\n',
    ['edit(c.txt)'],
  ]);
});

test.each([
  ['copilot', (glob) => tool('grep', { pattern: 'text', glob, output_mode: 'content' })],
  ['gemini', (glob) => tool('grep_search', { pattern: 'text', include_pattern: glob })],
  ['opencode', (glob) => tool('grep', { pattern: 'text', include: glob })],
])("%s's own search is refused only where it would open a denied file", async (id, search) => {
  const repo = checkout({ '.gitignore': '.env\n', '.env': 'ignored text\n', 'key.pem': 'private text\n' });
  const inputs = { 'approve-categories': 'read', 'deny-categories': 'read(*.pem), read(.env)' };
  const ran = await play(id, repo, inputs, [search(undefined), search('*.md'), search('.env')]);
  expect(ran.report.decisions.map(({ outcome }) => outcome)).toEqual(['denied', 'allowed', 'denied']);
  expect(ran.seen).toContain('it would open key.pem');
  expect(ran.seen).not.toMatch(/private text|ignored text/);
});

test("OpenCode's search of one file is judged as the search of its folder that it is", async () => {
  const repo = checkout({ 'key.pem': 'private text\n' });
  const ran = await play('opencode', repo, { 'approve-categories': 'read', 'deny-categories': 'read(*.pem)' }, [
    tool('grep', { pattern: 'text', path: 'README.md' }),
  ]);
  expect([ran.seen.includes('private text'), repo.has('.git/opencode')]).toEqual([false, false]);
});

test('OpenCode leaves nothing in the repository when max-denials stops it', async () => {
  const repo = checkout();
  const inputs = { 'approve-categories': 'read', 'max-denials': '1' };
  const ran = await play('opencode', repo, inputs, [tool('bash', { command: 'make', description: 'Build' })]);
  expect({ stopped: ran.report.stopped, hasIdFile: repo.has('.git/opencode') }).toEqual({
    stopped: 'max-denials',
    hasIdFile: false,
  });
});

test.each(['copilot', 'opencode'])(
  'a malformed call on %s is no denial once the model has put it right',
  async (id) => {
    const slip = tool('bash', { cmd: 'ls' });
    const kinds = async (steps) =>
      kindsOf((await play(id, checkout(), { 'approve-categories': 'read' }, steps)).report);
    expect([await kinds([slip, shell('ls')]), await kinds([slip])]).toEqual([[], ['silent-denial']]);
  },
);

test.each([
  ['claude', tool('Bash', { command: 'sh fail.sh', run_in_background: true }), shell('sleep 1')],
  [
    'copilot',
    tool('bash', { command: 'sh fail.sh', description: 'Test', mode: 'async', shellId: 's' }),
    tool('read_bash', { shellId: 's', delay: 1 }),
  ],
])('a required command that fails in the background does not count on %s', async (id, ...steps) => {
  const inputs = { 'approve-categories': 'shell-exec(sh fail.sh)', 'require-categories': 'shell-exec(sh fail.sh)' };
  const ran = await play(id, checkout({ 'fail.sh': 'sleep 0.3; exit 3' }), inputs, steps);
  expect(kindsOf(ran.report)).toEqual(['missing-required']);
});

test.each(IDS)("in a folder below the repository's top, %s can commit, and has the top's instructions", async (id) => {
  const repo = checkout({
    'pkg/a': '',
    ...Object.fromEntries(['CLAUDE.md', 'AGENTS.md', 'GEMINI.md'].map((name) => [name, 'house-rules'])),
  });
  const inputs = { 'approve-categories': 'shell-exec(git commit *)', 'working-directory': 'pkg' };
  const ran = await play(id, repo, inputs, [shell('git commit --allow-empty -qm Second'), shell('git status')]);
  expect([
    ran.report.findings,
    repo.git('log').includes('Second'),
    ran.turns[0].prompt.includes('house-rules'),
  ]).toEqual([[], true, true]);
});
