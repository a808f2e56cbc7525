import { fstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { statOf } from '../base/files.js';
import type { Layer } from './disk/mounts.js';
import { isWithin, pacer, upFrom } from './disk/paths.js';
import { findProtected, isObeyed, removePlanted } from './disk/protected.js';
import type { Survey } from './disk/survey.js';
import { changesNothing, type Write, wasRead, writesIn } from './disk/writes.js';
import type { Aftermath, Block } from './evidence.js';
import { broughtByGit, changedIn } from './git/changes.js';
import { foldersOf } from './git/checkout.js';
import { type Baseline, baselineOf, changedInGitAlone } from './git/commits.js';
import { finishIndex } from './git/index-file.js';
import { type Fate, type GitWrites, gitWrites } from './git/state.js';
import type { SandboxGrants } from './grants.js';
import { carryOut, type History, sumOf } from './history.js';

/**
 * A sandbox in which no command runs any more. That of an attached agent is settled after each turn. Its layers are never
 * emptied, so each settling meets all the writes so far. `survey` and `opened` are from before the first command, and
 * only `history` changes.
 */
export interface Scene {
  grants: SandboxGrants;
  survey: Survey;
  layers: Layer[];
  /** The sandbox's disk, as it can be seen from outside. */
  view: string;
  opened: Date;
  history: History;
}

/** What has to be learnt while git's real index and branches are still as the previous settling left them. */
interface Unsettled {
  hiddenReads: string[];
  /** The protected names that commands made in the folders of the survey. They have been removed. */
  planted: string[];
  /** The files that changed in the checkouts that commands could write to. */
  changed: string[];
  baselines: Baseline[];
}

/** The same once the approved writes are real. `planted` now covers every folder that git knows. */
interface Settled extends Unsettled {
  fates: Record<Fate, string[]>;
}

/** Decides what becomes of a write that was kept aside, and makes it real if the scope approves it. */
async function settleWrite(scene: Scene, git: GitWrites, layer: Layer, write: Write): Promise<Fate> {
  const { grants, survey } = scene;
  const { path, kind } = write;
  const isHook = survey.hooksFolders.some((folder) => isWithin(folder, path));
  // What a command wrote in place of a file that it could not see would wipe out the real one.
  const wasHidden = survey.hidden.has(layer.path);
  const replacesFolder = kind !== 'folder' && statOf(path)?.isDirectory();
  const isApproved = !isHook && !wasHidden && grants.mayEdit(path, replacesFolder);
  // Commits have rules of their own, which an `edit` pattern does not set aside.
  if (isApproved && !git.isKeptState(path) && (await carryOut(write, scene.history))) return 'kept';
  const gitFolder = git.folderOf(path);
  if (gitFolder) return git.settle(write, gitFolder);
  // An overlay makes the folders above each write, and those writes are judged by themselves.
  if (kind === 'folder') return 'nothing';
  // Losing any other write, as to a cache, is no denial.
  const isWorthReporting = isHook || isObeyed(grants, path) || isWithin(grants.workspace, path);
  if (!isWorthReporting) return 'dropped';
  return (await changesNothing(write)) ? 'nothing' : 'blocked';
}

async function settleWrites(scene: Scene, signal: AbortSignal): Promise<Record<Fate, string[]>> {
  const { grants, survey, layers, view, opened, history } = scene;
  const git = gitWrites({
    checkouts: survey.checkouts,
    keepsCommits: grants.writesRepository,
    view,
    openedMs: opened.getTime(),
    history,
    signal,
  });

  // All the writes are listed before the first is made, since that changes what lies beneath the layers.
  const writesByLayer = new Map<Layer, Write[]>();
  for (const layer of layers) {
    const marked = await writesIn(layer, signal);
    writesByLayer.set(layer, [...marked, ...git.unmarkedRemovals(marked)]);
  }

  const pace = pacer(signal);
  const fates: Record<Fate, string[]> = { kept: [], dropped: [], blocked: [], nothing: [] };
  for (const [layer, writes] of writesByLayer) {
    for (const write of writes) {
      const fate = await settleWrite(scene, git, layer, write);
      fates[fate].push(write.path);
      await pace();
    }
  }
  return fates;
}

async function removePlantedIn(
  { grants, survey }: Scene,
  folders: Set<string>,
  signal: AbortSignal,
): Promise<string[]> {
  if (!grants.writesWorkspace) return [];
  return removePlanted(grants, survey.protectedPaths, await findProtected(grants, folders, signal), signal);
}

/** The folders that git has come to know. A new index can lead it into a repository planted in an ignored one. */
function newFolders({ grants, survey }: Scene, files: string[]): Set<string> {
  const folders = foldersOf(grants.workspace, files);
  for (const folder of survey.folders) folders.delete(folder);
  return folders;
}

/** As in `scopegate run > run.log`. */
function isOwnOutput({ outputs }: SandboxGrants, path: string): boolean {
  if (outputs.includes(path)) return true;
  const stat = statOf(path);
  return [1, 2].map((fd) => fstatSync(fd)).some(({ dev, ino }) => dev === stat?.dev && ino === stat.ino);
}

/** The folders to name for dropped writes, such as `~/.npm` and `/tmp`. */
function foldersToName({ home }: SandboxGrants, layers: Layer[], paths: string[]): string[] {
  const roots = new Set(layers.map(({ path }) => path));
  const nameOf = (path: string): string =>
    upFrom(path).find((above) => dirname(above) === home || roots.has(above)) ?? path;
  return [...new Set(paths.map(nameOf))].sort();
}

async function unapprovedAmong({ grants, survey }: Scene, changed: string[], signal: AbortSignal): Promise<string[]> {
  // Git lists an inner repository as changed, but its files are compared by themselves.
  const inner = new Set(survey.checkouts.map(({ folder }) => folder));
  const pace = pacer(signal);
  const unapproved: string[] = [];
  for (const path of changed.map((name) => name.replace(/\/$/, ''))) {
    if (!inner.has(path) && !grants.mayEdit(path) && !isOwnOutput(grants, path)) unapproved.push(path);
    await pace();
  }
  return unapproved;
}

async function unapprovedInTree(scene: Scene, changed: string[], signal: AbortSignal): Promise<string[]> {
  const unapproved = new Set(await unapprovedAmong(scene, changed, signal));
  for (const checkout of unapproved.size > 0 ? scene.survey.checkouts : []) {
    for (const path of await broughtByGit(checkout, scene.opened, signal)) unapproved.delete(path);
  }
  return [...unapproved];
}

/** The hidden files that a command opened. */
function hiddenFilesRead({ layers, survey }: Scene): string[] {
  return layers.filter((layer) => survey.hidden.has(layer.path) && wasRead(layer)).map(({ path }) => path);
}

async function baselinesOf({ grants, survey }: Scene, signal: AbortSignal): Promise<Baseline[]> {
  if (!grants.writesRepository) return [];
  const baselines = await Promise.all(survey.checkouts.map((checkout) => baselineOf(checkout, signal)));
  return baselines.flatMap((baseline) => baseline ?? []);
}

async function lookBeforeSettling(scene: Scene, signal: AbortSignal): Promise<Unsettled> {
  const { grants, survey } = scene;
  const hiddenReads = hiddenFilesRead(scene);
  // Before any use of git, which a command can make fail or hang.
  const planted = await removePlantedIn(scene, survey.folders, signal);
  const checkouts = grants.writesWorkspace ? survey.checkouts : [];
  const [changedEach, baselines] = await Promise.all([
    Promise.all(checkouts.map((checkout) => changedIn(checkout, signal))),
    baselinesOf(scene, signal),
  ]);
  return { hiddenReads, planted, changed: changedEach.flat(), baselines };
}

async function settle(scene: Scene, before: Unsettled, signal: AbortSignal): Promise<Settled> {
  const fates = await settleWrites(scene, signal);
  const { checkouts, hidden } = scene.survey;
  const tracked = await Promise.all(checkouts.map((one) => finishIndex(one, hidden, scene.history, signal)));
  // Each turn looks for planted names in all the folders that commands have ever added to git.
  const folders = newFolders(scene, [...before.changed, ...tracked.flat()]);
  const planted = [...before.planted, ...(await removePlantedIn(scene, folders, signal))];
  return { ...before, fates, planted };
}

async function aftermathOf(scene: Scene, settled: Settled, signal: AbortSignal): Promise<Aftermath> {
  const { grants, survey, layers, opened } = scene;
  const { hiddenReads, planted, changed, baselines, fates } = settled;
  const denied = new Set(survey.denied);
  const inTree = changed.filter((path) => !planted.some((removed) => isWithin(removed, path)));
  const inGit = (await Promise.all(baselines.map((baseline) => changedInGitAlone(baseline, opened, signal)))).flat();
  const unapproved = [
    ...(await unapprovedInTree(scene, inTree, signal)),
    ...(await unapprovedAmong(scene, inGit, signal)),
  ];
  return {
    blocks: [
      ...hiddenReads.filter((path) => denied.has(path)).map((path): Block => ({ kind: 'read', path })),
      ...[...fates.blocked, ...planted].sort().map((path): Block => ({ kind: 'write', path })),
    ],
    changed: [...new Set(unapproved)].sort(),
    allChanged: [...new Set([...inTree, ...inGit])].filter((path) => !isOwnOutput(grants, path)),
    dropped: { count: fates.dropped.length, folders: foldersToName(grants, layers, fates.dropped) },
    withheld: hiddenReads.filter((path) => !denied.has(path)),
  };
}

/** Finishes what commands did to the disk, and says what of it the scope does not cover, in all turns so far. */
export async function settleDisk(scene: Scene, signal: AbortSignal): Promise<Aftermath> {
  const before = await lookBeforeSettling(scene, signal);
  const settled = await settle(scene, before, signal);
  const { history } = scene;
  history.aftermath = sumOf(history.aftermath, await aftermathOf(scene, settled, signal));
  return history.aftermath;
}
