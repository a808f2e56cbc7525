export const STALLED = 'The guard stalled for longer than a hook waits, so calls may have been lost.';
const TICK_MS = 1000;
/** A little less than any hook waits for an answer. */
const MAX_STALL_MS = 100_000;

export interface StallWatch {
  hasStalled(): boolean;
  close(): void;
}

/**
 * Tells whether this process ever stood still for so long that a hook gave up on it, as on a runner that is out of memory.
 * Such a call may be in no log, and its question may never be read.
 */
export function watchStalls(): StallWatch {
  let lastTick = performance.now();
  let longest = 0;

  function tick(): void {
    const now = performance.now();
    longest = Math.max(longest, now - lastTick);
    lastTick = now;
  }

  const timer = setInterval(tick, TICK_MS).unref();
  return {
    hasStalled() {
      tick();
      return longest >= MAX_STALL_MS;
    },
    close: () => clearInterval(timer),
  };
}
