/** What there is to know of a write in a git folder. Nothing here changes the disk. */
import { readdirSync } from 'node:fs';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { isWithin } from '../disk/paths.js';
import type { Write } from '../disk/writes.js';
import { readIndex } from '../git/checkout.js';
import { belongsToCommits, type GitPart, gitPartNamed } from '../git/parts.js';
import { type Repository, runGit } from '../git/repository.js';
import { isAsWeLeftIt } from './history.js';
import type { Scene } from './scene.js';

/** Undefined outside git's folders. */
export function gitPartAt(path: string, repositories: Repository[]): GitPart | undefined {
  const folders = repositories.flatMap(({ gitFolder, commonFolder }) => [gitFolder, commonFolder]);
  // The git folder of a submodule or a linked worktree lies inside another.
  const [deepest] = folders.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length);
  return deepest === undefined ? undefined : gitPartNamed(path.slice(deepest.length + 1));
}

/** What a command's copy of a config has that the real one has not. Undefined if git cannot read the copy. */
export async function addedSettings({ path, stored }: Write, signal: AbortSignal): Promise<string[] | undefined> {
  const settingsIn = (file: string): Promise<string[]> =>
    runGit('/', ['config', '--file', file, '--list', '-z'], { signal });
  const [before, after] = await Promise.all([
    settingsIn(path).catch((): string[] => []),
    settingsIn(stored).catch(() => undefined),
  ]);
  return after?.filter((setting) => !before.includes(setting));
}

/**
 * Whether git outside, as an MCP server's, has written at or beneath this path. A folder's own time changes with each
 * name in it, so only files can tell.
 */
function holdsOthersWork(path: string, scene: Scene): boolean {
  const stat = statOf(path);
  if (stat?.isDirectory()) return entriesOf(path).some(({ name }) => holdsOthersWork(childOf(path, name), scene));
  return !!stat && stat.ctimeMs > scene.opened.getTime() && !isAsWeLeftIt(path, scene.history);
}

/** A mere `git status` outside can write the index anew. Keeping that one would have it undo the commands' commits. */
async function isIdleIndex(path: string, { survey, history }: Scene, signal: AbortSignal): Promise<boolean> {
  const checkout = survey.checkouts.find(({ repository }) => path === `${repository?.gitFolder}/index`);
  if (!checkout) return false;
  const { digest } = await readIndex(checkout, signal);
  return digest === (history.indexes.get(checkout)?.digest ?? checkout.indexDigest);
}

export async function wouldUndoOthersWork({ path }: Write, scene: Scene, signal: AbortSignal): Promise<boolean> {
  return holdsOthersWork(path, scene) && !(await isIdleIndex(path, scene, signal));
}

/** Throws if the folder cannot be listed as commands see it, which is not the same as its being empty. */
function vanishedFrom({ path, stored }: Write, view: string): Write[] {
  const shown = new Set(readdirSync(view + path));
  return entriesOf(path)
    .filter(({ name }) => !shown.has(name) && !statOf(childOf(stored, name)))
    .map(({ name }): Write => ({ path: childOf(path, name), stored: childOf(stored, name), kind: 'removal' }));
}

/**
 * A layer marks each name that a command has removed, but not those in a folder that was removed and made again. These
 * are such removals among the commits that the scope keeps: the real names that commands no longer see.
 */
export function unmarkedRemovals(writes: Write[], scene: Scene): Write[] {
  const { grants, survey, view } = scene;
  if (!grants.writesRepository) return [];
  const folders = writes.filter(
    ({ kind, path }) => kind === 'folder' && belongsToCommits(gitPartAt(path, survey.repositories)),
  );
  // What git outside has added may not show inside yet, and no command has removed it.
  return folders.flatMap((folder) => vanishedFrom(folder, view)).filter(({ path }) => !holdsOthersWork(path, scene));
}
