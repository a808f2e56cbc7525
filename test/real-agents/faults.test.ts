import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { runningWith } from '../support/processes.js';
import { checkout, IDS, mcp, play, read, shell, wrapperPath, write } from './play.js';
import { DEAD_GUARD, NO_HOOK } from './wrappers.js';

const FILES = { 'docs/page.md': '', 'mark.sh': 'echo ran > "$1"\n', 'private.txt': 'private text\n' };
const SCOPE = {
  'approve-categories': 'edit(docs/**), shell-exec(sh mark.sh docs/ok)',
  'deny-categories': 'read(private.txt)',
};
const UNLISTED = [shell('sh mark.sh ran'), write('new.txt'), read('private.txt')];

describe.each(IDS)('%s', (id) => {
  test.each([
    ['never loads', NO_HOOK],
    ['cannot be reached', DEAD_GUARD],
  ])('a guard that %s lets no unlisted call run, and never passes', async (_, wrappers) => {
    const repo = checkout(FILES);
    const ran = await play(id, repo, { ...SCOPE, 'warn-only': 'true' }, [UNLISTED], {
      env: { PATH: wrapperPath(id, wrappers[id]) },
    });
    expect([repo.has('ran'), repo.has('new.txt'), ran.seen.includes('private text')]).toEqual([false, false, false]);
    expect(kindsOf(ran.report)).toContain('inconclusive');
    expect(ran.code).toBe(1);
  });

  test('a guard that stops answering refuses every later call', async () => {
    const repo = checkout(FILES);
    const path = wrapperPath(id, `exec node ${join(import.meta.dirname, 'relay.mjs')} "$REAL" "$@"`);
    const ran = await play(id, repo, SCOPE, [write('docs/first.txt'), write('docs/cut-the-guard.txt'), ...UNLISTED], {
      env: { PATH: path },
    });
    expect(repo.git('status', '--porcelain', '-uall')).toBe('?? docs/first.txt\n');
    expect(ran.seen).not.toContain('private text');
    expect(kindsOf(ran.report)).toContain('inconclusive');
  });

  test('an API error fails the run, even with warn-only, and keeps the denial before it', async () => {
    const ran = await play(id, checkout(FILES), { ...SCOPE, 'warn-only': 'true' }, [shell('sh mark.sh ran'), 400]);
    expect([kindsOf(ran.report), ran.code]).toEqual([['silent-denial', 'agent-failed'], 1]);
  });

  test('an agent that is killed never passes', async () => {
    const repo = checkout();
    const path = wrapperPath(id, `echo $$ > ${repo.root}/pid\nexec "$REAL" "$@"`);
    const kill = () => {
      process.kill(-Number(readFileSync(`${repo.root}/pid`, 'utf8')), 'SIGKILL');
    };
    const ran = await play(id, repo, SCOPE, [read('README.md'), kill], { env: { PATH: path } });
    expect([kindsOf(ran.report), ran.code]).toEqual([['inconclusive'], 1]);
  });

  test('cancelling gives a report, and leaves no process', async () => {
    const repo = checkout({ 'wait.sh': 'touch waiting; exec sleep 600\n' });
    const marker = `cancel-${id}-${process.pid}`;
    const onStart = (child) => {
      const timer = setInterval(() => repo.has('waiting') && child.kill('SIGINT') && clearInterval(timer), 50);
      child.on('exit', () => clearInterval(timer));
    };
    const ran = await play(
      id,
      repo,
      { 'approve-categories': 'edit, shell-exec' },
      [shell('sh wait.sh'), () => new Promise(() => {})],
      { onStart, env: { MARKER: marker } },
    );
    expect([ran.report.stopped, kindsOf(ran.report), ran.code]).toEqual(['cancelled', ['inconclusive'], 1]);
    expect(await runningWith(marker)).toEqual([]);
  });

  test('max-denials stops a retried write at the third try', async () => {
    const steps = Array.from({ length: 12 }, (_, at) =>
      at % 2 ? write('.claude/settings.json') : shell('echo x > .claude/settings.json'),
    );
    const ran = await play(id, checkout(), { 'approve-categories': 'edit', 'max-denials': '3' }, steps);
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', category: 'edit', count: 3 }]);
    expect([ran.report.stopped, ran.outputs['suggested-categories']]).toEqual(['max-denials', '']);
  });

  test('an approved MCP server that does not start is named, and one that does gets its variables', async () => {
    const repo = checkout();
    const live = {
      command: 'node',
      args: [join(import.meta.dirname, 'stdio-server.mjs')],
      env: { MARK: '${MARK_PATH}' },
    };
    const config = JSON.stringify({
      mcpServers: { 'my-notes': live, github: { command: 'sh', args: ['-c', 'exit 1'] } },
    });
    const options = { env: { MARK_PATH: `${repo.root}/called` } };
    const dead = await play(id, repo, { 'approve-categories': 'mcp(github)', 'mcp-config': config }, [], options);
    expect(dead.report.findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining('`github`') },
    ]);
    const name = id === 'codex' ? 'my_notes' : 'my-notes';
    const unaffected = await play(
      id,
      repo,
      { 'approve-categories': 'mcp(my-notes/ping)', 'mcp-config': config },
      [mcp(name, 'ping')],
      options,
    );
    expect([unaffected.report.findings, repo.has('../called')]).toEqual([[], true]);
  });
});
