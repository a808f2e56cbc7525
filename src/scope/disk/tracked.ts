import { spawnSync } from 'node:child_process';
import { childOf } from '../../base/files.js';
import { topOf } from './repository.js';

const MAX_LISTING_BYTES = 2 ** 28;
const TIMEOUT_MS = 30_000;

function listFiles(top: string, options: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', '-C', top, 'ls-files', '-z', ...options], {
    encoding: 'utf8',
    maxBuffer: MAX_LISTING_BYTES,
    timeout: TIMEOUT_MS,
  });
  return status === 0 ? stdout : undefined;
}

/** The files in the index and the last commit of the repository at `top`. Undefined when git cannot tell. */
export function trackedFiles(top: string): string[] | undefined {
  if (topOf(top) !== top) return [];
  // A new repository has no commit yet.
  const listing = listFiles(top, ['--with-tree=HEAD']) ?? listFiles(top, []);
  return listing?.split('\0').flatMap((name) => (name ? childOf(top, name) : []));
}
