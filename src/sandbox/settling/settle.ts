/** The order in which the disk is settled: look, make the approved writes real, and tell what is left. */
import { plantedAmong, removePlanted } from '../disk/planted.js';
import { findProtected } from '../disk/protected.js';
import { wasRead } from '../disk/writes.js';
import type { Aftermath } from '../evidence.js';
import { changedIn } from '../git/changes.js';
import { foldersOf } from '../git/checkout.js';
import { type Baseline, baselineOf } from '../git/commits.js';
import { aftermathOf, type Settled, sumOf } from './aftermath.js';
import { finishIndex } from './index-file.js';
import type { Scene } from './scene.js';
import { settleWrites } from './writes.js';

/** What has to be learnt while git's real index and branches are still as the previous settling left them. */
type Unsettled = Omit<Settled, 'fates'>;

async function removePlantedIn(
  { grants, survey }: Scene,
  folders: Set<string>,
  signal: AbortSignal,
): Promise<string[]> {
  if (!grants.writesWorkspace) return [];
  const found = await findProtected(grants, folders, signal);
  return removePlanted(plantedAmong(found, survey.protectedPaths), grants, signal);
}

/** The folders that git has come to know. A new index can lead it into a repository planted in an ignored one. */
function newFolders({ grants, survey }: Scene, files: string[]): Set<string> {
  const folders = foldersOf(grants.workspace, files);
  for (const folder of survey.folders) folders.delete(folder);
  return folders;
}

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

/** Finishes what commands did to the disk, and says what of it the scope does not cover, in all turns so far. */
export async function settleDisk(scene: Scene, signal: AbortSignal): Promise<Aftermath> {
  const before = await lookBeforeSettling(scene, signal);
  const settled = await settle(scene, before, signal);
  const { history } = scene;
  history.aftermath = sumOf(history.aftermath, await aftermathOf(scene, settled, signal));
  return history.aftermath;
}
