import { readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import which from 'which';
import type { Command, Launcher } from '../agents/agent.js';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { InputError } from '../base/input-error.js';
import { parseJson, recordOf, textOf } from '../base/json.js';
import { runProcess } from '../base/process.js';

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

function packageVersion(folder: string, name: string): string | undefined {
  const file = join(folder, 'package.json');
  const manifest = recordOf(statOf(file) && parseJson(readFileSync(file, 'utf8')));
  if (manifest.name === name) return textOf(manifest.version);
  return dirname(folder) === folder ? undefined : packageVersion(dirname(folder), name);
}

/** The version of an agent that npm installed. Asking the program itself can take seconds. */
export function installedVersion({ program }: Command, launcher: Launcher): string | undefined {
  return packageVersion(dirname(realpathSync(program)), launcher.npmPackage);
}

export async function askVersion({ program }: Command, cwd: string, env: Env): Promise<string | undefined> {
  let said = '';
  await runProcess({
    program,
    args: ['--version'],
    cwd,
    env,
    input: '',
    stdout: (chunk) => {
      said = (said + chunk).slice(0, 1000);
    },
    stderr: () => {},
    signal: AbortSignal.timeout(VERSION_TIMEOUT_MS),
  });
  return /\d+\.\d+\.\d+/.exec(said)?.[0];
}
