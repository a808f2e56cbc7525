import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** The command lines of the processes that have this text in their environment. Linux only. */
export async function runningWith(marker) {
  // A process that was killed takes a moment to go.
  await setTimeout(200);
  return readdirSync('/proc').flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(marker) ? readFileSync(`/proc/${pid}/cmdline`, 'utf8') : [];
    } catch {
      return [];
    }
  });
}
