import { pacer } from '../disk/paths.js';
import { type Checkout, headOf, listDirty, stampOf } from './checkout.js';

/**
 * The files that have changed since the checkout was read, and that git does not ignore. Call it while the real index is
 * still the old one: commands had only a copy, so they can have hidden nothing from it, by a commit or otherwise.
 */
export async function changedIn(checkout: Checkout, signal: AbortSignal): Promise<string[]> {
  const pace = pacer(signal);
  const changed: string[] = [];
  for (const path of new Set([...(await listDirty(checkout, signal)), ...checkout.dirty.keys()])) {
    if (checkout.dirty.get(path) !== stampOf(path)) changed.push(path);
    await pace();
  }
  return changed;
}

/** The files that are as they are because git moved to commits made before `since`, as in `git switch` or `git pull`. */
export async function broughtByGit(checkout: Checkout, since: Date, signal: AbortSignal): Promise<Set<string>> {
  const { folder, git, head } = checkout;
  const newHead = await headOf(git, signal);
  if (!head || !newHead || head === newHead) return new Set();
  const names = ['-z', '--name-only', '--no-renames', '--relative', '--ignore-submodules=dirty'];
  const [moved, committed, uncommitted] = await Promise.all([
    git(['diff-tree', '-r', ...names, head, newHead], signal),
    git(['log', '--format=', '--cc', `--since=${since.toISOString()}`, ...names, `${head}..${newHead}`], signal),
    git(['diff', '--no-ext-diff', '--no-textconv', ...names, newHead], signal),
  ]);
  const own = new Set([...committed, ...uncommitted]);
  return new Set(moved.filter((name) => !own.has(name)).map((name) => `${folder}/${name}`));
}
