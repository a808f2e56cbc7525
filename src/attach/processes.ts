/** What /proc shows of the job's processes. */
import { constants, readdirSync, readlinkSync } from 'node:fs';
import type { Env } from '../base/env.js';
import { entriesOf, statOf } from '../base/files.js';
import { readProc } from '../sandbox/network/socket-tables.js';

const { S_IRUSR, S_IWUSR } = constants;

export function listProcesses(): number[] {
  return readdirSync('/proc').map(Number).filter(Boolean);
}

export function argsOf(pid: number): string[] {
  return readProc(`/proc/${pid}/cmdline`).split('\0').slice(0, -1);
}

/** Empty for a process that has ended, is another user's, or hides it as Codex does. */
export function envOf(pid: number): Env {
  const pairs = readProc(`/proc/${pid}/environ`).matchAll(/([^\0=]+)=([^\0]*)/g);
  return Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
}

function targetOf(link: string): string | undefined {
  try {
    return readlinkSync(link);
  } catch {
    return undefined;
  }
}

export function cwdOf(pid: number): string | undefined {
  return targetOf(`/proc/${pid}/cwd`);
}

/** Empty for a process that is gone. */
function statusOf(pid: number): { state?: string; parent?: number } {
  const [state, parent] = readProc(`/proc/${pid}/stat`).split(') ').at(-1)?.split(' ') ?? [];
  return { state, parent: parent ? Number(parent) : undefined };
}

export function isRunning(pid: number): boolean {
  const { state } = statusOf(pid);
  return !!state && state !== 'Z';
}

/** Nearest first. */
export function ancestorsOf(pid: number): number[] {
  const { parent } = statusOf(pid);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function isOtherUsers(pid: number): boolean {
  return Number(/^Uid:\s+(\d+)/m.exec(readProc(`/proc/${pid}/status`))?.[1]) !== process.getuid?.();
}

/** The files that these processes and their children have open only to write, such as the log of a `tee`. */
export function outputsOf(pids: number[]): string[] {
  const given = new Set<number | undefined>(pids);
  const family = listProcesses().filter((pid) => given.has(pid) || given.has(statusOf(pid).parent));
  const links = family.flatMap((pid) => entriesOf(`/proc/${pid}/fd`).map(({ name }) => `/proc/${pid}/fd/${name}`));
  // The mode of such a link says how the file was opened.
  const isWriteOnly = (link: string): boolean => ((statOf(link)?.mode ?? 0) & (S_IRUSR | S_IWUSR)) === S_IWUSR;
  return links.filter(isWriteOnly).flatMap((link) => targetOf(link) ?? []);
}
