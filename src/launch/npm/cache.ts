import { chmodSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Launcher } from '../../agents/agent.js';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';

/** Where an agent's installs are kept between runs, in a folder for each version. */
export function cacheFolder({ RUNNER_TOOL_CACHE, XDG_CACHE_HOME }: Env, { program }: Launcher): string {
  return join(
    RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), '.cache'),
    'scopegate',
    `${program}-${process.platform}-${process.arch}`,
  );
}

/**
 * Makes the folder to install into, which takes its version's name only when it is whole, so that two runs do not meet.
 * Undefined where the cache cannot be written.
 */
export function createStaging(cache: string): string | undefined {
  try {
    mkdirSync(cache, { recursive: true });
    const staging = mkdtempSync(join(cache, 'installing-'));
    // A container job fills the cache as root, and later jobs read it as the runner's user.
    chmodSync(staging, 0o755);
    return staging;
  } catch {
    return undefined;
  }
}

/** Another run may have installed the same version meanwhile. */
export function moveIfFree(staging: string, final: string): void {
  try {
    renameSync(staging, final);
  } catch (error) {
    if (!statOf(final)) throw error;
  }
}
