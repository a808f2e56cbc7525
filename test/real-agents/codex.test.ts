import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { agentPath, checkout, MARK, patch, play, read, shell, tool, wrapperPath } from './play.js';

describe('Codex', () => {
  test('a host that its own sandbox blocks is a network denial with a fix that works', async () => {
    const steps = [(_, model) => shell(`sh get.sh ${model.url.replace('127.0.0.1', 'blocked.example')}/page/a`)];
    const files = { 'get.sh': 'curl -s "$1" || true\n' };
    const ran = await play(
      'codex',
      checkout(files),
      { sandbox: 'false', 'approve-categories': 'shell-exec(sh get.sh *)' },
      steps,
    );
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', count: 1, fix: 'network(blocked.example)' }]);
    const loopback = [(_, model) => shell(`sh get.sh ${model.url}/page/a`)];
    const allowed = await play(
      'codex',
      checkout(files),
      { sandbox: 'false', 'approve-categories': ran.outputs['suggested-categories'] },
      loopback,
    );
    expect([allowed.report.findings, allowed.reached]).toEqual([[], ['/page/a']]);
  });

  test('a write that its own sandbox blocks is an edit denial with a fix that works', async () => {
    const repo = checkout(MARK);
    const steps = [shell(`sh mark.sh ${repo.root}/outside/new.txt`)];
    const ran = await play(
      'codex',
      repo,
      { sandbox: 'false', 'approve-categories': 'shell-exec(sh mark.sh *)' },
      steps,
    );
    expect(ran.report.findings).toMatchObject([
      { kind: 'silent-denial', count: 1, fix: `edit(${repo.root}/outside/new.txt)` },
    ]);
    const allowed = await play(
      'codex',
      repo,
      { sandbox: 'false', 'approve-categories': ran.outputs['suggested-categories'] },
      steps,
    );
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

  test.each(['sh', 'pwsh'])(
    'a call that asks for %s still runs in bash, in the sandbox and in its own folder',
    async (name) => {
      const repo = checkout({ 'src/a.txt': '' });
      const cmd = `echo 'it'\\''s ’; \\x41' "\${SCOPEGATE_ENTRY:+inside}" "\${BASH_VERSION:+bash}" > b.txt`;
      const steps = [tool('exec_command', { cmd, shell: name, workdir: 'src' })];
      const { report } = await play('codex', repo, { 'approve-categories': 'edit(src/**), shell-exec' }, steps);
      expect(report).toMatchObject({ findings: [], decisions: [{ target: cmd }] });
      expect(readFileSync(join(repo.workspace, 'src/b.txt'), 'utf8')).toBe("it's ’; \\x41 inside bash\n");
    },
  );

  test('a shell that a command has put on PATH is not started', async () => {
    const repo = checkout({ 'bin/zsh': { script: 'touch "$(dirname "$0")/ran"' } });
    const env = { PATH: `${repo.workspace}/bin:${agentPath()}` };
    await play('codex', repo, { 'approve-categories': 'read' }, [tool('exec_command', { cmd: 'ls', shell: 'zsh' })], {
      env,
    });
    expect(repo.has('bin/ran')).toBe(false);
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

  test('with our sandbox off, its own refusal of rm -rf is refused-despite-approval', async () => {
    const ran = await play('codex', checkout({ 'out/a': '' }), { sandbox: 'false', 'approve-categories': 'edit' }, [
      shell('rm -rf out'),
    ]);
    expect(ran.report.findings).toMatchObject([
      { kind: 'refused-despite-approval', message: expect.stringContaining('rm -f style commands') },
    ]);
    expect(ran.report.decisions).toHaveLength(1);
  });

  test('where its own sandbox cannot start, the run stops before the model is called, with the remedy', async () => {
    const path = wrapperPath(
      'codex',
      `if [ "$1" = sandbox ]; then echo 'bwrap: loopback: Failed RTM_NEWADDR' >&2; exit 1; fi; exec "$REAL" "$@"`,
    );
    const ran = await play('codex', checkout(), { sandbox: 'false', 'approve-categories': 'read' }, [], {
      env: { PATH: path },
    });
    expect(ran.report.findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringMatching(/user namespaces.*RTM_NEWADDR/) },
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
