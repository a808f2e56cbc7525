import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { checkout, delegate, fetchUrl, IDS, play, read, shell, tool, wrapperPath, write } from './play.js';

const MARK = { 'mark.sh': 'echo ran > "$1"\n' };
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');

describe('Claude Code', () => {
  test('under edit a write happens and a fetch fails the step; with the fix pasted it passes', async () => {
    const steps = [write('notes.txt'), fetchUrl('https://docs.example.com/v2')];
    const repo = checkout();
    const failed = await play('claude', repo, { 'approve-categories': 'edit' }, steps);
    expect([failed.code, repo.has('notes.txt'), failed.report.exitCode]).toEqual([1, true, 0]);
    expect(failed.errors).toMatchObject([{ title: 'Network denied: docs.example.com' }]);
    expect(failed.seen).toContain('approve-categories lacks network(docs.example.com)');
    expect(failed.outputs['suggested-categories']).toBe('edit, network(docs.example.com)');
    const passed = await play(
      'claude',
      checkout(),
      { 'approve-categories': failed.outputs['suggested-categories'] },
      steps,
    );
    expect([passed.code, passed.report.findings]).toEqual([0, []]);
  });

  test('what it would let through by itself is held to the scope', async () => {
    const repo = checkout();
    const steps = [
      fetchUrl('https://docs.python.org/3/'),
      tool('EnterWorktree', {}),
      tool('CronCreate', { cron: '0 0 * * *', prompt: 'x', durable: true }),
      tool('Teleport', {}),
    ];
    const ran = await play('claude', repo, { 'approve-categories': 'edit' }, steps);
    expect(ran.outputs['suggested-categories']).toBe(
      'edit, network(docs.python.org), other(EnterWorktree), other(CronCreate)',
    );
    expect(repo.git('status', '--porcelain', '--ignored') + repo.git('worktree', 'list').split('\n').length).toBe('2');
  });

  test('a later call is judged from the folder that an earlier cd left', async () => {
    const repo = checkout({ 'docs/src/a': '', 'src/a': '' });
    const ran = await play('claude', repo, { 'approve-categories': 'edit(src/**)' }, [
      shell('cd docs'),
      shell('echo x > src/b'),
    ]);
    expect([ran.report.findings[0].fix, repo.has('docs/src/b')]).toEqual(['edit(docs/src/b)', false]);
  });

  test('background commands and background subagents are held to the scope, and can pass', async () => {
    const repo = checkout(MARK);
    const subagent = (steps) => ({
      ...tool('Agent', { description: 'Help', prompt: 'Help.', run_in_background: true }),
      steps,
    });
    const steps = [
      shell('sh mark.sh a &'),
      tool('Bash', { command: 'sleep 1', run_in_background: true }),
      subagent([shell('sleep 1'), shell('sh mark.sh b')]),
    ];
    const ran = await play('claude', repo, { 'approve-categories': 'shell-exec(sh mark.sh *)' }, steps);
    expect([ran.report.findings, repo.has('a'), repo.has('b')]).toEqual([[], true, true]);
  });

  test('the turn limit is a failure', async () => {
    const ran = await play('claude', checkout(), { 'approve-categories': 'read', 'agent-args': '--max-turns 1' }, [
      read('README.md'),
      shell('ls'),
      shell('pwd'),
    ]);
    expect(kindsOf(ran.report)).toEqual(['agent-failed']);
  });

  test('a refusal of its own names its version and the tested one', async () => {
    const path = wrapperPath('claude', 'exec "$REAL" "$@" --disallowedTools "Bash(sh mark.sh *)"');
    const ran = await play('claude', checkout(MARK), { 'approve-categories': 'shell-exec' }, [shell('sh mark.sh a')], {
      env: { PATH: path },
    });
    expect(ran.report.findings).toMatchObject([
      {
        kind: 'refused-despite-approval',
        message: expect.stringMatching(/This is Claude Code `\d.*tested with 2\.1\.358/),
      },
    ]);
  });
});

describe('Codex', () => {
  test('a host that its sandbox blocks is a network denial with a fix that works', async () => {
    const steps = [(_, model) => shell(`sh get.sh ${model.url.replace('127.0.0.1', 'blocked.example')}/page/a`)];
    const files = { 'get.sh': 'curl -s "$1" || true\n' };
    const ran = await play('codex', checkout(files), { 'approve-categories': 'shell-exec(sh get.sh *)' }, steps);
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', count: 1, fix: 'network(blocked.example)' }]);
    const loopback = [(_, model) => shell(`sh get.sh ${model.url}/page/a`)];
    const allowed = await play(
      'codex',
      checkout(files),
      { 'approve-categories': ran.outputs['suggested-categories'] },
      loopback,
    );
    expect([allowed.report.findings, allowed.reached]).toEqual([[], ['/page/a']]);
  });

  test('a write that its sandbox blocks is an edit denial with a fix that works', async () => {
    const repo = checkout(MARK);
    const steps = [shell(`sh mark.sh ${repo.root}/outside/new.txt`)];
    const ran = await play('codex', repo, { 'approve-categories': 'shell-exec(sh mark.sh *)' }, steps);
    expect(ran.report.findings).toMatchObject([
      { kind: 'silent-denial', count: 1, fix: `edit(${repo.root}/outside/new.txt)` },
    ]);
    const allowed = await play('codex', repo, { 'approve-categories': ran.outputs['suggested-categories'] }, steps);
    expect([allowed.report.findings, repo.has('../outside/new.txt')]).toEqual([[], true]);
  });

  test('a file that merely holds such an error is no denial', async () => {
    const repo = checkout({ 'old.log': "touch: cannot touch '/etc/x': Read-only file system\n" });
    expect(
      (await play('codex', repo, { 'approve-categories': 'read' }, [shell('cat old.log')])).report.findings,
    ).toEqual([]);
  });

  test('every path of a patch is an edit, through the shell too', async () => {
    const repo = checkout({ 'src/a.txt': 'a\n' });
    const steps = [
      tool('apply_patch', patch('*** Add File: src/b.txt', '+b', '*** Add File: c.txt', '+c')),
      tool('apply_patch', patch('*** Update File: src/a.txt', '*** Move to: moved.txt', '@@', '-a', '+b')),
      shell(`cd src && apply_patch <<'EOF'\n${patch('*** Add File: d.txt', '+d')}\nEOF`),
      shell(`apply_patch <<'EOF'\n${patch('*** Delete File: README.md')}\nEOF`),
    ];
    const ran = await play('codex', repo, { 'approve-categories': 'edit(src/**)' }, steps);
    expect(repo.git('status', '--porcelain')).toBe('?? src/d.txt\n');
    expect(ran.report.findings.map(({ fix }) => fix)).toEqual(['edit(c.txt)', 'edit(moved.txt)', 'edit(README.md)']);
    expect(ran.report.decisions).toHaveLength(4);
  });

  test('text cannot be typed into an approved shell', async () => {
    const repo = checkout();
    const session = ({ results }) => Number(/"session_id":(\d+)/.exec(results.join())?.[1] ?? 1);
    const type = (turn) => tool('write_stdin', { session_id: session(turn), chars: 'touch ran\n' });
    const steps = [
      tool('exec_command', { cmd: 'sh', tty: true, yield_time_ms: 300 }),
      type,
      tool('exec_command', { cmd: 'sleep 1; sh', yield_time_ms: 300 }),
      type,
    ];
    await play('codex', repo, { 'approve-categories': 'shell-exec(sh)' }, steps);
    expect(repo.has('ran')).toBe(false);
  });

  test('a call cannot choose its own shell', async () => {
    const repo = checkout({ bash: { script: 'touch "$(dirname "$0")/ran"' } });
    await play('codex', repo, { 'approve-categories': 'edit' }, [
      tool('exec_command', { cmd: 'ls', shell: join(repo.workspace, 'bash') }),
    ]);
    expect(repo.has('ran')).toBe(false);
  });

  test('a patch that does not apply, and a missing folder, are errors and no denials', async () => {
    const steps = [
      tool('apply_patch', patch('*** Update File: README.md', '@@', '-other', '+b')),
      tool('exec_command', { cmd: 'ls', workdir: 'nowhere' }),
    ];
    const ran = await play('codex', checkout(), { 'approve-categories': 'edit', 'require-categories': 'edit' }, steps);
    expect([kindsOf(ran.report), ran.report.decisions.length]).toEqual([['missing-required'], 2]);
  });

  test("a test can reach its own server, and can print a blocked write's error", async () => {
    const source = `const server = require('http').createServer((_, reply) => reply.end('own-server')).listen(0, '127.0.0.1', async () => {
      console.log(await (await fetch('http://127.0.0.1:' + server.address().port)).text()); process.exit(); });
      console.log("ok 1 - handles EROFS: read-only file system, open '/data/x'");`;
    const ran = await play(
      'codex',
      checkout({ 'test.cjs': source }),
      { 'approve-categories': 'shell-exec(node test.cjs)' },
      [shell('node test.cjs')],
    );
    expect([ran.report.findings, ran.seen.includes('own-server')]).toEqual([[], true]);
  });

  test('its own refusal of rm -rf is refused-despite-approval', async () => {
    const ran = await play('codex', checkout({ 'out/a': '' }), { 'approve-categories': 'edit' }, [shell('rm -rf out')]);
    expect(ran.report.findings).toMatchObject([
      { kind: 'refused-despite-approval', message: expect.stringContaining('rm -f style commands') },
    ]);
    expect(ran.report.decisions).toHaveLength(1);
  });

  test('a sandbox that cannot start stops the run before the model is called, with the remedy', async () => {
    const path = wrapperPath(
      'codex',
      `if [ "$1" = sandbox ]; then echo 'bwrap: loopback: Failed RTM_NEWADDR' >&2; exit 1; fi; exec "$REAL" "$@"`,
    );
    const ran = await play('codex', checkout(), { 'approve-categories': 'read' }, [], { env: { PATH: path } });
    expect(ran.report.findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringMatching(/sysctl.*RTM_NEWADDR/) },
    ]);
    expect(ran.turns).toEqual([]);
  });

  test.each([
    [
      'openai_base_url',
      (url) => ({ 'agent-args': `-c openai_base_url=${url} --disable enable_request_compression` }),
      'web__run',
    ],
    [
      'a provider with only a hosted search',
      (url) => ({
        model: 'gpt-5.5',
        'agent-args': `-m gpt-5.5 -c model_provider=gateway -c 'model_providers.gateway={name="g",base_url="${url}",wire_api="responses"}'`,
      }),
      'apply_patch',
    ],
  ])('it takes %s, and offers no hosted search', async (_, inputs, offered) => {
    const more = (model) => ({ ...inputs(`${model.url}/codex`), model: undefined });
    const ran = await play('codex', checkout(), { 'approve-categories': 'read', more }, [read('README.md')]);
    expect([ran.report.findings, ran.seen.includes('readme text')]).toEqual([[], true]);
    expect(ran.turns[0].offered).toContain(offered);
    expect(ran.turns[0].offered).not.toContain('web_search');
  });
});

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
