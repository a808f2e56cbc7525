import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Set in the environment of each process that we start, so that its orphans can still be found. */
export const MARK_VARIABLE = 'SCOPEGATE_PROCESS';

interface Running {
  pid: number;
  parent: number;
  isMarked: boolean;
}

/** Only root can read the environment of a process that guards its memory, as ssh-agent does. Its parent still tells. */
function hasMark(pid: string, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`);
  } catch {
    return false;
  }
}

function listProcesses(mark: string): Running[] {
  if (process.platform !== 'linux') {
    const rows = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
    return [...rows.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
      pid: Number(pid),
      parent: Number(parent),
      isMarked: false,
    }));
  }
  return readdirSync('/proc').flatMap((name): Running[] => {
    if (!/^\d+$/.test(name) || Number(name) === process.pid) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, 'latin1');
      const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return state === 'Z' ? [] : [{ pid: Number(name), parent: Number(parent), isMarked: hasMark(name, mark) }];
    } catch {
      return []; // It has ended.
    }
  });
}

function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

function killTreeOnWindows(root: number): void {
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', `${root}`, '/T', '/F']);
}

/** Adds the marked processes, and all descendants. A Set's loop also visits what is added during it. */
function growTree(tree: Set<number>, running: Running[]): void {
  for (const { pid } of running.filter(({ isMarked }) => isMarked)) tree.add(pid);
  for (const pid of tree) {
    for (const child of running.filter(({ parent }) => parent === pid)) tree.add(child.pid);
  }
}

/** Returns the function that signals a process and all that it started, those with a session of their own included. */
export function createTreeKiller(root: number, mark: string): (signal: NodeJS.Signals) => void {
  if (process.platform === 'win32') return () => killTreeOnWindows(root);
  const tree = new Set([root]);
  return (signal) => {
    // The group is stopped while the tree is listed, since the children of a parent that dies can no longer be traced.
    signalProcess(-root, 'SIGSTOP');
    const running = listProcesses(mark);
    growTree(tree, running);
    for (const { pid } of running) if (tree.has(pid)) signalProcess(pid, signal);
    signalProcess(-root, signal);
    signalProcess(-root, 'SIGCONT');
  };
}

const WATCHDOG = `read -r _
kill -s KILL -- "-$1"
for file in $(grep -lsF "$2" /proc/[0-9]*/environ); do file=\${file%/*}; kill -s KILL "\${file#/proc/}"; done`;

/**
 * SIGKILL gives us no time to end what we started. So a shell waits on a pipe from us, and does that when it closes.
 * Returns the function that dismisses it. On Windows, Node's children end with it already.
 */
export function killWithUs(root: number, mark: string): () => void {
  if (process.platform === 'win32') return () => {};
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'scopegate-watchdog', `${root}`, `${MARK_VARIABLE}=${mark}`], {
    env: { PATH: '/usr/bin:/bin' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watchdog.on('error', () => {});
  return () => void watchdog.kill('SIGKILL');
}
