import { childProcess } from '../../base/builtins.js';
import { childOf } from '../../base/files.js';
import { topOf } from './repository.js';

const MAX_LISTING_BYTES = 2 ** 28;

/** Finds files in the index and the last commit of the repository at `top`. Undefined when git cannot tell in time. */
export type FindTracked = (top: string, timeLeft: () => number) => string[] | undefined;

function listFiles(top: string, options: string[], timeout: number): string | undefined {
  const { status, stdout } = childProcess().spawnSync(
    'git',
    ['-c', 'core.fsmonitor=false', '-C', top, 'ls-files', '-z', ...options],
    {
      encoding: 'utf8',
      maxBuffer: MAX_LISTING_BYTES,
      timeout,
    },
  );
  return status === 0 ? stdout : undefined;
}

/** git is asked each time, but its files are tested again only when its answer has changed. */
export function createTrackedFinder(isWanted: (file: string) => boolean): FindTracked {
  let last: { top: string; listing: string; found: string[] } | undefined;
  return (top, timeLeft) => {
    if (topOf(top) !== top) return [];
    // A new repository has no commit yet.
    const listing = listFiles(top, ['--with-tree=HEAD'], timeLeft()) ?? listFiles(top, [], timeLeft());
    if (listing === undefined) return undefined;
    if (last?.top !== top || last.listing !== listing) {
      const files = listing.split('\0').flatMap((name) => (name ? childOf(top, name) : []));
      last = { top, listing, found: files.filter(isWanted) };
    }
    return last.found;
  };
}
