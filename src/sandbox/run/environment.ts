import { delimiter, isAbsolute, resolve } from 'node:path';
import { exportLines } from '../../base/bash-text.js';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { isSecretName } from '../../base/secrets/names.js';
import { existing, isWithin } from '../disk/paths.js';

/** npm would look for a newer npm at its registry, which no task needs. */
const QUIET_TOOLS = { npm_config_update_notifier: 'false' };

/** The agent looks up `git`, `rg` and shells outside the sandbox, so it must not look where commands write. */
export function agentPath(path: string, workspace: string): string {
  return path
    .split(delimiter)
    .filter(
      (folder) =>
        isAbsolute(folder) && !isWithin(workspace, existing([folder])[0] ?? folder) && !isWithin(workspace, folder),
    )
    .join(delimiter);
}

/** The lines of bash with which each command starts, before it enters. The folders that the agent adds to PATH come last. */
export function preludeOf(changes: Env, commandPath: string): string {
  return `IFS=: read -ra folders <<< "$PATH"
${exportLines({ ...QUIET_TOOLS, ...changes, PATH: commandPath })}
for folder in "\${folders[@]}"; do [[ :$PATH: = *:"$folder":* ]] || PATH+=:$folder; done`;
}

/** Some of the variables that `changes` takes from commands, such as GOOGLE_APPLICATION_CREDENTIALS, only name the key's file. */
export function keyFilesOf(changes: Env, env: Env, workspace: string): string[] {
  const withheld = Object.keys(changes).filter((name) => changes[name] === undefined && isSecretName(name));
  const paths = withheld.flatMap((name) => env[name] || []).map((value) => resolve(workspace, value));
  return existing(paths).filter((path) => statOf(path)?.isFile());
}
