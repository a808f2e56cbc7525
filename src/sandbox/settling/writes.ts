import { statOf } from '../../base/files.js';
import type { Layer } from '../disk/mounts.js';
import { isWithin, pacer } from '../disk/paths.js';
import { isObeyed } from '../disk/protected.js';
import { changesNothing, type Write, writesIn } from '../disk/writes.js';
import { type Fate, fateOf, type WriteFacts } from './fate.js';
import { addedSettings, gitPartAt, unmarkedRemovals, wouldUndoOthersWork } from './git-writes.js';
import { canBeCarriedOut, carryOut } from './history.js';
import type { Scene } from './scene.js';

function factsOf(write: Write, layer: Layer, scene: Scene, signal: AbortSignal): WriteFacts {
  const { grants, survey, history } = scene;
  const { path, kind } = write;
  const replacesFolder = (): boolean => kind !== 'folder' && !!statOf(path)?.isDirectory();
  return {
    kind,
    gitPart: gitPartAt(path, survey.repositories),
    keepsCommits: grants.writesRepository,
    isHook: survey.hooksFolders.some((folder) => isWithin(folder, path)),
    wasHidden: survey.hidden.has(layer.path),
    mayEdit: () => grants.mayEdit(path, replacesFolder()),
    matters: () => isObeyed(grants, path) || isWithin(grants.workspace, path),
    canBeCarriedOut: () => canBeCarriedOut(write, history),
    changesNothing: () => changesNothing(write),
    wouldUndoOthersWork: () => wouldUndoOthersWork(write, scene, signal),
    addedSettings: () => addedSettings(write, signal),
  };
}

/** All are listed before the first is made real, since that changes what lies beneath the layers. */
async function writesByLayer(scene: Scene, signal: AbortSignal): Promise<Map<Layer, Write[]>> {
  const writes = new Map<Layer, Write[]>();
  for (const layer of scene.layers) {
    const marked = await writesIn(layer, signal);
    writes.set(layer, [...marked, ...unmarkedRemovals(marked, scene)]);
  }
  return writes;
}

/** Makes real each write in the layers whose fate is `kept`. Returns the paths of all the writes, by fate. */
export async function settleWrites(scene: Scene, signal: AbortSignal): Promise<Record<Fate, string[]>> {
  const pace = pacer(signal);
  const fates: Record<Fate, string[]> = { kept: [], dropped: [], blocked: [], nothing: [] };
  for (const [layer, writes] of await writesByLayer(scene, signal)) {
    for (const write of writes) {
      const fate = await fateOf(factsOf(write, layer, scene, signal));
      if (fate === 'kept') await carryOut(write, scene.history);
      fates[fate].push(write.path);
      await pace();
    }
  }
  return fates;
}
