/**
 * Numbers the denials that a log tells in several places, with nothing to join them by: the nth about a subject from one
 * source is the nth about that subject from another.
 */
export interface Twins<Source extends string> {
  /** Counts one more telling, and returns the key that it shares with its twins. Call it once for each. */
  countNext(source: Source, subject: string): string;
}

/** The keys of logs with different names never meet, and two readings of one log give the same keys. */
export function createTwins<Source extends string>(logName = ''): Twins<Source> {
  const counts = new Map<string, number>();
  return {
    countNext(source, subject) {
      const key = `${source}\0${subject}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return `${logName}#${subject}#${count}`;
    },
  };
}
