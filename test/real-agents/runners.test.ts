import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bareEnv, CLI, exec } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { runTool } from '../support/tool.js';
import { agentPath, checkout, IDS, play, read, shell, tool, write } from './play.js';

const SCOPE = { 'approve-categories': 'edit(src/**), shell-exec' };
const FILES = { 'src/old.txt': 'old\n' };
const STEPS = [
  read('README.md'),
  write('src/new.txt'),
  shell('echo "in $(basename "$TMPDIR")" > "$TMPDIR/note" && cp "$TMPDIR/note" src/note.txt && git add src'),
  write('other.txt'),
];

/** What STEPS come to on a runner that is no obstacle. */
async function expectUsualRun(id, place, inputs, options) {
  const ran = await play(id, place, { ...SCOPE, ...inputs }, STEPS, options);
  expect({
    findings: ran.report?.findings.map(({ kind, fix, message }) => `${kind} ${fix ?? message}`) ?? ran.errors,
    changes: place.git('status', '--short'),
  }).toEqual({ findings: ['silent-denial edit(other.txt)'], changes: 'A  src/new.txt\nA  src/note.txt\n' });
}

function throughLink(place) {
  symlinkSync(place.workspace, join(place.root, 'link'));
  return { 'working-directory': join(place.root, 'link') };
}

describe.each(IDS)('%s', (id) => {
  test.each(['true', 'false'])(
    'runs as usual in a linked workspace, with a space in RUNNER_TEMP and a broken Node on PATH (sandbox: %s)',
    async (sandbox) => {
      const place = checkout(FILES);
      const root = scratch({ "Ann's temp/.keep": '', 'bin/node': { script: 'exit 9' } }, '/var/tmp');
      const env = { RUNNER_TEMP: join(root, "Ann's temp"), PATH: [join(root, 'bin'), agentPath()].join(delimiter) };
      await expectUsualRun(id, place, { sandbox, ...throughLink(place) }, { env });
    },
  );
});

test.each(['true', 'false'])('Codex runs as usual in a linked worktree (sandbox: %s)', async (sandbox) => {
  const { root, git } = checkout(FILES);
  const workspace = join(root, 'tree');
  git('worktree', 'add', '-q', workspace);
  await expectUsualRun('codex', { workspace, git: (...args) => git('-C', workspace, ...args) }, { sandbox });
});

test.each([
  { id: 'claude', offered: ['WebSearch'], warnings: [] },
  { id: 'gemini', offered: ['google_web_search'], warnings: [] },
  { id: 'opencode', offered: ['websearch'], warnings: [] },
  { id: 'copilot', offered: [], warnings: ['network(search)'] },
])('under network(search), $id offers a search, or else the run warns', async ({ id, ...expected }) => {
  const ran = await play(id, checkout(), { 'approve-categories': 'network(search)' }, []);
  expect({
    offered: ran.turns[0].offered.filter((name) => /web_?search/i.test(name)),
    warnings: (ran.report.warnings ?? []).map(({ entry }) => entry),
  }).toEqual(expected);
});

test('Claude Code does not stay for a wake-up that the model has scheduled', async () => {
  const wakeUp = tool('ScheduleWakeup', {
    delaySeconds: 600,
    reason: 'Check again',
    prompt: 'Check again.',
    noop: false,
  });
  const onStart = (action) => setTimeout(() => action.kill('SIGTERM'), 60_000).unref();
  const { report } = await play('claude', checkout(), SCOPE, [wakeUp], { onStart });
  expect({ verdict: report.verdict, stopped: report.stopped }).toEqual({ verdict: 'passed', stopped: undefined });
});

describe('a full temp folder is named', () => {
  async function withSmallTemp(mountOptions, args) {
    const temp = scratch({}, '/var/tmp');
    const script = `mount -t tmpfs -o ${mountOptions} small "$RUNNER_TEMP" && exec "$@"`;
    const env = bareEnv({ PATH: agentPath(), RUNNER_TEMP: temp });
    const command = ['--mount', 'sh', '-c', script, 'sh', process.execPath, CLI, ...args];
    const ran = await exec('unshare', command, { cwd: checkout().workspace, env });
    return { failed: ran.code !== 0, said: (ran.stdout + ran.stderr).replaceAll(temp, 'TEMP') };
  }
  const NAMED = { failed: true, said: expect.stringContaining('The temp folder TEMP is full. Make room there') };

  test.each(['size=4k', 'nr_inodes=1', 'size=200k'])('in a dry run with %s', async (limit) => {
    expect(await withSmallTemp(limit, ['dry-run', '--agent=codex', '--approve-categories=edit'])).toEqual(NAMED);
  });

  test('when the agent itself fills it and fails', async () => {
    const command = `--command=sh -c 'cat /dev/zero > "$TMPDIR/big" 2>&-'`;
    const args = ['run', '--agent=generic', command, '--approve-categories=edit'];
    expect(await withSmallTemp('size=1m', args)).toEqual(NAMED);
  });
});

test('a proxy that never answers costs the comment, and does not hang the step', async () => {
  const proxy = createServer((socket) => socket.on('error', () => {}).resume());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close());
  const env = {
    https_proxy: `http://127.0.0.1:${proxy.address().port}`,
    GITHUB_API_URL: 'https://github.test',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(scratch({ event: { pull_request: { number: 7 } } }), 'event'),
  };
  const onStart = (action) => setTimeout(() => action.kill('SIGKILL'), 45_000).unref();
  const ran = await runTool('decide("edit", true)', { 'comment-on-pr': 'always' }, { env, onStart });
  expect({ code: ran.code, last: ran.commands.at(-1).message }).toEqual({
    code: 0,
    last: 'The pull request comment could not be written: GitHub did not answer in time.',
  });
});
