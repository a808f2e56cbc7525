import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuote } from '../../base/bash-text.js';
import { statOf } from '../../base/files.js';
import type { Namespaces } from '../namespaces.js';
import { nameFiles } from '../network/name-files.js';
import { unixSockets } from '../network/socket-tables.js';
import { SandboxError } from '../tools.js';
import { type Cover, coverAt, resolveCovers } from './cover.js';
import { type Mounted, visibleMounts } from './mount-table.js';
import { type Layer, planMounts, ROOT } from './mounts.js';
import { existing, isWithin } from './paths.js';

const FAILED = 'failed';

/** A read-only mount does not stop a connection to a Unix socket. An overlay does. */
function socketCovers(covers: Map<string, Cover>): Cover[] {
  return existing(unixSockets())
    .filter((path) => statOf(path)?.isSocket())
    .filter((path) => ['real', 'read-only', undefined].includes(coverAt(covers, path)?.kind))
    .map((path) => ({ path, kind: 'text', text: '' }));
}

function nameCovers(): Cover[] {
  return Object.entries(nameFiles()).flatMap(([name, text]) =>
    existing([name]).map((path): Cover => ({ path, kind: 'text', text })),
  );
}

async function mountAll(namespaces: Namespaces, folder: string, mounts: Mounted[]): Promise<void> {
  const said = await namespaces.run(`{ mount --no-mtab --all --fstab fstab || echo ${FAILED}; }`);
  if (said.pop() !== FAILED) return;
  const complaints = said.filter((line) => line.startsWith('mount: '));
  const left = new Set(visibleMounts(namespaces.pid).map(({ path }) => path));
  const goneTargets = mounts.filter(({ path }) => !left.has(path)).map(({ path }) => join(folder, ROOT, path));
  // Names in /tmp come and go, and so do the mounts of other jobs. One that has gone needs no cover.
  const hasGone = (line: string): boolean =>
    line.endsWith(' does not exist.') ||
    goneTargets.some((target) => line.startsWith(`mount: ${target}: mount point not mounted`));
  const serious = complaints.find((line) => !hasGone(line));
  if (serious || complaints.length === 0) throw new SandboxError(serious?.replace(/\.$/, '') ?? 'mount failed');
}

/** Gives the sandbox its disk, and takes the real one out of its reach. Returns the layers that keep writes aside. */
export async function buildDisk(namespaces: Namespaces, folder: string, wanted: Cover[]): Promise<Layer[]> {
  // The sandbox's table is a copy of ours as it was, and ours may have changed since.
  const mounts = visibleMounts(namespaces.pid).filter(({ path }) => !isWithin(folder, path));
  // Which sockets need a cover depends on the other covers, so those are settled twice.
  const sockets = socketCovers(resolveCovers(wanted, mounts));
  const covers = resolveCovers([...wanted, ...sockets, ...nameCovers()], mounts);
  const plan = planMounts(folder, covers, mounts);
  writeFileSync(join(folder, 'fstab'), plan.fstab);
  await mountAll(namespaces, folder, mounts);

  await namespaces.run(`cd ${ROOT}`, 'pivot_root . .', 'umount --no-mtab --lazy .');
  return plan.layers;
}

/** An overlay remembers what it has looked up, and so misses a file that is replaced from outside. A remount makes it forget. */
export async function refreshLayers(namespaces: Namespaces, layers: Layer[]): Promise<void> {
  for (const { path } of layers) {
    // A folder that is rebuilt from its entries is no overlay, and refuses this.
    await namespaces.run(`{ mount --no-mtab --options-source disable -o remount ${shellQuote(path)} || true; }`);
  }
}
