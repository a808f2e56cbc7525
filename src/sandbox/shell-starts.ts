import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { ShellStart } from './evidence.js';

/** Returns the function that lists every start of the stand-in so far. It reads only what its log has gained. */
export function followShellStarts(log: string): () => ShellStart[] {
  const shellStarts: ShellStart[] = [];
  let position = 0;
  return () => {
    const file = openSync(log, 'r');
    const gained = Buffer.alloc(fstatSync(file).size - position);
    readSync(file, gained, { position });
    closeSync(file);
    // A shell may be in the middle of its record, which is then left for the next call.
    const whole = gained.subarray(0, gained.lastIndexOf(0) + 1);
    position += whole.length;
    for (const record of whole.toString().split('\0').slice(0, -1)) {
      const space = record.indexOf(' ');
      shellStarts.push({ id: record.slice(0, space), text: record.slice(space + 1) });
    }
    return shellStarts;
  };
}
