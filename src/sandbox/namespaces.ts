import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SandboxError, SYSTEM_PATH, toolPath } from './tools.js';

/**
 * The sandbox's namespaces, and their process 1: a bash that holds all rights in them and takes its orders from us.
 * When its input closes it ends, however scopegate ended, and the kernel then kills every other process inside.
 */
export interface Namespaces {
  /** Process 1, as it is numbered outside. */
  pid: number;
  /** Has process 1 run each command in turn, up to the first that fails. Resolves to the lines that they print. */
  run(...commands: string[]): Promise<string[]>;
  /** Resolves when process 1 has ended. */
  ended: Promise<void>;
  close(): Promise<void>;
}

const USER = ['--user', '--map-current-user', '--keep-caps'];
const OTHERS = ['--net', '--mount', '--ipc', '--pid', '--fork', '--kill-child'];
const STATUS = 'scopegate-status=';

/** A container can allow namespaces and still refuse these two mounts. */
const TRIAL = `proc /trial/proc proc defaults
overlay /trial/lower overlay userxattr,volatile,lowerdir=trial/lower,upperdir=trial/upper,workdir=trial/work
`;

function errorFrom(lines: string[]): SandboxError {
  return new SandboxError(lines.find(Boolean)?.replace(/\.$/, '') ?? 'its first process has ended');
}

/** Takes a few milliseconds, and fails wherever the sandbox cannot work. Process 1 starts in `folder`. */
export async function createNamespaces(folder: string): Promise<Namespaces> {
  for (const name of ['proc', 'lower', 'upper', 'work']) mkdirSync(join(folder, 'trial', name), { recursive: true });
  writeFileSync(join(folder, 'trial/fstab'), TRIAL);
  // Without --norc, a bash whose input is a socket reads ~/.bashrc.
  const init = spawn(toolPath('unshare'), [...USER, ...OTHERS, toolPath('bash'), '--norc', '-s'], {
    cwd: folder,
    env: { PATH: SYSTEM_PATH },
    detached: true,
  });
  const complaints: string[] = [];
  createInterface(init.stderr).on('line', (line) => complaints.push(line));
  init.on('error', (error) => complaints.push(error.message));
  init.stdin.on('error', () => {});
  const ended = new Promise<void>((resolve) => init.on('close', () => resolve()));
  const output = createInterface(init.stdout)[Symbol.asyncIterator]();

  async function send(commands: string[]): Promise<string[]> {
    init.stdin.write(`{ ${commands.join(' && ')}; } 2>&1; echo "${STATUS}$?"\n`);
    const printed: string[] = [];
    for (let line = await output.next(); !line.done; line = await output.next()) {
      if (line.value === `${STATUS}0`) return printed;
      if (line.value.startsWith(STATUS)) throw errorFrom(printed);
      printed.push(line.value);
    }
    await ended;
    throw errorFrom(complaints);
  }

  // All orders share one output, so each waits for the one before it.
  let last: Promise<unknown> = Promise.resolve();
  function run(...commands: string[]): Promise<string[]> {
    const result = last.then(() => send(commands));
    last = result.catch(() => {});
    return result;
  }

  function close(): Promise<void> {
    init.kill('SIGKILL');
    init.stdin.destroy();
    return ended;
  }

  try {
    const [pid] = await run(
      'mount --no-mtab --all --fstab trial/fstab --target-prefix "$PWD"',
      // In a namespace of its own, a command would have all rights again.
      'echo 0 > trial/proc/sys/user/max_user_namespaces',
      // /proc is still the one from outside, so it gives the number that we need.
      'read -r pid _ < /proc/self/stat',
      'echo "$pid"',
    );
    return { pid: Number(pid), run, ended, close };
  } catch (error) {
    await close();
    throw error;
  }
}
