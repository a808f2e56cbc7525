import { statOf } from '../../base/files.js';
import type { Disk } from './disk.js';
import { positional } from './options.js';
import type { Arg } from './words.js';

/** The folders that the shell may be in at some point of a line. Undefined is one that cannot be known. */
export type Folders = (string | undefined)[];

/** Where the shell may be after a command, by whether the command succeeded. */
export interface Outcome {
  ok: Folders;
  failed: Folders;
}

const MAX_FOLDERS = 8;

export function union(...lists: Folders[]): Folders {
  const all: Folders = [];
  for (const list of lists) for (const folder of list) if (!all.includes(folder)) all.push(folder);
  return all.length > MAX_FOLDERS ? [undefined] : all;
}

export function either(folders: Folders): Outcome {
  return { ok: folders, failed: folders };
}

export function after({ ok, failed }: Outcome): Folders {
  return union(ok, failed);
}

/** Where `cd` with these arguments leaves the shell. */
export function changeFolder(disk: Disk, cwd: string | undefined, args: Arg[]): Outcome {
  const operands = args[0]?.value === '--' ? args.slice(1) : args;
  const value = operands.length === 0 ? disk.paths.home : positional(operands[0]);
  const isPlain = operands.length <= 1 && value !== undefined && !value.startsWith('-');
  const [touch] = isPlain ? disk.touches({ kind: 'read', path: { value } }, cwd, '') : [];
  const path = touch?.kind === 'read' ? touch.path : undefined;
  if (path === undefined) return { ok: [undefined], failed: [cwd] };
  // bash takes `..` by its spelling, and follows links first only when that leads nowhere.
  const logical = disk.paths.normal(path);
  const exists = !!statOf(disk.paths.real(logical) ?? '')?.isDirectory();
  const certain = exists && !disk.removes() && !!statOf(disk.paths.real(path) ?? '') && !!statOf(path);
  const physical = path.includes('..') && !certain ? [disk.paths.real(path)] : [];
  return { ok: union([logical], physical), failed: certain ? [] : [cwd] };
}
