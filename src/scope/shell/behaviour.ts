import type { SearchFilter } from '../call.js';
import type { Arg } from './arg.js';
import { isInDoubt, type Parsed } from './options.js';

interface FileEffect {
  path: Arg;
  /** The file is not what the program is for, as with `gh --body-file`. A pattern for the program does not cover it. */
  isExtra?: boolean;
  /** It shows only a part of the file that holds no secret, so only a deny pattern stops it. */
  showsPart?: boolean;
}

/** Something that a command does, which the scope has a say in. */
export type Touch =
  /** With `keepLink`, a link at the end of the path is itself the target. With `makesLink`, one is put there. */
  | (FileEffect & { kind: 'read' | 'edit'; keepLink?: boolean; makesLink?: boolean })
  /** The path's name is shown, as by a glob. */
  | (FileEffect & { kind: 'name' })
  | (FileEffect & { kind: 'search'; filter: SearchFilter })
  /** The text of the files beneath the path is shown as git has it, in the repository at `top`. */
  | (FileEffect & { kind: 'history'; top: string })
  /** The URLs of the remotes are shown, for the repository at the path. */
  | (FileEffect & { kind: 'remotes' })
  /** An edit of the path and of all beneath it. */
  | (FileEffect & { kind: 'remove' })
  /** The program runs whatever this file tells it to. */
  | (FileEffect & { kind: 'obey' })
  | { kind: 'host'; host: string | undefined }
  /** Something that a pattern approves only by spelling the `word` that asks for it, as `env` does in jq. */
  | { kind: 'hazard'; word: string; can: 'print secrets' | 'start a browser' | 'start an editor' };

/** `from` lands at `path`, or inside it when that is a folder. */
export interface Copy {
  kind: 'copy';
  from: Arg;
  path: Arg;
  /** Where it lands, as far as the arguments settle that. */
  lands: 'at' | 'inside' | 'inside-if-folder';
  tree: boolean;
  /** A link at the destination is replaced, and not followed. */
  replaces?: boolean;
  moves?: boolean;
}

/** What a program's arguments say that it does. Against the disk, each effect comes down to touches. */
export type Effect =
  | Touch
  | Copy
  /** A link appears at the path, so that later paths through it cannot be resolved in advance. */
  | { kind: 'link'; path: Arg };

/** What we know of one use of a well-known program. */
export interface Behaviour {
  /** It does more than its effects say. */
  needsShellExec: boolean;
  effects?: Effect[];
  /** Commands that it starts, as arguments or as a line of bash. Undefined stands for one that cannot be known. */
  runs?: (Arg[] | string | undefined)[];
  /** It surely runs that one command as it is given, and ends with its status. Only then can it prove a required call. */
  passesStatus?: boolean;
  /** Those commands start in another folder. */
  runsElsewhere?: boolean;
  /** What it prints, for a substitution. Absent where the agent could make it print anything. */
  prints?: Arg;
  /** It sends its arguments to a host, and with them any names that a glob gave. */
  sendsArguments?: boolean;
  /** The shell's variables that it sets. */
  assigns?: string[];
  /** The variables that it sets for the commands that it starts. */
  exports?: string[];
  /** It can change the shell itself in ways that we do not follow: its variables, or its folder too. */
  mayChange?: 'variables' | 'folder';
}

export interface RepositoryView {
  /** Where git really runs, links resolved. From there it takes `..` by its spelling. */
  folder: Arg;
  /** The top of its working tree. Unknown where there may be a repository that we cannot make out. */
  top: Arg;
  /** Whether git finds a repository there. That of an audited run may not be on this machine. */
  exists: boolean;
  /** Another user owns it, as in a container job, so git may act as if there were none. */
  isForeign?: boolean;
  /** The files that can make git run a command. */
  obeyed: Arg[];
}

export interface Invocation {
  /** The arguments after the program's name. */
  args: Arg[];
  cwd: string | undefined;
  /** It may run in TMPDIR, where the agent can write any settings. */
  mayBeInTemp(): boolean;
  /** The checkout's files of these names that may be in its folder, or in one above that. */
  findAbove(names: string[]): Arg[];
  /** Its standard input is surely a pipe or a heredoc. */
  hasInput: boolean;
  /** Whether a path surely exists when the command runs. */
  exists(path: Arg): boolean;
  repositoryAt(folder: Arg): RepositoryView;
  /** What another command would do in its place. */
  behaviourOf(args: Arg[]): Behaviour;
}

export type Program = (invocation: Invocation) => Behaviour;
export type CommandTable = Record<string, Program>;

export const NEEDS_SHELL_EXEC: Behaviour = { needsShellExec: true };

export function each(kind: 'read' | 'edit' | 'remove', paths: Arg[]): Effect[] {
  return paths.map((path) => ({ kind, path }));
}

export function extra(kind: 'read' | 'edit', paths: Arg[]): Effect[] {
  return paths.map((path) => ({ kind, path, isExtra: true }));
}

/** The behaviour of a program that does what these options say, and has these further effects. */
export function behaviourFrom(parsed: Parsed, effects: Effect[] = [], doesMore = false): Behaviour {
  return {
    needsShellExec: doesMore || isInDoubt(parsed) || parsed.writes.length > 0,
    effects: [...extra('read', parsed.reads), ...extra('edit', parsed.writes), ...effects],
  };
}
