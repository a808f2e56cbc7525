import { accessSync, readFileSync } from 'node:fs';
import { isWithin } from './paths.js';

export interface Mounted {
  path: string;
  /** Such as `rw` and `nosuid`. */
  options: string[];
}

function isReachable(path: string): boolean {
  try {
    accessSync(path);
    return true;
  } catch {
    return false;
  }
}

interface MountRow extends Mounted {
  id?: string;
  parent?: string;
}

function allMounts(pid: number): MountRow[] {
  return readFileSync(`/proc/${pid}/mountinfo`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const [id, parent, , , escaped = '', options = ''] = line.split(' ');
      const path = escaped.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
      return { id, parent, path, options: options.split(',') };
    });
}

/** The mounts that a path can lead a process to. One that another has since covered is left out. */
export function visibleMounts(pid: number): Mounted[] {
  const rows = allMounts(pid);

  function isCovered(row: MountRow): boolean {
    const isBeneathSibling = rows.some(
      (other) => other.parent === row.parent && other.path !== row.path && isWithin(other.path, row.path),
    );
    const parent = rows.find(({ id }) => id === row.parent && id !== row.id);
    return isBeneathSibling || (!!parent && isCovered(parent));
  }
  const isReplaced = (row: MountRow): boolean =>
    rows.some((other) => other !== row && other.parent === row.id && other.path === row.path);

  return rows.filter((row) => !isReplaced(row) && !isCovered(row) && isReachable(row.path));
}
