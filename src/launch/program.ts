import { delimiter, isAbsolute, join, resolve } from 'node:path';
import which from 'which';
import type { Command } from '../agents/agent.js';
import type { Env } from '../base/env.js';
import { InputError } from '../base/input-error.js';
import { type Output, runForOutput } from '../base/process/process.js';

const VERSION_TIMEOUT_MS = 5000;

/** Looks on PATH alone. Windows would try the current folder first, which the checkout controls. */
export function findOnPath(name: string, env: Env): string | undefined {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  for (const folder of folders) {
    const found = which.sync(join(folder, name), { nothrow: true });
    if (found) return found;
  }
  return undefined;
}

export function resolveCommand({ program, args }: Command, workspace: string, env: Env): Command {
  const isPath = /[\\/]/.test(program);
  const found = isPath ? which.sync(resolve(workspace, program), { nothrow: true }) : findOnPath(program, env);
  if (found) return { program: found, args };
  const where = isPath ? 'is not an executable file' : 'is not on PATH';
  throw new InputError({
    input: 'command',
    message: `"${program}" ${where}. For a script, put its interpreter first, as in "node tool.js".`,
  });
}

/** Runs the program with `--version`, for a few seconds at most. */
export function runVersion({ program, args }: Command, cwd: string, env: Env, signal?: AbortSignal): Promise<Output> {
  return runForOutput({ program, args: [...args, '--version'], cwd, env, signal, timeoutMs: VERSION_TIMEOUT_MS });
}

export async function askVersion({ program }: Command, cwd: string, env: Env): Promise<string | undefined> {
  const { printed } = await runVersion({ program, args: [] }, cwd, env);
  return /\d+\.\d+\.\d+/.exec(printed)?.[0];
}
