import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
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

test('a commit that follows a first settling is real too', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output(`echo new > src/a.js; ${COMMIT}`);
  await settle();
  await output('echo newer > src/a.js; git commit -qam Again');
  expect(await settle()).toMatchObject({ blocks: [], changed: [] });
  expect(stateOf(job.git)).toEqual({ branch: 'main', subject: 'Again', status: '' });
});

test('a branch that an earlier turn made is really deleted, with its folder', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output('git branch feature/x');
  await settle();
  expect(job.git('branch', '--list', 'feature/*').trim()).toBe('feature/x');
  await output('git branch -D feature/x');
  await settle();
  expect(job.git('branch', '--list', 'feature/*').trim()).toBe('');
});

test('an old branch is really gone when its folder was removed and made again', async () => {
  const job = runner();
  job.git('branch', 'feature/old');
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output('rm -r .git/refs/heads/feature; git branch feature/new');
  await settle();
  expect(job.git('branch', '--list', 'feature/*').trim()).toBe('feature/new');
});

test('a branch that an earlier turn made stays deleted when git outside has deleted it', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output('git branch spare');
  await settle();
  job.git('branch', '-D', 'spare');
  await output('true');
  await settle();
  expect(job.git('branch', '--list', 'spare')).toBe('');
});

test('a git status outside does not cost a commit its index', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output(`touch -d 2020-01-01 README.md; echo new > src/a.js; ${COMMIT}`);
  job.git('status');
  await settle();
  expect(stateOf(job.git)).toEqual({ branch: 'main', subject: 'Change', status: '' });
});

test.each([
  ['a commit', COMMIT],
  ['a staged file', 'git add -A'],
])('after a turn that left %s, a git status outside does not cost the next turn its index', async (_, line) => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output(`echo new > src/a.js; ${line}`);
  await settle();
  await output(`touch -d 2020-01-01 README.md; echo newer > src/a.js; ${COMMIT}`);
  job.git('status');
  await settle();
  expect(stateOf(job.git)).toEqual({ branch: 'main', subject: 'Change', status: '' });
});

test('a file that an earlier turn committed still counts as changed', async () => {
  const job = runner();
  const { output, settle, sandbox } = await open(job, 'edit, shell-exec');
  await output(`echo new > src/a.js; ${COMMIT}`);
  await settle();
  await output('echo new > README.md');
  const { allChanged } = await sandbox.settle();
  expect(allChanged.map((path) => basename(path)).sort()).toEqual(['README.md', 'a.js']);
});

test('what git has staged outside is not overwritten', async () => {
  const job = runner();
  const { output, settle } = await open(job, 'edit, shell-exec');
  await output('touch -d 2020-01-01 README.md; echo new > src/a.js; git status');
  job.git('add', 'src/a.js');
  await settle();
  expect(job.git('diff', '--cached', '--name-only')).toBe('src/a.js');
});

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

test.each([
  [
    'a commit on a branch that is left again',
    `git switch -qc side; echo new | tee README.md src/a.js; ${COMMIT}; git switch -q main`,
  ],
  ['a commit whose file is put back', `echo new > README.md; ${COMMIT}; git show HEAD~:README.md > README.md`],
  ['a commit that only a tag holds', `echo new > README.md; ${COMMIT}; git tag v1; git reset -q --hard HEAD~`],
  ['the index', 'git update-index --cacheinfo "100644,$(echo new | git hash-object -w --stdin),README.md"'],
])('a change that edit does not cover is found in %s', async (_, line) => {
  const { output, settle } = await open(runner(), 'edit(src/**), shell-exec');
  await output(line);
  expect(await settle()).toMatchObject({ blocks: [], changed: ['README.md'] });
});

test('a commit of a protected path, or of a file above the workspace, is found though the file has not changed', async () => {
  const job = runner();
  const { output, settle } = await open({ ...job, workspace: join(job.workspace, 'src') }, 'edit(**), shell-exec');
  await output(`echo new > ../README.md; echo {} > .mcp.json; ${COMMIT}; rm .mcp.json`);
  expect((await settle()).changed).toEqual(['~/work/my app:1/README.md', '.mcp.json']);
});

test("amending a commit, and committing an earlier step's work, need no edit", async () => {
  const job = runner();
  writeFiles(job.workspace, { 'staged.md': 'x\n', 'README.md': 'earlier\n', 'new/file.md': 'x\n' });
  job.git('add', 'staged.md');
  const { output, settle } = await open(job, 'edit(src/**), shell-exec');
  await output(`echo new > src/a.js; ${COMMIT} --amend`);
  expect(await settle()).toMatchObject({ blocks: [], changed: [] });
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
