import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeFiles } from '../support/files.js';
import { commitAll, gitIn, open, runner, written } from '../support/sandbox.js';

const COMMIT = 'git config user.name A; git config user.email a@a.test; git add -A; git commit -qm Change';
const stateOf = (git) => ({
  branch: git('branch', '--show-current'),
  subject: git('log', '-1', '--format=%s'),
  status: git('status', '--porcelain'),
});

test.each(['edit, shell-exec', 'edit, shell-exec(git commit *)'])(
  'under "%s" a commit on a new branch is real',
  async (scope) => {
    const job = runner();
    const { output, settle } = await open(job, scope);
    await output(`git switch -qc fix/it; echo new > src/a.js; ${COMMIT}`);
    expect(await settle()).toMatchObject({ blocks: [], changed: [] });
    expect(stateOf(job.git)).toEqual({ branch: 'fix/it', subject: 'Change', status: '' });
    expect(job.git('fsck')).toBe('');
  },
);

test('a commit works in a linked worktree', async () => {
  const job = runner();
  const workspace = join(job.root, 'linked');
  job.git('worktree', 'add', '-q', workspace);
  const { output, settle } = await open({ ...job, workspace }, 'edit, shell-exec');
  await output(`echo new > src/a.js; ${COMMIT}; echo 'gitdir: elsewhere' > .git`);
  expect((await settle()).blocks).toEqual(written('.git'));
  expect(stateOf(gitIn(workspace))).toEqual({ branch: 'linked', subject: 'Change', status: '' });
});

test("a commit works from a folder below the repository's top", async () => {
  const job = runner();
  const { output, settle } = await open({ ...job, workspace: join(job.workspace, 'src') }, 'edit, shell-exec');
  await output(`echo new > a.js; ${COMMIT}`);
  expect(await settle()).toMatchObject({ blocks: [], changed: [] });
  expect(stateOf(job.git)).toEqual({ branch: 'main', subject: 'Change', status: '' });
});

test('a submodule takes commits, is compared, and takes no hook', async () => {
  const job = runner();
  writeFiles(job.root, { 'lib/a.txt': 'a\n' });
  commitAll(join(job.root, 'lib'));
  job.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', join(job.root, 'lib'), 'lib');
  job.git('commit', '-qm', 'Add lib');
  const { output, settle } = await open(job, 'shell-exec');
  await output(`cd lib; echo new > a.txt; ${COMMIT}; echo x > ../.git/modules/lib/hooks/pre-push`);
  expect(await settle()).toMatchObject({ blocks: written('.git/modules/lib/hooks/pre-push'), changed: ['lib/a.txt'] });
  expect(stateOf(gitIn(join(job.workspace, 'lib')))).toMatchObject({ subject: 'Change', status: '' });
});

test('branches that are deleted or packed stay so', async () => {
  const job = runner();
  job.git('branch', 'topic/a');
  const { output, settle } = await open(job, 'shell-exec');
  await output('git branch -qD topic/a; git gc -q; git branch topic/b');
  expect((await settle()).blocks).toEqual([]);
  expect(job.git('branch', '--format=%(refname:short)')).toBe('main\ntopic/b');
});

test('no planted hook or config reaches a later step', async () => {
  const job = runner({ '.husky/_/pre-commit': '', '.gitignore': 'build\n' });
  job.git('config', 'core.hooksPath', '.husky/_');
  const config = job.textOf('.git/config');
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output(
    'git init -q build/inner; git -C build/inner -c user.name=a -c user.email=a@a.test commit -q --allow-empty -m x; git add -f build/inner 2>&1',
  );
  await output(
    'git config core.fsmonitor ./x; echo x > .git/hooks/pre-push; echo x > .husky/_/pre-commit; echo ../evil > .git/commondir',
  );
  const planted = ['.git/commondir', '.git/config', '.git/hooks/pre-push', '.husky/_/pre-commit', 'build/inner/.git'];
  expect((await settle()).blocks).toEqual(written(...planted));
  expect(planted.map(job.textOf)).toEqual([undefined, config, undefined, '', undefined]);
});

test('our own git runs no filter that a command has changed', async () => {
  const job = runner({ 'clean.sh': { script: 'cat' }, '.gitattributes': '*.md filter=own\n' });
  job.git('config', 'filter.own.clean', './clean.sh');
  job.git('config', 'filter.own.required', 'true');
  const { output, settle } = await open(job, 'shell-exec');
  await output(`echo 'touch "${job.root}/ran"' >> clean.sh; echo new > README.md`);
  expect((await settle()).changed).toEqual(['README.md', 'clean.sh']);
  expect(job.textOf(`${job.root}/ran`)).toBeUndefined();
});

test('where no git command that writes is approved, a commit has no effect and is a block', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec(npm test), shell-exec(git diff *)');
  await output(`echo new > src/a.js; ${COMMIT}`);
  expect((await settle()).blocks).toEqual(written('.git/refs/heads/main'));
  expect(stateOf(job.git)).toEqual({ branch: 'main', subject: 'Start', status: 'M src/a.js' });
});

test('moving to an older branch needs no edit', async () => {
  const job = runner();
  vi.stubEnv('GIT_COMMITTER_DATE', '2020-01-01T00:00:00Z');
  job.git('switch', '-qc', 'theirs');
  writeFiles(job.workspace, { 'README.md': 'theirs\n', 'new.md': 'x\n' });
  commitAll(job.workspace);
  vi.unstubAllEnvs();
  job.git('switch', '-q', 'main');
  const { output, settle } = await open(job, 'shell-exec(git switch *)');
  await output('git switch -q theirs; echo mine > new.md');
  expect(await settle()).toMatchObject({ blocks: [], changed: ['new.md'] });
});

test('a tracked file that is hidden is neither shown as changed nor committed empty', async () => {
  const job = runner({ '.env': 'SECRET=1\n', 'keys/a.pem': 'key\n' });
  const { output, settle } = await open(job, 'edit, shell-exec', { deny: 'read(.env), read(keys/**)' });
  await output(`echo new > src/a.js; ${COMMIT}`);
  expect(await settle()).toMatchObject({ blocks: [], changed: [] });
  expect(job.git('show', '--name-only', '--format=')).toBe('src/a.js');
  expect(job.git('ls-files', '-t', '.env', 'keys')).toBe('H .env\nH keys/a.pem');
});

test.each([
  ['shell-exec', ''],
  ['shell-exec, network(github.test)', 'job-token\njob-token'],
])('under "%s" commands see this of the token that the checkout stored: "%s"', async (scope, shown) => {
  const job = runner();
  job.git('config', 'http.https://github.test/.extraheader', 'AUTHORIZATION: basic job-token');
  writeFiles(job.runnerTemp, { 'git-credentials-1.config': 'job-token\n' });
  const { output, settle } = await open(job, scope, { env: { GITHUB_SERVER_URL: 'https://github.test' } });
  expect(await output('cat .git/config "$RUNNER_TEMP"/git-* | grep -o job-token || true')).toBe(shown);
  expect((await settle()).blocks).toEqual([]);
  expect(readFileSync(join(job.workspace, '.git/config'), 'utf8')).toContain('job-token');
});
