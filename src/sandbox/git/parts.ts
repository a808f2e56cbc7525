/**
 * What a file in a git folder is for.
 *
 * - `refs`: a change there is a commit or a new branch.
 * - `state`: the rest of what goes with commits, such as the index. It also changes when git only looks.
 * - `scratch`: git writes it in passing.
 * - `other`: such as a hook.
 */
export type GitPart = 'refs' | 'state' | 'config' | 'scratch' | 'other';

/** The first that matches counts. */
const PARTS: [part: GitPart, name: RegExp][] = [
  ['refs', /^(HEAD|packed-refs|(refs|reftable)\/.*)$/],
  ['state', /^([A-Z_]+HEAD|MERGE_\w+|index|sharedindex\.\w+|shallow|refs|reftable|lfs|(logs|lfs\/objects)(\/.*)?)$/],
  ['config', /^config(\.worktree)?$/],
  [
    'scratch',
    /^([A-Z_]+|.*\.lock|gc\.\w+|info\/(refs|exclude)|(objects|rebase-\w+|sequencer|rr-cache|lfs|worktrees|modules)\/.*)$/,
  ],
];

/** `name` is a path from the git folder. */
export function gitPartNamed(name: string): GitPart {
  return PARTS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';
}

/** Commits, branches and the index. Git runs nothing that these files name. */
export function belongsToCommits(part: GitPart | undefined): boolean {
  return part === 'refs' || part === 'state';
}
