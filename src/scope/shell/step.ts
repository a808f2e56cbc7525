import type { SearchFilter } from '../call.js';
import type { Arg, ShellWord } from './words.js';

/** An effect with its path joined to the command's folder. An undefined path or host is only known at run time. */
export type Touch =
  | { kind: 'read' | 'edit'; path: string | undefined; keepLink?: boolean }
  | { kind: 'search'; path: string | undefined; filter: SearchFilter }
  | { kind: 'remove'; path: string | undefined }
  | { kind: 'host'; host: string | undefined };

export interface CommandStep {
  kind: 'command';
  /** As written, with any assignments that matter in front. Approve patterns match these. */
  words: ShellWord[];
  /** As the program receives them, its own name first. Deny patterns match these. */
  args: Arg[];
  /** It needs `shell-exec`, and not just approval of what it touches. */
  ordinary: boolean;
  touches: Touch[];
  /** The variables that it expands. */
  variables: string[];
  /** What it runs in turn, as `timeout` and `bash -c` do. */
  inner: Step[];
}

/** One thing that a shell line does. These are facts about the line, whatever the scope. */
export type Step =
  | CommandStep
  | { kind: 'redirect'; touch: Touch }
  /** A variable that is expanded outside any command, as in a `for` list. */
  | { kind: 'variable'; name: string }
  /** Shell syntax with an effect that no pattern can name, such as defining a function. */
  | { kind: 'construct'; note: string }
  /** Something that could run any command. */
  | { kind: 'opaque'; note: string };

/** The line is past one of our limits, and is refused whatever the scope. */
export class OverLimit extends Error {}
