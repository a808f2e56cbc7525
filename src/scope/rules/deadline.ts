/** The guard decides one call at a time, and an agent's hook waits less than two minutes for its answer. */
const DECISION_SECONDS = 10;

export class TooSlow extends Error {
  constructor() {
    super(`checking the folders that it reaches took more than ${DECISION_SECONDS} seconds; name a smaller folder`);
  }
}

/** The time that is left for the decision that is being made. */
export interface Deadline {
  start(): void;
  /** Throws TooSlow when there is none. */
  check(): void;
  /** Throws likewise. */
  millisecondsLeft(): number;
}

export function createDeadline(): Deadline {
  let end = Number.POSITIVE_INFINITY;
  function millisecondsLeft(): number {
    const left = Math.ceil(end - performance.now());
    if (left <= 0) throw new TooSlow();
    return left;
  }
  return {
    millisecondsLeft,
    check: () => void millisecondsLeft(),
    start() {
      end = performance.now() + DECISION_SECONDS * 1000;
    },
  };
}
