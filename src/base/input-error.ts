/** One thing that is wrong with what the user gave us. The message names the value and the way out. */
export interface Problem {
  /** The input that is at fault, where it is a single one. */
  input?: string;
  message: string;
}

export function problemText({ input, message }: Problem): string {
  return input ? `${input}: ${message}` : message;
}

export class InputError extends Error {
  readonly problems: Problem[];

  /** Code that does not know which input it is reading gives a message alone, and `collect` adds the name. */
  constructor(...given: (Problem | string)[]) {
    const problems = given.map((problem) => (typeof problem === 'string' ? { message: problem } : problem));
    super(problems.map(problemText).join('\n'));
    this.problems = problems;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs one check. Its problems are added to `problems`, so that all of them can be shown together. */
export function collect<T>(problems: Problem[], input: string | undefined, check: () => T): T | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems.map((problem) => ({ input, ...problem })));
    return undefined;
  }
}
