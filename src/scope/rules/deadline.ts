/** The guard decides one call at a time, and an agent's hook waits less than two minutes for its answer. */
const DECISION_SECONDS = 10;

export class TooSlow extends Error {
  constructor() {
    super(`checking the folders that it reaches took more than ${DECISION_SECONDS} seconds; name a smaller folder`);
  }
}

type Answer = string[] | undefined;

/** The time that is left for the decision that is being made. */
export interface Deadline {
  start(): void;
  /** Throws TooSlow when there is none. */
  check(): void;
  /** Throws likewise. */
  millisecondsLeft(): number;
  /** Gives the answer to a slow question, which is asked only once in a decision. */
  once(question: string, ask: () => Answer): Answer;
}

export function createDeadline(): Deadline {
  let end = Number.POSITIVE_INFINITY;
  const answers = new Map<string, Answer>();
  function millisecondsLeft(): number {
    const left = Math.ceil((end - process.uptime()) * 1000);
    if (left <= 0) throw new TooSlow();
    return left;
  }
  return {
    millisecondsLeft,
    check: () => void millisecondsLeft(),
    once(question, ask) {
      millisecondsLeft();
      if (!answers.has(question)) answers.set(question, ask());
      return answers.get(question);
    },
    start() {
      answers.clear();
      end = process.uptime() + DECISION_SECONDS;
    },
  };
}
