/**
 * One argument as the program receives it, or as much as can be known of it. Code that passes one on unchanged keeps the
 * object, since that is how the word it came from is found again. A copy loses its word, so fewer patterns approve it.
 */
export interface Arg {
  /** Undefined when it is only known at run time. */
  value?: string;
  /** For an unknown argument: how it starts. */
  prefix?: string;
  /**
   * For an unknown argument: its text with the workflow's variables filled in, and a GAP for each part that is not known.
   * A gap may hold anything, slashes too, and an outline with none is the whole text. It may always be used to find more
   * that a command touches. To rule something out, it counts only for a tame argument, as `outlineOf` has it.
   */
  outline?: string;
  /** An unknown argument that may turn into several, or none. */
  splits?: boolean;
  /**
   * Its unknown parts are a variable of the workflow's or a count, and bring in no space, wildcard or leading dash. The text
   * around them still can make it an option, as in `-v$X`, so ask `mayBeOption`.
   */
  isTame?: boolean;
  /** A tame argument that git gave for a revision. Taken for a path, it cannot leave the current folder. */
  isRevision?: boolean;
  /** One of the names that a glob or `find` gives. Their number and order are not certain. */
  unordered?: boolean;
  /** It comes from `<(...)`. That is as harmless to open as its `value`, /dev/null, but that is not its name. */
  isPipe?: boolean;
}

/** A word as it is written, without its quotes, and the arguments that it expands to. */
export interface ShellWord {
  spelled: string;
  args: Arg[];
}

/** No tame text holds a wildcard, so one can stand for what is missing from it. */
export const GAP = '*';
/** Linux starts no program while an exported variable is much longer than this. */
export const MAX_EXPORTED_LENGTH = 32_768;
/** One argument, of which nothing is known. */
export const UNKNOWN: Arg = {};
/** Any number of arguments, of which nothing is known. */
export const UNKNOWN_LIST: Arg = { splits: true };
export const PIPE_FILE: Arg = { value: '/dev/null', isPipe: true };
export const HERE: Arg = { value: '.' };

/** The value of an argument whose meaning hangs on its position. */
export function positional(arg: Arg | undefined): string | undefined {
  return arg?.unordered || arg?.isPipe ? undefined : arg?.value;
}

/** As much of an argument's start as is known. */
export function knownStart({ value, prefix }: Arg): string {
  return value ?? prefix ?? '';
}

export function mayBeOption(arg: Arg): boolean {
  if (arg.value !== undefined) return arg.value.startsWith('-') && arg.value !== '-';
  return knownStart(arg).startsWith('-') || (!arg.isTame && (!!arg.splits || !arg.prefix));
}

/** An argument's text, or its outline. Undefined when the agent could choose any text. */
export function outlineOf({ value, outline = GAP, isTame }: Arg): string | undefined {
  return value ?? (isTame ? outline : undefined);
}

/** Whether the argument after this one may not be the next that the program gets. */
export function shiftsOthers(arg: Arg | undefined): boolean {
  return !arg || !!arg.splits || !!arg.unordered;
}

/** `path` as seen from `folder`. */
export function joinArgs(folder: Arg, path: Arg): Arg {
  if (folder.value === undefined || path.value === undefined) return UNKNOWN;
  if (path.value.startsWith('/')) return path;
  // That is absolute on Windows, and a plain name elsewhere. Only `Paths` knows which.
  if (/^([a-z]:|\\)/i.test(path.value)) return folder === HERE ? path : UNKNOWN;
  return { value: `${folder.value}/${path.value}` };
}
