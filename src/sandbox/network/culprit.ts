import { readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { entriesOf } from '../../base/files.js';
import type { Culprit } from '../evidence.js';
import { SHELL_ID_VARIABLE } from '../stand-in.js';
import { readProc, socketsOf } from './socket-tables.js';

function holdsSocket(processFolder: string, inode: string): boolean {
  return entriesOf(`${processFolder}/fd`).some(({ name }) => {
    try {
      return readlinkSync(`${processFolder}/fd/${name}`) === `socket:[${inode}]`;
    } catch {
      return false;
    }
  });
}

/** npm and others overwrite their own environment with a title, so the ancestors are asked too. */
function shellIdOf(proc: string, pid: string): string | undefined {
  const prefix = `${SHELL_ID_VARIABLE}=`;
  const variable = readProc(`${proc}/${pid}/environ`)
    .split('\0')
    .find((text) => text.startsWith(prefix));
  if (variable) return variable.slice(prefix.length);
  const parent = /^PPid:\s+([1-9]\d*)/m.exec(readProc(`${proc}/${pid}/status`))?.[1];
  return parent && shellIdOf(proc, parent);
}

/** Who, in the sandbox whose process 1 is `init`, sends from this port. */
export function culpritAt(init: number, protocol: 'tcp' | 'udp', port: number | undefined): Culprit {
  const inode = socketsOf(init, protocol).find(({ local }) => local.port === port)?.inode;
  const proc = `/proc/${init}/root/proc`;
  const owner =
    inode && entriesOf(proc).find(({ name }) => /^\d+$/.test(name) && holdsSocket(`${proc}/${name}`, inode));
  if (!owner) return {};
  const [program = ''] = readProc(`${proc}/${owner.name}/cmdline`).split('\0');
  return { program: basename(program) || undefined, shellId: shellIdOf(proc, owner.name) };
}
