import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Env } from '../base/env.js';
import { obtainNamespaces } from './availability.js';
import type { Aftermath, Block, ShellStart } from './evidence.js';
import type { RunFolders, SandboxGrants } from './grants.js';
import type { Interior } from './interior.js';
import type { Namespaces } from './namespaces.js';
import { type Keeper, startKeeper } from './network/keeper-client.js';
import { jobServices, type SocketAddress } from './network/socket-tables.js';
import { followShellStarts } from './shell-starts.js';
import { enterCommand, markReady, shellStartsFile, standInPath, tellShell, writeStandIn } from './stand-in.js';
import { removeSandboxFolder } from './tools.js';

export interface SandboxRequest {
  grants: SandboxGrants;
  /** The folder of the run. The sandbox keeps its own files in it. */
  runFolder: string;
  /** The folder of our bundle. */
  dist: string;
  /** The step's environment. */
  env: Env;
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
  /**
   * Builds the sandbox. The stand-in can be started at once, and waits for that. `onBlock` hears of each connection as it
   * is blocked. The other blocks are known only from `settle`.
   */
  start(fitting: Fitting, onBlock: (block: Block) => void): Promise<void>;
  /** Resolves if the sandbox ends before it is closed. */
  lost: Promise<void>;
  shellStarts(): ShellStart[];
  /** Adds a line to what a shell prints when its command ends. */
  tell(shellId: string, line: string): void;
  /** Lets the next command see what was written from outside at these paths, as by the agent's file tools. */
  refresh(paths: string[]): void;
  /** Kills every command, and finishes what they did to the disk. Each call returns the sum of all so far. */
  settle(): Promise<Aftermath>;
  close(): Promise<void>;
}

const DEADLINE_MS = 120_000;
/** Where no shell has got into the sandbox, whatever has changed is no command's doing. */
const NO_COMMANDS: Aftermath = {
  blocks: [],
  changed: [],
  allChanged: [],
  dropped: { count: 0, folders: [] },
  withheld: [],
};

/** Resolves when the namespaces end by themselves, and never once we are closing them. */
function endOf(namespaces: Namespaces, closing: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    void namespaces.ended.then(() => {
      if (!closing.aborted) resolve();
    });
  });
}

/** Takes a few milliseconds. Throws a SandboxError with the cause where there can be no sandbox. */
export async function createSandbox(request: SandboxRequest): Promise<Sandbox> {
  const { grants, runFolder, dist, env, deadlineMs = DEADLINE_MS } = request;
  const folder = join(runFolder, 'sandbox');
  mkdirSync(folder);
  // The services are listed while the namespaces are made, and before the guard and the agent open ports of their own.
  const listing = request.services ?? setImmediate().then(jobServices);
  const namespaces = await obtainNamespaces(folder, env).catch((error: unknown) => {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  });
  const services = await listing;
  writeFileSync(shellStartsFile(folder), '');
  const shellStarts = followShellStarts(shellStartsFile(folder));
  let keeper: Keeper | undefined;
  let interior: Interior | undefined;
  let starting: Promise<unknown> = Promise.resolve();
  const closing = new AbortController();

  async function build(fitting: Fitting, onBlock: (block: Block) => void): Promise<void> {
    writeStandIn({ ...fitting, folder, enter: enterCommand(namespaces.pid) });
    // The agent needs only the stand-in, so it starts first. The rest is loaded and built meanwhile.
    await setImmediate(undefined, { signal: closing.signal });
    keeper = startKeeper(namespaces.pid, dist);
    const { buildInterior } = await import('./interior.js');
    interior = await buildInterior({
      ...{ env, folder, namespaces, keeper, services, onBlock, deadlineMs },
      grants: { ...grants, credentials: [...grants.credentials, ...(fitting.keyFiles ?? [])] },
      run: { ...fitting, root: runFolder },
      closing: closing.signal,
    });
    markReady(folder);
  }

  return {
    shell: standInPath(folder),
    start(fitting, onBlock) {
      const built = build(fitting, onBlock).catch((error: unknown) => {
        // An agent that runs no command can finish first.
        if (!closing.signal.aborted) throw error;
      });
      starting = built.catch(() => {});
      return built;
    },
    lost: endOf(namespaces, closing.signal),
    shellStarts,
    tell: (shellId, line) => tellShell(folder, shellId, line),
    refresh: (paths) => interior?.refresh(paths),
    settle: async () => (interior && shellStarts().length > 0 ? interior.settle() : NO_COMMANDS),
    async close() {
      if (closing.signal.aborted) return;
      closing.abort();
      // Ending these makes a build that is under way fail. Only once it has is `interior` final, and the folder quiet.
      await namespaces.close();
      keeper?.close();
      await starting;
      interior?.stopNetwork();
      await removeSandboxFolder(folder);
    },
  };
}
