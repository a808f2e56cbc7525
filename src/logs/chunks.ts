import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { setImmediate } from 'node:timers/promises';

const CHUNK_BYTES = 2 ** 18;

/** A stream would take a new buffer for each chunk, and that is a tenth of the time of a long audit. */
async function* chunksOfFile(path: string, signal: AbortSignal): AsyncIterable<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield buffer.subarray(0, size);
      await setImmediate(undefined, { signal });
    }
  } finally {
    closeSync(file);
  }
}

/** The bytes of a file, a pipe or, for `-`, stdin. A chunk may be overwritten by the next. Throws once `signal` aborts. */
export function chunksOf(path: string, signal: AbortSignal): AsyncIterable<Buffer> {
  if (path === '-') return addAbortSignal(signal, process.stdin);
  return statSync(path).isFile() ? chunksOfFile(path, signal) : createReadStream(path, { signal });
}
