import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exportLines, shellQuote } from '../../base/bash-text.js';
import type { Env } from '../../base/env.js';
import { NO_ANSWER_MARK } from '../../verdict/observation.js';
import type { Setup } from '../agent.js';

/** How long an agent waits for the guard. A search of a large folder is the slowest thing that it checks. */
export const HOOK_TIMEOUT_SECONDS = 120;

/** Writes a file into the agent's config folder, and returns its path. Anything but text is written as JSON. */
export function writeConfig(configFolder: string, name: string, content: unknown): string {
  const path = join(configFolder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o600 });
  return path;
}

/** The line with which a command's shell starts to record the status of required commands. */
export function loadStatusProfile({ statusFiles }: Setup): string {
  return statusFiles ? `. ${shellQuote(statusFiles.profile)}\n` : '';
}

/** The same as a variable, for an agent that gives each command's shell variables and no script. */
export function statusVariables({ statusFiles }: Setup): Env {
  return statusFiles ? { BASH_ENV: statusFiles.profile } : {};
}

/**
 * The variables that make bash give the agent's commands `changes`. `marker` is a variable that the agent sets for its
 * commands alone: a launcher that is itself a bash script must be left as it is. With `shell`, bash then hands its line to that.
 */
export function bashProfile(setup: Setup, marker: string, changes: Env, shell?: string): Env {
  const { configFolder, env } = setup;
  const exports = exportLines({ ...changes, BASH_ENV: env.BASH_ENV });
  const handOver = shell && `{ exec ${shellQuote(shell)} -c "$BASH_EXECUTION_STRING" "$0" "$@"; exit 126; }`;
  const detour = handOver ? `[ -z "\${BASH_EXECUTION_STRING-}" ] || ${handOver}\n` : '';
  const own = env.BASH_ENV ? `. ${shellQuote(env.BASH_ENV)}\n` : '';
  const script = `if [ -n "\${${marker}-}" ]; then\n${exports}${detour}${loadStatusProfile(setup)}fi\n${own}`;
  return { BASH_ENV: writeConfig(configFolder, 'profile.sh', script), [marker]: undefined };
}

export function modelOption({ model }: Setup): string[] {
  return model ? ['--model', model] : [];
}

/** The hook for Codex and Gemini CLI, which can only run a command. Exit 2 with a message is the one failure that both take as a refusal. */
export function hookCommand({ configFolder, dist, endpoint }: Setup): string {
  const words = [process.execPath, join(dist, 'hook.cjs'), writeConfig(configFolder, 'guard.json', endpoint)];
  if (process.platform === 'win32') return `& ${words.map((word) => `'${word.replaceAll("'", "''")}'`).join(' ')}`;
  return `NODE_OPTIONS= ${words.map(shellQuote).join(' ')} || { echo '${NO_ANSWER_MARK}' >&2; exit 2; }`;
}
