import { join } from 'node:path';
import type { Env } from '../base/env.js';
import { within } from './deadline.js';
import { buildDisk, refreshLayers } from './disk/build.js';
import { layOut } from './disk/layout.js';
import type { Layer } from './disk/mounts.js';
import { isWithin } from './disk/paths.js';
import { surveyDisk } from './disk/survey.js';
import type { Aftermath, Block } from './evidence.js';
import { hideCheckoutToken, skipHidden } from './git/inside.js';
import type { RunFolders, SandboxGrants } from './grants.js';
import type { Namespaces } from './namespaces.js';
import type { Keeper } from './network/keeper-client.js';
import { routeNetwork, serveNetwork } from './network/network.js';
import { proxiesIn } from './network/proxy.js';
import type { SocketAddress } from './network/socket-tables.js';
import { explainPrivileged, privilegedBlocks } from './privileged.js';
import { startHistory } from './settling/history.js';
import type { Scene } from './settling/scene.js';
import { settleDisk } from './settling/settle.js';
import { enterCommand, markBusy, markReady } from './stand-in.js';

export interface InteriorRequest {
  grants: SandboxGrants;
  env: Env;
  /** The sandbox's own folder. */
  folder: string;
  run: RunFolders;
  namespaces: Namespaces;
  keeper: Keeper;
  services: SocketAddress[];
  onBlock(block: Block): void;
  deadlineMs: number;
  closing: AbortSignal;
}

/** The disk and the network that commands find in the namespaces. */
export interface Interior {
  refresh(paths: string[]): void;
  settle(): Promise<Aftermath>;
  stopNetwork(): void;
}

async function fitDisk(request: InteriorRequest): Promise<Scene> {
  const { grants, env, folder, run, namespaces, deadlineMs, closing } = request;
  // Before the survey, so that whatever the survey missed counts as newer.
  const opened = new Date();
  const survey = await within(deadlineMs, 'listing the files of the workspace', (signal) =>
    surveyDisk(grants, env, folder, AbortSignal.any([signal, closing])),
  );
  return within(deadlineMs, 'mounting its disk', async (signal) => {
    const covers = layOut({ grants, env, survey, run });
    const layers = await buildDisk(namespaces, folder, [...covers, ...explainPrivileged(folder, env)]);
    const view = `/proc/${namespaces.pid}/root`;
    for (const { commonFolder } of survey.repositories) {
      if (!grants.reachesGitHub && !grants.mayEdit(join(commonFolder, 'config'))) hideCheckoutToken(commonFolder, view);
    }
    for (const checkout of survey.checkouts.filter(({ repository }) => repository)) {
      await skipHidden(checkout, survey.hidden, enterCommand(namespaces.pid), signal);
    }
    return { grants, survey, layers, view, opened, history: startHistory() };
  });
}

/** New shells wait from the start of the first refresh to the end of the last. */
function createRefresher({ folder, namespaces, closing }: InteriorRequest, layers: Layer[]): Interior['refresh'] {
  let underWay = 0;
  function endOne(): void {
    underWay--;
    if (underWay === 0 && !closing.aborted) markReady(folder);
  }
  return (paths) => {
    const stale = layers.filter((layer) => paths.some((path) => isWithin(layer.path, path)));
    if (stale.length === 0) return;
    underWay++;
    markBusy(folder);
    // If that fails the sandbox has ended, which `lost` tells.
    refreshLayers(namespaces, stale).then(endOne, () => {});
  };
}

export async function buildInterior(request: InteriorRequest): Promise<Interior> {
  const { grants, env, folder, namespaces, keeper, services, onBlock, deadlineMs } = request;
  const [scene] = await Promise.all([fitDisk(request), routeNetwork(namespaces)]);
  const network = { namespaces, keeper, mayConnect: grants.mayConnect, services, proxies: proxiesIn(env), onBlock };
  const stopNetwork = await within(deadlineMs, 'opening its network', () => serveNetwork(network));
  return {
    stopNetwork,
    refresh: createRefresher(request, scene.layers),
    async settle() {
      // No command may write while the disk is compared. Process 1 is spared, so later commands can still enter.
      await namespaces.run('{ kill -KILL -1 || true; }');
      const disk = await within(deadlineMs, 'comparing the workspace', (signal) => settleDisk(scene, signal));
      return { ...disk, blocks: [...privilegedBlocks(folder), ...disk.blocks] };
    },
  };
}
