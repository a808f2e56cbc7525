import type { Arg, ShellWord } from './arg.js';
import type { Touch } from './behaviour.js';

/**
 * What the success of a line proves of one of its steps: nothing, that it ran, or that it succeeded. With `status`, the
 * line's failure also proves that the step did not succeed. For an inner step, the line is the command that runs it.
 */
export type Proof = (typeof WEAKEST_FIRST)[number];
const WEAKEST_FIRST = ['nothing', 'ran', 'succeeded', 'status'] as const;

export function weakest(one: Proof, other: Proof): Proof {
  return WEAKEST_FIRST.indexOf(one) < WEAKEST_FIRST.indexOf(other) ? one : other;
}

export interface CommandStep {
  kind: 'command';
  /** As written, with any assignments that matter in front. Approve patterns match these. */
  words: ShellWord[];
  /** As the program receives them, its own name first. Deny patterns match these. */
  args: Arg[];
  /** Undefined when it is only known at run time. */
  cwd: string | undefined;
  /** Approving what it touches is not enough. */
  needsShellExec: boolean;
  /** Their paths are absolute, or unknown. */
  touches: Touch[];
  /** The variables of the environment that it expands. */
  variables: string[];
  /** What it runs in turn, as `timeout` and `bash -c` do. */
  inner: Step[];
  /** What it prints, where that is known. */
  prints?: Arg;
  proof: Proof;
  isInLoop: boolean;
}

/** One thing that a shell line does. These are facts about the line, whatever the scope. */
export type Step =
  | CommandStep
  /** Something that the shell itself touches, by a redirect or by a glob in a `for` list. */
  | { kind: 'touch'; touch: Touch; proof: Proof }
  /** A variable that is expanded outside any command, as in a `for` list. */
  | { kind: 'variable'; name: string }
  /** Shell syntax with an effect that no pattern can name, such as defining a function. */
  | { kind: 'construct'; reason: string }
  /** Something that could run any command. */
  | { kind: 'opaque'; reason: string };

export function opaque(reason: string): Step {
  return { kind: 'opaque', reason };
}

export function construct(reason: string): Step {
  return { kind: 'construct', reason };
}

/** The line is past one of our limits, and is refused whatever the scope. */
export class OverLimit extends Error {}
