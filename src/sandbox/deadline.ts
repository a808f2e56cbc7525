import { SandboxError } from './tools.js';

/** Gives work a time limit. Past it, the work is told to stop, and the error names what took too long. */
export async function within<T>(ms: number, what: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new SandboxError(`${what} took more than ${ms / 1000} seconds`)), ms);
  });
  try {
    return await Promise.race([work(stopping.signal), late]);
  } finally {
    clearTimeout(timer);
    stopping.abort();
  }
}
