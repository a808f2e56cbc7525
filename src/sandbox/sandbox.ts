import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Env } from '../base/env.js';
import { type Scene, settleDisk } from './aftermath.js';
import { obtainNamespaces } from './availability.js';
import { within } from './deadline.js';
import { buildDisk, refreshLayers } from './disk/build.js';
import { layOut } from './disk/layout.js';
import { isWithin } from './disk/paths.js';
import { surveyDisk } from './disk/survey.js';
import type { Aftermath, Block, ShellStart } from './evidence.js';
import { hideCheckoutToken, skipHidden } from './git/inside.js';
import type { RunFolders, SandboxGrants } from './grants.js';
import type { Namespaces } from './namespaces.js';
import { startKeeper } from './network/keeper-client.js';
import { routeNetwork, serveNetwork } from './network/network.js';
import { proxiesIn } from './network/proxy.js';
import { jobServices, type SocketAddress } from './network/socket-tables.js';
import { explainPrivileged, privilegedBlocks } from './privileged.js';
import { followShellStarts } from './shell-starts.js';
import {
  enterCommand,
  markBusy,
  markReady,
  shellStartsFile,
  standInPath,
  tellShell,
  writeStandIn,
} from './stand-in.js';
import { removeSandboxFolder } from './tools.js';

export interface SandboxRequest {
  grants: SandboxGrants;
  /** The folder of the run. The sandbox keeps its own files in it. */
  runFolder: string;
  /** The folder of our bundle. */
  dist: string;
  /** The step's environment. */
  env: Env;
  /** Called as each connection is blocked. The other blocks are known only at the end. */
  onBlock(block: Block): void;
  /** The job's services on loopback. By default, all that listens there now. */
  services?: SocketAddress[];
  deadlineMs?: number;
}

/** What depends on the agent. */
export interface Fitting extends Omit<RunFolders, 'root'> {
  /** Lines of bash that give a command its environment, and take the agent's key out of it. */
  prelude: string;
  /** Files that hold the agent's key. They are hidden like a credential store. */
  keyFiles?: string[];
  /** A line that stays outside: the agent's call of our hook, where the agent has bash run that. */
  outsideLine?: string;
}

export interface Sandbox {
  /** The stand-in for bash. */
  shell: string;
  /** Builds the sandbox. The stand-in can be started at once, and waits for that. */
  start(fitting: Fitting): Promise<void>;
  /** Resolves if the sandbox ends before it is closed. */
  lost: Promise<void>;
  shellStarts(): ShellStart[];
  /** Adds a line to what a shell prints when its command ends. */
  tell(shellId: string, line: string): void;
  /** Lets the next command see what was written from outside at these paths, as by the agent's file tools. */
  refresh(paths: string[]): void;
  /** Kills every command, and finishes what they did to the disk. */
  settle(): Promise<Aftermath>;
  close(): Promise<void>;
}

const DEADLINE_MS = 120_000;
const NOTHING: Aftermath = {
  blocks: [],
  changed: [],
  allChanged: [],
  dropped: { count: 0, folders: [] },
  withheld: [],
};

async function fitDisk(
  request: SandboxRequest,
  namespaces: Namespaces,
  folder: string,
  fitting: Fitting,
  closing: AbortSignal,
): Promise<Scene> {
  const { env, runFolder, deadlineMs = DEADLINE_MS } = request;
  const grants = { ...request.grants, credentials: [...request.grants.credentials, ...(fitting.keyFiles ?? [])] };
  const opened = new Date();
  const survey = await within(deadlineMs, 'listing the files of the workspace', (signal) =>
    surveyDisk(grants, env, folder, AbortSignal.any([signal, closing])),
  );
  return within(deadlineMs, 'mounting its disk', async (signal) => {
    const covers = layOut({ grants, env, survey, run: { ...fitting, root: runFolder } });
    const layers = await buildDisk(namespaces, folder, [...covers, ...explainPrivileged(folder, env)]);
    const view = `/proc/${namespaces.pid}/root`;
    for (const { commonFolder } of survey.repositories) {
      if (!grants.reachesGitHub && !grants.mayEdit(join(commonFolder, 'config'))) hideCheckoutToken(commonFolder, view);
    }
    for (const checkout of survey.checkouts.filter(({ repository }) => repository)) {
      await skipHidden(checkout, survey.hidden, enterCommand(namespaces.pid), signal);
    }
    return { grants, survey, layers, view, opened, madeReal: new Map() };
  });
}

/** Takes a few milliseconds. Throws a SandboxError with the cause where there can be no sandbox. */
export async function createSandbox(request: SandboxRequest): Promise<Sandbox> {
  const { grants, env, onBlock, deadlineMs = DEADLINE_MS } = request;
  const folder = join(request.runFolder, 'sandbox');
  mkdirSync(folder);
  // The services are listed while the namespaces are made, and before the guard and the agent open ports of their own.
  const listing = request.services ?? setImmediate().then(jobServices);
  const namespaces = await obtainNamespaces(folder, env).catch((error: unknown) => {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  });
  const keeper = startKeeper(namespaces.pid, request.dist);
  const services = await listing;
  writeFileSync(shellStartsFile(folder), '');
  const shellStarts = followShellStarts(shellStartsFile(folder));
  let scene: Scene | undefined;
  let stopNetwork: (() => void) | undefined;
  let starting: Promise<unknown> = Promise.resolve();
  const closing = new AbortController();

  async function build(fitting: Fitting): Promise<void> {
    writeStandIn({ ...fitting, folder, enter: enterCommand(namespaces.pid) });
    const [fitted] = await Promise.all([
      fitDisk(request, namespaces, folder, fitting, closing.signal),
      routeNetwork(namespaces),
    ]);
    const network = { namespaces, keeper, mayConnect: grants.mayConnect, services, proxies: proxiesIn(env), onBlock };
    stopNetwork = await within(deadlineMs, 'opening its network', () => serveNetwork(network));
    scene = fitted;
    markReady(folder);
  }

  return {
    shell: standInPath(folder),
    start(fitting) {
      const built = build(fitting).catch((error: unknown) => {
        // An agent that runs no command can finish first.
        if (!closing.signal.aborted) throw error;
      });
      starting = built.catch(() => {});
      return built;
    },
    lost: new Promise((resolve) => void namespaces.ended.then(() => closing.signal.aborted || resolve())),
    shellStarts,
    tell: (shellId, line) => tellShell(folder, shellId, line),
    refresh(paths) {
      const stale = scene?.layers.filter((layer) => paths.some((path) => isWithin(layer.path, path))) ?? [];
      if (stale.length === 0) return;
      markBusy(folder);
      // If that fails the sandbox has ended, which `lost` tells.
      refreshLayers(namespaces, stale).then(
        () => closing.signal.aborted || markReady(folder),
        () => {},
      );
    },
    async settle() {
      const settled = scene;
      if (!settled || shellStarts().length === 0) return NOTHING;
      await namespaces.run('{ kill -KILL -1 || true; }');
      const disk = await within(deadlineMs, 'comparing the workspace', (signal) => settleDisk(settled, signal));
      return { ...disk, blocks: [...privilegedBlocks(folder), ...disk.blocks] };
    },
    async close() {
      if (closing.signal.aborted) return;
      closing.abort();
      await namespaces.close();
      keeper.close();
      await starting;
      stopNetwork?.();
      await removeSandboxFolder(folder);
    },
  };
}
