/** What /proc shows of the job's processes. */
import { readdirSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import type { Env } from '../base/env.js';
import { readProc } from '../sandbox/network/socket-tables.js';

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

export function cwdOf(pid: number): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return undefined;
  }
}

function statusOf(pid: number): { state?: string; parent: number } {
  const [state, parent] = readProc(`/proc/${pid}/stat`).split(') ').at(-1)?.split(' ') ?? [];
  return { state, parent: Number(parent) };
}

export function isRunning(pid: number): boolean {
  const { state } = statusOf(pid);
  return !!state && state !== 'Z';
}

/** Nearest first. */
export function ancestorsOf(pid: number): number[] {
  const { parent } = statusOf(pid);
  return parent > 0 ? [parent, ...ancestorsOf(parent)] : [];
}

/** The agent that this command line starts on a task, if it does. */
export function agentStartedBy([first = '', ...args]: string[]): NamedAgent | undefined {
  const program = /^(node|bun)$/.test(basename(first)) ? args.find((arg) => !arg.startsWith('-')) : first;
  const name = basename(program ?? '').replace(/\.(exe|js)$/, '');
  if (args.some((arg) => /^(-h|--help|--version)$/.test(arg))) return undefined;
  return NAMED_AGENTS.find(
    ({ launcher, attacher }) => launcher.program === name && args.some((arg) => attacher.runArgument.test(arg)),
  );
}
