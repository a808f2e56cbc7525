import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch, writeFiles } from '../support/files.js';
import { IS_ROOT, open, runner, written } from '../support/sandbox.js';

const CLEAN = { blocks: [], changed: [], dropped: { count: 0, folders: [] }, withheld: [] };

describe('outside the workspace', () => {
  test('warm caches are readable, and writes to them last for the run and are then dropped', async () => {
    const job = runner();
    const moved = join(job.root, 'elsewhere');
    const { output, settle } = await open(job, 'shell-exec', { env: { GOMODCACHE: moved } });
    await output(
      'echo new >> ~/.cache/warm; mkdir -p ~/.npm/x/.git; echo 1 > ~/.npm/x/.git/config; chmod -R a-w ~/.npm',
    );
    await output('echo new > "$GOMODCACHE/o.txt"');
    expect(await output('cat ~/.cache/warm')).toBe('warm\nnew');
    expect(await settle()).toEqual({
      ...CLEAN,
      dropped: { count: 3, folders: expect.arrayContaining(['~/.cache', '~/.npm']) },
    });
    expect(['~/.cache/warm', '~/.npm', `${moved}/o.txt`].map(job.textOf)).toEqual(['warm\n', undefined, 'old\n']);
  });

  test('a write to a profile, a sealed file or an agent’s settings has no effect, and is a block', async () => {
    const job = runner();
    const { output, settle } = await open(job, 'edit, shell-exec', {
      env: { FILE: job.commandFile, OURS: `${ROOT}/dist` },
    });
    await output(
      'mkdir ~/.claude; for f in ~/.bashrc ~/.profile ~/.claude/settings.json "$FILE" "$OURS/planted.js"; do echo x >> "$f"; done',
    );
    expect((await settle()).blocks.map(({ path }) => path).sort()).toEqual([
      '$RUNNER_TEMP/_runner_file_commands/set_env',
      `${ROOT}/dist/planted.js`,
      '~/.bashrc',
      '~/.claude/settings.json',
      '~/.profile',
    ]);
    expect(
      ['~/.bashrc', '~/.profile', '~/.claude', job.commandFile, `${ROOT}/dist/planted.js`].map(job.textOf),
    ).toEqual(['# old\n', undefined, undefined, '', undefined]);
  });

  test('no other mount can be written', async () => {
    const { output } = await open(runner(), 'shell-exec');
    expect(
      await output(
        'for top in / /etc /usr /opt /sys /sys/fs/cgroup /proc/sys/kernel/domainname; do [ ! -w $top ] || echo $top; done',
      ),
    ).toBe('');
  });

  test('only what edit names is real: a folder at once, and single files at the end', async () => {
    const job = runner();
    mkdirSync(join(job.home, 'out'));
    const { output, settle } = await open(job, 'shell-exec, edit(~/out/**), edit(~/reports/*.md)');
    await output('echo x > ~/out/a; mkdir ~/reports; echo x > ~/reports/a.md; echo x > ~/reports/a.sh');
    expect(job.textOf('~/out/a')).toBe('x\n');
    expect((await settle()).dropped).toEqual({ count: 1, folders: ['~/reports'] });
    expect(readdirSync(join(job.home, 'reports'))).toEqual(['a.md']);
  });

  test('a command sees a file that was replaced from outside, once that is refreshed', async () => {
    const job = runner();
    const notes = join(job.home, 'notes.md');
    writeFiles(job.home, { 'notes.md': 'old\n', draft: 'new\n' });
    const { output, sandbox, settle } = await open(job, 'shell-exec, edit(~/notes.md)');
    expect(await output('cat ~/notes.md')).toBe('old');
    renameSync(join(job.home, 'draft'), notes);
    sandbox.refresh([notes]);
    await output('sed -i s/new/newer/ ~/notes.md');
    await settle();
    expect(job.textOf(notes)).toBe('newer\n');
  });

  test('a file is not copied out through a link', async () => {
    const job = runner();
    writeFiles(job.home, { 'reports/sub': { link: '../.cache' } });
    const { output, settle } = await open(job, 'shell-exec, edit(~/reports/**/*.md)');
    await output('rm ~/reports/sub; mkdir ~/reports/sub; echo x > ~/reports/sub/a.md');
    await settle();
    expect(readdirSync(join(job.home, '.cache'))).toEqual(['warm']);
  });

  test('bare edit makes new names in /tmp real, and not old ones', async () => {
    const old = scratch({ 'a.txt': 'old\n' }, '/tmp');
    const fresh = `/tmp/new-${basename(old)}`;
    onTestFinished(() => rmSync(fresh, { force: true }));
    const job = runner();
    const without = await open(job, 'shell-exec');
    await without.output(`echo x > ${fresh}`);
    expect(existsSync(fresh)).toBe(false);

    const { output } = await open(job, 'edit, shell-exec');
    await output(`echo x > ${fresh}; echo x > ${old}/a.txt`);
    expect([fresh, `${old}/a.txt`].map(job.textOf)).toEqual(['x\n', 'old\n']);
  });

  test('an approved write is made real once, and does not undo a later edit from outside', async () => {
    const job = runner();
    const notes = join(job.home, 'notes.txt');
    const { output, settle } = await open(job, 'shell-exec, edit(~/notes.txt)');
    await output(`echo first > ${notes}`);
    await settle();
    expect(job.textOf(notes)).toBe('first\n');
    writeFileSync(notes, 'edited\n');
    await output('true');
    await settle();
    expect(job.textOf(notes)).toBe('edited\n');
  });

  test.runIf(IS_ROOT)('a home folder with a mount beneath it is a throwaway too', async () => {
    const job = runner();
    const disk = join(job.home, 'disks/big');
    mkdirSync(disk, { recursive: true });
    writeFiles(job.home, { shortcut: { link: 'disks/big' } });
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'nosuid,noatime', 'big', disk]);
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    writeFiles(disk, { 'a.txt': 'old\n' });
    const { output, settle } = await open(job, 'shell-exec');
    expect(
      await output(
        'cat ~/shortcut/a.txt; for f in ~/new ~/.bashrc ~/.cache/warm ~/shortcut/a.txt; do echo x >> $f; done',
      ),
    ).toBe('old');
    expect(await settle()).toMatchObject({ blocks: written('~/.bashrc'), dropped: { count: 3 } });
    expect(['~/new', '~/.bashrc', `${disk}/a.txt`].map(job.textOf)).toEqual([undefined, '# old\n', 'old\n']);
  });
});

describe('in the workspace', () => {
  test('a change that edit does not cover is found and left, and ignored output is not found', async () => {
    const job = runner({ 'same.txt': 'same\n', 'gone.txt': 'x\n', 'docs/a.md': 'a\n' });
    writeFiles(job.workspace, { 'earlier.txt': 'from an earlier step\n', 'earlier-too.txt': 'x\n' });
    const { output, settle } = await open(job, 'shell-exec, edit(src/**)');
    await output(
      'echo new > src/a.js; mkdir build; echo x > build/out; touch same.txt; rm gone.txt; echo x > stray; echo y > earlier-too.txt',
    );
    await output('cp -p README.md "$TMPDIR/r"; echo new > README.md; touch -r "$TMPDIR/r" README.md');
    expect(await settle()).toEqual({ ...CLEAN, changed: ['README.md', 'earlier-too.txt', 'gone.txt', 'stray'] });
    expect(['README.md', 'build/out'].map(job.textOf)).toEqual(['new\n', 'x\n']);
  });

  test('approved changes are listed too, for the summary', async () => {
    const job = runner();
    const { output, sandbox } = await open(job, 'edit, shell-exec');
    await output('echo new > README.md');
    expect(await sandbox.settle()).toMatchObject({ changed: [], allChanged: [join(job.workspace, 'README.md')] });
  });

  test('neither a commit nor a lie to git hides a change', async () => {
    const { output, settle } = await open(runner(), 'shell-exec');
    await output('echo new > README.md; git -c user.name=a -c user.email=a@a.test commit -qam x');
    await output(
      'git update-index --assume-unchanged src/a.js; echo new > src/a.js; echo stray >> .git/info/exclude; touch stray',
    );
    expect((await settle()).changed).toEqual(['README.md', 'src/a.js', 'stray']);
  });

  test('a workspace that is no repository is compared too', async () => {
    const { output, settle } = await open(runner({}, { isRepository: false }), 'shell-exec');
    await output('echo new > README.md; mkdir build; touch build/out');
    expect(await settle()).toEqual({ ...CLEAN, changed: ['README.md'] });
  });

  test('with neither edit nor shell-exec, nothing can be written', async () => {
    const { working } = await open(runner(), 'read');
    expect(await working(['cat README.md', 'git status', 'touch new', 'echo x > README.md', 'rm src/a.js'])).toEqual([
      'cat README.md',
      'git status',
    ]);
  });

  test('protected paths stay as they were, new or old, at the top or deeper', async () => {
    const old = {
      '.claude/settings.json': '{}',
      '.mcp.json': '{}',
      'pkg/.gemini/settings.json': '{}',
      '.github/hooks/a.json': '{}',
    };
    const fresh = ['.codex/config.toml', 'opencode.json', 'src/.git/config', 'new/.claude/settings.json'];
    const job = runner({ ...old, '.gitignore': '.codex\n' });
    const { output, settle } = await open(job, 'edit, shell-exec');
    await output(
      `for f in ${[...Object.keys(old), ...fresh].join(' ')}; do mkdir -p $(dirname $f); echo x > $f; done; chmod 0 .codex`,
    );
    expect(await settle()).toEqual({
      ...CLEAN,
      blocks: written(...[...Object.keys(old), '.codex', 'opencode.json', 'src/.git', 'new/.claude'].sort()),
    });
    expect(job.git('status', '--porcelain', '--ignored')).toBe('');
    expect(existsSync(join(job.workspace, 'src/.git'))).toBe(false);
  });

  test('a protected path cannot be replaced by moving its folder away', async () => {
    const job = runner({ '.github/hooks/a.json': '{}' });
    const { output, settle } = await open(job, 'edit, shell-exec');
    await output('mv .github moved; mkdir -p .github/hooks; echo x > .github/hooks/a.json');
    expect((await settle()).blocks).toEqual(written('.github/hooks'));
    expect(job.textOf('.github/hooks/a.json')).toBeUndefined();
  });

  test('a protected name that is a link cannot be replaced either', async () => {
    const job = runner({ '.claude': { link: 'src' } });
    const { output, settle } = await open(job, 'edit, shell-exec');
    await output('rm .claude; mkdir .claude; echo x > .claude/settings.json');
    expect((await settle()).blocks).toEqual(written('.claude'));
    expect(job.textOf('.claude/settings.json')).toBeUndefined();
  });

  test('a link does not lead the removal of new protected names out of the workspace', async () => {
    const job = runner({ 'src/deep/a.js': 'a\n' });
    writeFiles(job.home, { 'deep/.claude/notes': 'mine\n' });
    const { output, settle } = await open(job, 'edit, shell-exec');
    await output('rm -r src; ln -s ~ src');
    await settle();
    expect(job.textOf('~/deep/.claude/notes')).toBe('mine\n');
  });

  test('in a protected folder of which edit names a part, that part is real at once, and the rest is held', async () => {
    const job = runner({ '.github/workflows/ci.yml': 'old\n', '.github/workflows/release.yml': 'old\n' });
    const { output, settle } = await open(job, 'shell-exec, edit(.github/workflows/ci.yml)');
    await output('cd .github/workflows; sed -i s/old/new/ ci.yml; echo new > release.yml; echo new > planted.yml');
    expect(job.textOf('.github/workflows/ci.yml')).toBe('new\n');
    expect(await settle()).toEqual({
      ...CLEAN,
      blocks: written('.github/workflows/planted.yml', '.github/workflows/release.yml'),
    });
    expect(job.git('status', '--porcelain')).toBe('M .github/workflows/ci.yml');
  });

  test('writing a protected file just as it was is no block, and a pattern that spells the name opens it', async () => {
    const job = runner({ '.mcp.json': '{}', '.claude/skills/a.md': 'old\n', '.claude/settings.json': '{}' });
    const { output, settle } = await open(job, 'shell-exec, edit(.claude/skills/**), edit(.gemini/*.md)');
    await output(
      'printf {} > .mcp.json; touch .claude/settings.json; echo new > .claude/skills/a.md; mkdir .gemini; echo new > .gemini/a.md',
    );
    expect(await settle()).toEqual(CLEAN);
    expect(['.claude/skills/a.md', '.gemini/a.md'].map(job.textOf)).toEqual(['new\n', 'new\n']);
  });
});

test('a denied file inside a sealed folder does not make its own folder writable', async () => {
  const sealed = '_runner_file_commands';
  const job = runner({ [`${sealed}/set_env`]: '', [`${sealed}/inner/key`]: 'private\n' });
  const commandFile = join(job.workspace, sealed, 'set_env');
  const { run } = await open({ ...job, commandFile }, 'edit, shell-exec', { deny: `read(${sealed}/inner/key)` });
  await run(`echo x > ${sealed}/inner/planted; echo x > src/new.js`);
  expect([`${sealed}/inner/planted`, 'src/new.js'].map(job.textOf)).toEqual([undefined, 'x\n']);
});

test('a folder with a denied file cannot be renamed, though edits around the workspace are denied', async () => {
  const job = runner({ 'config/key': 'private\n' });
  const { run } = await open(job, 'edit, shell-exec', { deny: 'read(config/key), edit(~/*.sh)' });
  await run('mv config moved');
  expect(job.textOf('moved/key')).toBeUndefined();
});
