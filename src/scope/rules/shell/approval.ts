import type { CommandPattern } from '../../grammar/command-pattern.js';

/**
 * How a command is approved, which decides what is approved along with it.
 *
 * - `none`: no pattern speaks for it. It needs no entry, or bare `shell-exec` approves it.
 * - `byPattern`: a pattern approves it, or a command that runs it. The innermost pattern counts.
 * - `assumingFix`: it is unlisted, or a command that runs it is. The line is refused whatever else it needs, so this case
 *   shapes the advice alone: what the pattern in its fix would waive gets no fix of its own.
 */
export type Approval = { kind: 'none' } | { kind: 'byPattern'; pattern: CommandPattern } | { kind: 'assumingFix' };

export const NO_APPROVAL: Approval = { kind: 'none' };

/**
 * The scope names the command, or will once its fix is pasted. That waives two things, though deny patterns still hold:
 *
 * - `read` and `edit`, for the files that the program is for;
 * - `shell-exec`, for the programs, constructs, secret variables and unclear text in what it runs.
 */
export function namesCommand({ kind }: Approval): boolean {
  return kind === 'byPattern' || kind === 'assumingFix';
}

/** The pattern that may spell a file or a hazard. A fix is not assumed to spell any. */
export function patternOf(approval: Approval): CommandPattern | undefined {
  return approval.kind === 'byPattern' ? approval.pattern : undefined;
}
