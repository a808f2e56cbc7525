/** Something the user gave us is wrong. Each problem names the input, the value and the way out. */
export class InputError extends Error {
  readonly problems: string[];

  constructor(...problems: string[]) {
    super(problems.join('\n'));
    this.problems = problems;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs one check. Its problems are added to `problems`, so that all of them can be shown together. */
export function collect<T>(problems: string[], input: string, check: () => T): T | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems.map((problem) => (input ? `${input}: ${problem}` : problem)));
    return undefined;
  }
}
