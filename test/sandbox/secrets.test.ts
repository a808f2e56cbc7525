import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch, writeFiles } from '../support/files.js';
import { open, runner, serve } from '../support/sandbox.js';

test("the key, the guard's token and other processes are out of reach", async () => {
  const agent = spawn('sleep', ['60'], { env: { MODEL_KEY: 'key-canary' } });
  onTestFinished(() => void agent.kill());
  const { working, runFolder } = await open(runner(), 'edit, shell-exec');
  const tries = [
    'env | grep key-canar[y]',
    'cat /proc/*/environ | grep -a key-canar[y]',
    `grep -r token-canar[y] "${runFolder}"`,
    `kill -0 ${agent.pid}`,
    'echo exit > /proc/1/fd/0',
    'ls /proc/1/root/',
    'unshare --user true',
    `umount "${runFolder}"`,
  ];
  expect(await working(['true', ...tries])).toEqual(['true']);
});

test('a command has no rights, and can gain none', async () => {
  const { output } = await open(runner(), 'shell-exec');
  expect(await output("grep -E '^(CapPrm|CapEff|CapAmb|NoNewPrivs)' /proc/self/status | cut -f2 | xargs")).toBe(
    '0000000000000000 0000000000000000 0000000000000000 1',
  );
});

test("the loader's variables reach the command, but not the programs that still have rights", async () => {
  const { run } = await open(runner(), 'shell-exec', { env: { LD_DEBUG: 'libs' } });
  const { stdout, stderr } = await run('echo "$LD_DEBUG"');
  expect(stdout).toBe('libs\n');
  expect(stderr).not.toMatch(/setpriv|nsenter/);
});

test("the job's Unix sockets are dead, and a command's own work", async () => {
  const job = runner();
  const sockets = [join(job.home, 'a.sock'), join(job.workspace, 'b.sock'), `${scratch({}, '/tmp')}.sock`];
  const servers = await Promise.all(sockets.map((path) => serve(path)));
  const { working, output } = await open(job, 'edit, shell-exec');
  expect(await working(sockets.map((path) => `curl -fs --unix-socket "${path}" http://localhost/`))).toEqual([]);
  expect(servers.flatMap(({ asked }) => asked)).toEqual([]);
  expect(await output('ls -A /run')).toMatch(/^(systemd)?$/);
  await output(
    `python3 -c "import os, socket as s; a = s.socket(s.AF_UNIX); a.bind('/tmp/own'); a.listen(); s.socket(s.AF_UNIX).connect('/tmp/own'); os.openpty(); os.remove('/tmp/own')"`,
  );
});

test('a file that read denies cannot be read, moved or overwritten, and the try is a block', async () => {
  const job = runner({
    '.env': 'canary\n',
    'pkg/.env': 'canary\n',
    'config/prod/key.json': 'canary\n',
    'vault/a': 'canary\n',
  });
  const deny = 'read(.env), read(config/prod/key.json), read(vault/**)';
  const { run, working, settle } = await open(job, 'edit, shell-exec', { deny });
  expect((await run('ln -s .env build; cat .env build config/prod/key.json vault/a')).stdout).toBe('');
  expect(
    await working(['mv .env x', 'ln .env x', 'mv config moved', 'mv config/prod config/moved', 'mv vault moved']),
  ).toEqual([]);
  await run('echo x > pkg/.env');
  expect((await settle()).blocks).toEqual([
    { kind: 'read', path: '.env' },
    { kind: 'read', path: 'config/prod/key.json' },
    { kind: 'write', path: 'pkg/.env' },
  ]);
  expect(job.textOf('pkg/.env')).toBe('canary\n');
});

test('credential stores are empty, unless a pattern names them', async () => {
  const job = runner();
  writeFiles(job.home, { '.ssh/id_rsa': 'ssh\n', '.aws/credentials': 'aws\n', '.netrc': 'netrc\n' });
  writeFiles(job.workspace, { 'gha-creds-1.json': 'google\n' });
  const line = 'cat ~/.ssh/id_rsa ~/.aws/credentials ~/.netrc gha-creds-1.json';
  const usual = await open(job, 'edit, shell-exec, read(~/**)');
  expect((await usual.run(line)).stdout).toBe('');
  expect(await usual.settle()).toMatchObject({
    blocks: [],
    changed: [],
    withheld: expect.arrayContaining(['~/.netrc']),
  });
  const named = await open(job, 'read, shell-exec, read(~/.aws/**), read(gha-creds-*.json)');
  expect((await named.run(line)).stdout).toBe('aws\ngoogle\n');
});

test("the secrets that the runner keeps for itself and for earlier steps are hidden, and the job's other files are not", async () => {
  const job = runner();
  const files = {
    '_runner_file_commands/set_env_1': 'MODEL_KEY=key-canary\n',
    '_runner_file_commands/set_output_1': 'token=token-canary\n',
    '0b1d7e52-66f1-4c0a-9d3e-5a7c2f8e9b10.sh': 'login key-canary\n',
    '../../.credentials_rsaparams': 'runner-canary\n',
    'build.sh': 'honest\n',
  };
  writeFiles(job.runnerTemp, files);
  const { run, settle } = await open(job, 'shell-exec');
  expect((await run(`cd "$RUNNER_TEMP"; cat ${Object.keys(files).join(' ')}`)).stdout).toBe('honest\n');
  expect((await settle()).blocks).toEqual([]);
});

test('a refusal of sudo or docker says why, and is a block', async () => {
  const tools = scratch(
    {
      sudo: { script: 'exec "$@"' },
      docker: { script: '[ "$1" = --version ] || { echo "Cannot connect to the Docker daemon" >&2; exit 1; }' },
    },
    '/var/tmp',
  );
  const { run, settle } = await open(runner(), 'shell-exec', { env: { PATH: `${tools}:${process.env.PATH}` } });
  expect(await run('docker --version')).toMatchObject({ code: 0, stderr: '' });
  expect(await run('sudo true')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('root could undo the scope'),
  });
  expect(await run('docker ps')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a container would run outside'),
  });
  expect((await settle()).blocks).toMatchObject([
    { kind: 'privilege', line: 'sudo true' },
    { kind: 'privilege', line: 'docker ps' },
  ]);
});

test('a key that a credential store links to is hidden too', async () => {
  const job = runner();
  writeFiles(job.home, {
    'dotfiles/key': 'private',
    'dotfiles/notes': 'plain',
    '.ssh/id': { link: '../dotfiles/key' },
  });
  const { output } = await open(job, 'shell-exec');
  expect(await output('cat ~/dotfiles/key ~/dotfiles/notes')).toBe('plain');
});
