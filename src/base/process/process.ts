import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import type { Env } from '../env.js';
import { InputError, messageOf } from '../input-error.js';
import { createTreeKiller, killWithUs, MARK_VARIABLE } from './kill.js';

const GRACE_MS = 3000;
const DRAIN_MS = 500;
const MAX_KEPT_OUTPUT = 100_000;

export interface ProcessRequest {
  program: string;
  args: string[];
  cwd: string;
  env: Env;
  /** Its stdin. A stream keeps that open until it ends. */
  input: string | Readable;
  stdout(chunk: Buffer): void;
  stderr(chunk: Buffer): void;
  signal: AbortSignal;
  /** Asked when the signal is aborted. If so, the process gets no time to end by itself. */
  mustEndAtOnce?(): boolean;
}

interface Ended {
  code?: number;
  signal?: string;
}

/** A short run of a helper program, such as npm. */
export interface Errand extends Pick<ProcessRequest, 'program' | 'args' | 'cwd' | 'env'> {
  input?: Readable;
  /** Sees its stdout as that arrives. */
  stdout?(chunk: Buffer): void;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface Output extends Ended {
  /** The start of its stdout. */
  printed: string;
  /** The start of its stderr. */
  errors: string;
}

/** Resolves when the pipe ends. A survivor may hold it open, so it is dropped soon after the process has gone. */
function drained(pipe: Readable | null): Promise<void> {
  return new Promise((resolve) => {
    if (!pipe || pipe.closed) return resolve();
    // The extra turn of the event loop reads what is still buffered, however late the timer fires.
    const timer = setTimeout(() => setImmediate(() => pipe.destroy()), DRAIN_MS);
    pipe.on('close', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Runs a program to its end, and leaves nothing of it running. @actions/exec cannot: it has no way to stop one. */
export async function runProcess(request: ProcessRequest): Promise<Ended> {
  const { program, args, cwd, env, input, signal } = request;
  if (signal.aborted) return { signal: 'SIGTERM' };
  const mark = randomUUID();
  const cannotStart = (error: unknown): InputError =>
    new InputError(`"${program}" could not be started: ${messageOf(error)}.`);
  let child: ReturnType<typeof spawn>;
  try {
    child = spawn(program, args, {
      cwd,
      env: { ...env, [MARK_VARIABLE]: mark },
      detached: process.platform !== 'win32',
    });
  } catch (error) {
    throw cannotStart(error);
  }
  const exited = new Promise<Ended>((resolve, reject) => {
    child.on('error', (error) => reject(cannotStart(error)));
    child.on('exit', (code, name) => resolve({ code: code ?? undefined, signal: name ?? undefined }));
  });
  if (child.pid === undefined) return exited;

  const kill = createTreeKiller(child.pid, mark);
  const dismissWatchdog = killWithUs(child.pid, mark);
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    kill(request.mustEndAtOnce?.() ? 'SIGKILL' : 'SIGTERM');
    timer = setTimeout(kill, GRACE_MS, 'SIGKILL');
  };
  const killAll = (): void => kill('SIGKILL');
  signal.addEventListener('abort', stop);
  process.on('exit', killAll);
  child.stdout?.on('data', request.stdout);
  child.stderr?.on('data', request.stderr);
  // An agent need not read its input.
  child.stdin?.on('error', () => {});
  if (typeof input === 'string') child.stdin?.end(input);
  else if (child.stdin) input.pipe(child.stdin);
  try {
    return await exited;
  } finally {
    signal.removeEventListener('abort', stop);
    process.off('exit', killAll);
    clearTimeout(timer);
    child.stdin?.destroy();
    // A filter that it left on its output may still hold the last decisions.
    await Promise.all([drained(child.stdout), drained(child.stderr)]);
    // On Windows the id of an ended process may already be another's.
    if (process.platform !== 'win32') killAll();
    dismissWatchdog();
  }
}

/** Runs a program as `runProcess` does, and keeps what it wrote. */
export async function runForOutput({ input, stdout, signal, timeoutMs, ...command }: Errand): Promise<Output> {
  const late = new AbortController();
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => late.abort(), timeoutMs);
  let printed = '';
  let errors = '';
  const ended = await runProcess({
    ...command,
    input: input ?? '',
    stdout(chunk) {
      printed = (printed + chunk).slice(0, MAX_KEPT_OUTPUT);
      stdout?.(chunk);
    },
    stderr(chunk) {
      errors = (errors + chunk).slice(0, MAX_KEPT_OUTPUT);
    },
    signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
  }).finally(() => clearTimeout(timer));
  // A program that we ended may still choose an exit code, which says nothing of its own.
  return late.signal.aborted ? { signal: 'SIGTERM', printed, errors } : { ...ended, printed, errors };
}
