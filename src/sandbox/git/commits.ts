import { type Checkout, headOf } from './checkout.js';
import type { Repository } from './repository.js';

/** A repository as it is before one settling makes the commits and the index of commands real. */
export interface Baseline {
  repository: Repository;
  /** From the survey, so that every settling compares with the same commit. */
  head: string;
  /** From now. A commit that is real already was judged by an earlier settling, or is no command's. */
  tips: Set<string>;
  /** What `git status` shows. Either it was so before the run, or the comparison of the workspace finds it. */
  shown: Set<string>;
}

const NAMES = ['-z', '--name-only', '--no-renames'];
const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
const STATUS_WIDTH = 'XY '.length;

/** The commits that HEAD, the branches and the tags point at. */
async function tipsOf({ git }: Repository, signal: AbortSignal): Promise<Set<string>> {
  const [lines = ''] = await git(['rev-list', '--no-walk', '--ignore-missing', '--branches', '--tags', 'HEAD'], signal);
  return new Set(lines.split('\n').filter(Boolean));
}

/** Absent where there is no commit to compare with. */
export async function baselineOf({ repository, head }: Checkout, signal: AbortSignal): Promise<Baseline | undefined> {
  if (!repository || !head) return undefined;
  const [tips, rows] = await Promise.all([tipsOf(repository, signal), repository.git(STATUS, signal)]);
  return { repository, head, tips, shown: new Set(rows.map((row) => row.slice(STATUS_WIDTH))) };
}

function inBoth(some: string[], others: string[]): string[] {
  const known = new Set(others);
  return some.filter((name) => known.has(name));
}

/** An amended or rebased commit lists files that it did not change anew, so the old HEAD is compared too. */
async function committedAt(tip: string, baseline: Baseline, since: Date, signal: AbortSignal): Promise<string[]> {
  const { repository, head } = baseline;
  const log = ['log', '--format=', '--cc', '--root', `--since=${since.toISOString()}`, ...NAMES, `${head}..${tip}`];
  const committed = await repository.git(log, signal);
  if (committed.length === 0) return [];
  return inBoth(committed, await repository.git(['diff-tree', '-r', ...NAMES, head, tip], signal));
}

/** What differs from both the old HEAD and the new one. The rest came with a commit, or with a move to one. */
async function staged({ repository: { git }, head }: Baseline, signal: AbortSignal): Promise<string[]> {
  const stagedOver = (commit: string): Promise<string[]> => git(['diff-index', '--cached', ...NAMES, commit], signal);
  const names = await stagedOver(head);
  if (names.length === 0) return [];
  return inBoth(names, await stagedOver((await headOf(git, signal)) ?? head));
}

/**
 * The files that commands changed only in a commit or in the index, as on a branch that they left again. A later step
 * can push those or check them out. Call it once git's state has become real.
 */
export async function changedInGitAlone(baseline: Baseline, since: Date, signal: AbortSignal): Promise<string[]> {
  const { repository, tips, shown } = baseline;
  const lists = [await staged(baseline, signal)];
  for (const tip of await tipsOf(repository, signal)) {
    if (!tips.has(tip)) lists.push(await committedAt(tip, baseline, since, signal));
  }
  const names = lists.flat().filter((name) => !shown.has(name));
  return names.map((name) => `${repository.top}/${name}`);
}
