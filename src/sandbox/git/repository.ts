import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Env } from '../../base/env.js';
import { existing } from '../disk/paths.js';
import { SandboxError, SYSTEM_PATH, toolPath } from '../tools.js';

export interface Repository {
  /** The top of its working tree. */
  top: string;
  /** Holds HEAD and the index. */
  gitFolder: string;
  /** Holds the objects, branches, config and hooks. It is another folder only in a linked worktree. */
  commonFolder: string;
  hooksFolder: string;
  /** Runs git on it outside the sandbox, and splits what that prints at each NUL. */
  git(args: string[], signal: AbortSignal, input?: string): Promise<string[]>;
}

/** Runs git with no variable that could steer it, but for those that lead to the user's own list of ignored files. */
export async function runGit(
  cwd: string,
  args: string[],
  { env = {}, signal, input }: { env?: Env; signal: AbortSignal; input?: string },
): Promise<string[]> {
  const { HOME, XDG_CONFIG_HOME } = env;
  const child = spawn(toolPath('git'), ['-c', 'safe.directory=*', ...args], {
    cwd,
    signal,
    env: { HOME, XDG_CONFIG_HOME, PATH: SYSTEM_PATH, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', LC_ALL: 'C' },
  });
  child.stdin.on('error', () => {}).end(input);
  const [printed, complaint, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new SandboxError(`git failed in ${cwd}: ${complaint.trim().split('\n').at(-1)}`);
  return printed.split('\0').filter(Boolean);
}

/** Any of these could name a script in the workspace, which a command may have changed. */
function withoutPrograms(settings: string[]): string[] {
  const filters = settings.flatMap((key) => /^(filter\..*\.)(clean|process|required)$/.exec(key)?.[0] ?? []);
  return ['core.fsmonitor', ...filters].flatMap((key) => ['-c', `${key}=`]).concat('-c', 'core.hooksPath=/dev/null');
}

/** The repository that a folder belongs to. Its paths are fixed now, so nothing planted later can lead git elsewhere. */
export async function repositoryAt(folder: string, env: Env, signal: AbortSignal): Promise<Repository | undefined> {
  const asked = ['--show-toplevel', '--git-dir', '--git-common-dir', '--git-path', 'hooks'];
  // Outside a repository these fail, and there is no answer.
  const [[answer], settings] = await Promise.all([
    runGit(folder, ['rev-parse', ...asked], { env, signal }).catch(() => []),
    runGit(folder, ['config', '--list', '--name-only', '-z'], { env, signal }).catch(() => []),
  ]);
  if (!answer) return undefined;
  const [top = '', gitFolder = '', commonFolder = '', hooksFolder = ''] = answer
    .split('\n')
    .map((path) => existing([resolve(folder, path)])[0] ?? resolve(folder, path));
  const fixed = [`--git-dir=${gitFolder}`, `--work-tree=${top}`, ...withoutPrograms(settings)];
  return {
    top,
    gitFolder,
    commonFolder,
    hooksFolder,
    git: (args, until, input) => runGit(folder, [...fixed, ...args], { env, signal: until, input }),
  };
}
