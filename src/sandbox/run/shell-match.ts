/**
 * Which shell belongs to which call. No agent tells us, and each quotes a line and wraps it, so only its words are
 * compared. The two questions differ in what a mistake costs, and so in how much they ask for.
 */
import type { ShellStart } from '../evidence.js';

export interface AllowedLine {
  words: string[];
  /** How many shells had started when the guard allowed it. None of those is its own. */
  startsBefore: number;
}

export function allowedLine(line: string, starts: ShellStart[]): AllowedLine {
  return { words: line.match(/\w+/g) ?? [], startsBefore: starts.length };
}

/**
 * A wrong no would stop an honest run, so this asks only for the last word: Claude Code drops a needless `cd` from a
 * line's start. That is enough to notice an agent that has stopped using our shell. The kernel, not this, holds the scope.
 */
export function hasEntered({ words, startsBefore }: AllowedLine, starts: ShellStart[]): boolean {
  const lastWord = words.at(-1) ?? '';
  // This is asked of every call ten times a second, and its shell is nearly always the very next.
  for (let at = startsBefore; at < starts.length; at++) {
    if (starts[at]?.text.includes(lastWord)) return true;
  }
  return false;
}

/** The likeliest of these lines, oldest first, to have started a shell. It only labels a block in the report. */
export function lineThatStarted<Line extends AllowedLine>(
  shellId: string | undefined,
  lines: Line[],
  starts: ShellStart[],
): Line | undefined {
  const at = starts.findLastIndex(({ id }) => id === shellId);
  const start = starts[at];
  if (!start) return lines.at(-1);
  const allowedBefore = lines.filter(({ startsBefore }) => startsBefore <= at);
  const withAllWords = allowedBefore.findLast(({ words }) => words.every((word) => start.text.includes(word)));
  return withAllWords ?? allowedBefore.at(-1) ?? lines.at(-1);
}
