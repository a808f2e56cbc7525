import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../base/files.js';
import type { Namespaces } from '../namespaces.js';
import { nameFiles } from '../network/name-files.js';
import { unixSockets } from '../network/socket-tables.js';
import { type Cover, coverAt, settleCovers } from './cover.js';
import { mountsOf, visibleMounts } from './mount-table.js';
import { type Layer, planMounts, ROOT } from './mounts.js';
import { existing } from './paths.js';

/** Root can write these with no special rights, and they act on the whole machine. */
const KERNEL_SWITCHES = ['sys', 'sysrq-trigger', 'irq', 'bus'].map((name) => `proc/${name}`);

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

/** Gives the sandbox its disk, and takes the real one out of its reach. Returns the layers that keep writes aside. */
export async function buildDisk(namespaces: Namespaces, folder: string, wanted: Cover[]): Promise<Layer[]> {
  const mounts = visibleMounts();
  const sockets = socketCovers(settleCovers(wanted, mounts));
  const covers = settleCovers([...wanted, ...sockets, ...nameCovers()], mounts);
  const plan = planMounts(folder, covers, mounts);
  writeFileSync(join(folder, 'base.fstab'), plan.base);
  writeFileSync(join(folder, 'covers.fstab'), plan.covers);

  await namespaces.run('mount --no-mtab --all --fstab base.fstab');
  try {
    await namespaces.run('mount --no-mtab --all --fstab covers.fstab');
  } catch (error) {
    // Names in /tmp come and go, and one that has gone needs no cover.
    const mounted = new Map(mountsOf(namespaces.pid).map(({ path, options }) => [path, options]));
    const holds = ({ path, kind }: Cover): boolean => {
      const options = mounted.get(join(folder, ROOT, path));
      if (kind === 'link' || !statOf(path)) return true;
      return options !== undefined && (kind !== 'read-only' || options.includes('ro'));
    };
    if (![...covers.values()].every(holds)) throw error;
  }
  const switches = process.getuid?.() === 0 ? KERNEL_SWITCHES.filter((path) => statOf(`/${path}`)) : [];
  await namespaces.run(
    `cd ${ROOT}`,
    // In a namespace of its own, a command would have all rights again.
    'echo 0 > proc/sys/user/max_user_namespaces',
    ...switches.map((path) => `mount --no-mtab -o bind,ro ${path} ${path}`),
    'pivot_root . .',
    'umount --no-mtab --lazy .',
  );
  return plan.layers;
}
