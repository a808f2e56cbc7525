import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Env } from '../../base/env.js';
import { entriesOf, statOf, upFrom } from '../../base/files.js';
import { withoutTokens } from '../../scope/disk/git-settings.js';
import { SYSTEM_PATH, toolPath } from '../tools.js';
import { type Checkout, readIndex } from './checkout.js';

/** From version 6, actions/checkout keeps the job's token in such a file in RUNNER_TEMP. */
const TOKEN_FILE = /^git-credentials-.*\.config$/;

export function checkoutTokenFiles({ RUNNER_TEMP }: Env): string[] {
  if (!RUNNER_TEMP) return [];
  return entriesOf(RUNNER_TEMP).flatMap(({ name }) => (TOKEN_FILE.test(name) ? join(RUNNER_TEMP, name) : []));
}

/** Takes the job's token out of the throwaway config that commands see. `view` is their disk. */
export function hideCheckoutToken(commonFolder: string, view: string): void {
  const path = join(commonFolder, 'config');
  const config = statOf(path)?.isFile() ? readFileSync(path, 'utf8') : '';
  const cleaned = withoutTokens(config);
  if (cleaned !== config) writeFileSync(view + path, cleaned);
}

function hiddenAmong(tracked: string[], hidden: Set<string>): string[] {
  if (hidden.size === 0) return [];
  const hasFolders = [...hidden].some((path) => statOf(path)?.isDirectory());
  return tracked.filter((path) => (hasFolders ? upFrom(path).some((one) => hidden.has(one)) : hidden.has(path)));
}

/** Git inside would take a hidden file for a changed one, and commit it empty. `enter` is the command that leads there. */
export async function skipHidden(
  checkout: Checkout,
  hidden: Set<string>,
  enter: string[],
  signal: AbortSignal,
): Promise<void> {
  const files = hiddenAmong(checkout.tracked, hidden);
  if (files.length === 0) return;
  const [program = '', ...args] = enter;
  const git = [toolPath('git'), '-c', 'safe.directory=*', '-C', checkout.folder];
  const running = promisify(execFile)(program, [...args, ...git, 'update-index', '--skip-worktree', '-z', '--stdin'], {
    env: { PATH: SYSTEM_PATH, GIT_DISCOVERY_ACROSS_FILESYSTEM: '1' },
    signal,
  });
  running.child.stdin?.on('error', () => {}).end(files.join('\0'));
  await running;
}

/** Undoes that in the real index, where the sandbox's has become it. */
export async function unskipHidden(checkout: Checkout, hidden: Set<string>, signal: AbortSignal): Promise<void> {
  if (hiddenAmong(checkout.tracked, hidden).length === 0) return;
  const files = hiddenAmong((await readIndex(checkout, signal)).tracked, hidden);
  await checkout.git(['update-index', '--no-skip-worktree', '-z', '--stdin'], signal, files.join('\0'));
}
