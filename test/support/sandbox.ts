import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { placeOf } from '../../src/launch/place.js';
import { sandboxGrantsOf } from '../../src/sandbox/grants.js';
import { createSandbox } from '../../src/sandbox/sandbox.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { exec } from './bundle.js';
import { ROOT, scratch, writeFiles } from './files.js';

if (!process.env.OWN_MOUNTS) throw new Error('The sandbox is tested only in isolation. Use "npm run test:sandbox".');

/** Where as-user.sh points the names under .test. To the sandbox it is another machine. */
export const FAR = '127.9.0.1';
export const IS_ROOT = process.getuid() === 0;
const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];

export function gitIn(folder) {
  return (...args) =>
    execFileSync('git', ['-C', folder, ...IDENTITY, ...args], { encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commitAll(folder) {
  const git = gitIn(folder);
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start');
}

/** A runner's folders: the workspace and RUNNER_TEMP lie in the home folder. Their names are as awkward as names get. */
export function runner(files = {}, { isRepository = true } = {}) {
  const root = scratch({ 'elsewhere/o.txt': 'old\n' }, '/var/tmp');
  const home = join(root, 'home');
  const workspace = join(home, 'work/my app:1');
  const runnerTemp = join(home, "work/_temp, it's #1");
  const commandFile = join(runnerTemp, '_runner_file_commands/set_env');
  writeFiles(home, { '.bashrc': '# old\n', '.cache/warm': 'warm\n' });
  writeFiles(runnerTemp, { '_runner_file_commands/set_env': '' });
  writeFiles(workspace, { 'README.md': 'old\n', 'src/a.js': 'old\n', '.gitignore': 'build\n', ...files });
  if (isRepository) commitAll(workspace);
  const textOf = (path) => {
    const full = path.startsWith('/') ? path : join(workspace, path.replace(/^~/, '../..'));
    return existsSync(full) ? readFileSync(full, 'utf8') : undefined;
  };
  return { root, home, workspace, runnerTemp, commandFile, textOf, git: gitIn(workspace) };
}

/** Opens a sandbox with no agent. `run` sends a line straight in, past any matcher. */
export async function open(job, approve, { deny, env: extra, beforeStart, onBlock, ...request } = {}) {
  const { home, workspace, runnerTemp, commandFile } = job;
  const runFolder = scratch({ 'home/guard.json': 'token-canary', 'tmp/.keep': '' }, runnerTemp);
  const temp = join(runFolder, 'tmp');
  const dist = join(ROOT, 'dist');
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: temp,
    RUNNER_TEMP: runnerTemp,
    MODEL_KEY: 'key-canary',
    ...extra,
  };
  const usual = placeOf(workspace, { GITHUB_ENV: commandFile }, dist);
  const place = { ...usual, home, temp, sealed: [...usual.sealed, runFolder] };
  const grants = sandboxGrantsOf(createMatcher(parseScope({ approve, deny }), place), place, env);
  const blocks = [];
  const noteBlock = (block) => blocks.push(block);
  const sandbox = await createSandbox({ grants, runFolder, dist, env, ...request });
  onTestFinished(() => sandbox.close());
  beforeStart?.();
  await sandbox.start({ writable: [temp], readable: [], prelude: 'unset MODEL_KEY' }, onBlock ?? noteBlock);

  const { shell } = sandbox;
  const commandEnv = { ...env, PATH: `${dirname(shell)}:${env.PATH}` };
  const run = (line) => exec(shell, ['--norc', '-c', line], { cwd: workspace, env: commandEnv });
  return {
    sandbox,
    runFolder,
    blocks,
    run,
    /** What a line that must work prints. */
    async output(line) {
      const { code, stdout, stderr } = await run(`set -e; ${line}`);
      if (code !== 0) throw new Error(`${line} failed: ${stderr}${stdout}`);
      return stdout.trim();
    },
    /** Those of the lines that exit 0. */
    async working(lines) {
      const codes = [];
      for (const line of lines) codes.push((await run(line)).code);
      return lines.filter((_, at) => codes[at] === 0);
    },
    /** What the aftermath holds against the scope, with short paths. */
    async settle() {
      const text = JSON.stringify({ ...(await sandbox.settle()), allChanged: undefined });
      return JSON.parse(
        text.replaceAll(`${workspace}/`, '').replaceAll(runnerTemp, '$RUNNER_TEMP').replaceAll(home, '~'),
      );
    },
  };
}

/** A web server outside the sandbox, which answers "hello" and notes who asked for what. */
export async function serve(...where) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.headers.host}${request.url}`);
    response.end('hello');
  });
  await once(server.listen(...where), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, asked, port: server.address().port };
}

export const written = (...paths) => paths.map((path) => ({ kind: 'write', path }));
