import { readdirSync } from 'node:fs';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { isWithin } from '../disk/paths.js';
import { changesNothing, type Write } from '../disk/writes.js';
import { carryOut, type History } from '../history.js';
import { type Checkout, readIndex, stampOf } from './checkout.js';
import { runGit } from './repository.js';

/** Where commits, branches and the index are kept. Git runs nothing that these files name. */
const STATE =
  /^([A-Z_]*HEAD|MERGE_\w+|index|sharedindex\.\w+|packed-refs|shallow|(refs|logs|reftable|lfs|lfs\/objects)|(refs|logs|reftable|lfs\/objects)\/.*)$/;
/** A change here is a commit or a new branch. The rest of the state also changes when git only looks. */
const REFS = /^(HEAD|packed-refs|(refs|reftable)\/.*)$/;
/** What git writes in passing. */
const SCRATCH =
  /^([A-Z_]+|.*\.lock|gc\.\w+|info\/(refs|exclude)|(objects|rebase-\w+|sequencer|rr-cache|lfs|worktrees|modules)\/.*)$/;
/** What `git commit`, `git push -u` and `git remote add` need to set. It holds for the run, and is then dropped. */
const EVERYDAY_SETTING =
  /^(user|branch|remote|pull|push|commit|advice|lfs|init)\.|^core\.(autocrlf|filemode|quotepath)\n/;

/** What becomes of a write: it is made real, lost and counted, lost and reported as a denial, or lost and of no account. */
export type Fate = 'kept' | 'dropped' | 'blocked' | 'nothing';

export interface GitWrites {
  /** The git folder that a path lies in. */
  folderOf(path: string): string | undefined;
  /** Whether the path holds commits, branches or the index, and the scope keeps those. */
  isKeptState(path: string): boolean;
  /**
   * A layer marks each name that a command has removed, but not those in a folder that was removed and made again. These
   * are such removals among git's refs: the real names that commands no longer see. It changes nothing.
   */
  unmarkedRemovals(writes: Write[]): Write[];
  /** Makes a write real if it is part of a commit that the scope approves. */
  settle(write: Write, gitFolder: string): Promise<Fate>;
}

export interface GitWritesRequest {
  checkouts: Checkout[];
  keepsCommits: boolean;
  /** The sandbox's disk, as it can be seen from outside. */
  view: string;
  /** When the sandbox was opened. */
  openedMs: number;
  /** Each write is noted there as it is made, so the order of the writes does not matter to whose a file is. */
  history: History;
  signal: AbortSignal;
}

export function gitWrites(request: GitWritesRequest): GitWrites {
  const { checkouts, keepsCommits, view, openedMs, history, signal } = request;
  // Deepest first, since the git folder of a submodule or a linked worktree lies inside another.
  const folders = checkouts
    .flatMap(({ repository }) => repository ?? [])
    .flatMap(({ gitFolder, commonFolder }) => [gitFolder, commonFolder])
    .sort((a, b) => b.length - a.length);

  const folderOf = (path: string): string | undefined => folders.find((folder) => isWithin(folder, path));

  async function configFate({ path, stored, kind }: Write): Promise<Fate> {
    if (kind !== 'file') return 'blocked';
    const settingsIn = (file: string): Promise<string[]> =>
      runGit('/', ['config', '--file', file, '--list', '-z'], { signal });
    const [before, after] = await Promise.all([
      settingsIn(path).catch((): string[] => []),
      settingsIn(stored).catch(() => undefined),
    ]);
    const added = after?.filter((setting) => !before.includes(setting));
    if (!added?.every((setting) => EVERYDAY_SETTING.test(setting))) return 'blocked';
    return added.length > 0 ? 'dropped' : 'nothing';
  }

  function isKeptState(path: string): boolean {
    const gitFolder = folderOf(path);
    return keepsCommits && !!gitFolder && STATE.test(path.slice(gitFolder.length + 1));
  }

  /** Throws if the folder cannot be listed as commands see it, which is not the same as its being empty. */
  function vanishedFrom({ path, stored }: Write): Write[] {
    const shown = new Set(readdirSync(view + path));
    return entriesOf(path)
      .filter(({ name }) => !shown.has(name) && !statOf(childOf(stored, name)))
      .map(({ name }): Write => ({ path: childOf(path, name), stored: childOf(stored, name), kind: 'removal' }));
  }

  function unmarkedRemovals(writes: Write[]): Write[] {
    const stateFolders = writes.filter(({ kind, path }) => kind === 'folder' && isKeptState(path));
    // What git outside has added may not show inside yet, and no command has removed it.
    return stateFolders.flatMap(vanishedFrom).filter(({ path }) => !holdsOthersWork(path));
  }

  /**
   * Whether git outside, as an MCP server's, has written at or beneath this path. Its work is not overwritten. A folder's
   * own time changes with each name in it, so only files can tell.
   */
  function holdsOthersWork(path: string): boolean {
    const stat = statOf(path);
    if (stat?.isDirectory()) return entriesOf(path).some(({ name }) => holdsOthersWork(childOf(path, name)));
    return !!stat && stat.ctimeMs > openedMs && history.madeReal.get(path) !== stampOf(path);
  }

  /** A mere `git status` outside can write the index anew. Keeping that one would have it undo the commands' commits. */
  async function isIdleIndex(path: string): Promise<boolean> {
    const checkout = checkouts.find(({ repository }) => path === `${repository?.gitFolder}/index`);
    if (!checkout) return false;
    const { digest } = await readIndex(checkout, signal);
    return digest === history.indexDigests.get(checkout);
  }

  /** Making a folder undoes nothing: each write beneath it is settled by itself. */
  async function wouldUndoOthersWork({ path, kind }: Write): Promise<boolean> {
    return kind !== 'folder' && holdsOthersWork(path) && !(await isIdleIndex(path));
  }

  async function keep(write: Write): Promise<Fate> {
    // Git outside would follow a link, to wherever the command aimed it.
    if (write.kind === 'link') return 'blocked';
    if (await wouldUndoOthersWork(write)) return 'dropped';
    return (await carryOut(write, history)) ? 'kept' : 'dropped';
  }

  async function settle(write: Write, gitFolder: string): Promise<Fate> {
    const name = write.path.slice(gitFolder.length + 1);
    if (isKeptState(write.path)) return keep(write);
    if (await changesNothing(write)) return 'nothing';
    if (/^config(\.worktree)?$/.test(name)) return configFate(write);
    if (REFS.test(name)) return 'blocked';
    return STATE.test(name) || SCRATCH.test(name) ? 'nothing' : 'blocked';
  }

  return { folderOf, isKeptState, unmarkedRemovals, settle };
}
