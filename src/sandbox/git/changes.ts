import { pacer } from '../disk/paths.js';
import { type Checkout, headOf, listDirty, stampOf } from './checkout.js';

/**
 * The files that differ from the real index, but for ignored ones and those that were so at the survey. Call it before this
 * settling replaces that index: commands had only a copy, so they can have hidden nothing from it. What an earlier
 * settling staged or committed no longer shows here.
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
