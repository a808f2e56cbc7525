import type { SearchFilter } from '../call.js';
import type { Parsed } from './options.js';
import type { Arg } from './words.js';

/** Something that a command visibly does. */
export type Effect =
  | { kind: 'read' | 'edit'; path: Arg; keepLink?: boolean }
  | { kind: 'search'; path: Arg; filter: SearchFilter }
  /** An edit of the path and of all beneath it. */
  | { kind: 'remove'; path: Arg }
  /** `from` lands at `path`, or inside it when that is a folder. */
  | { kind: 'copy'; from: Arg; path: Arg; into?: boolean; tree: boolean }
  /** A link appears at the path, so that later paths through it cannot be resolved in advance. */
  | { kind: 'link'; path: Arg }
  | { kind: 'host'; host: string | undefined };

/** What we know of one use of a well-known program. */
export interface Behaviour {
  /** It needs `shell-exec`: it does more than its effects say. */
  ordinary: boolean;
  effects?: Effect[];
  /** Commands that it starts, as arguments or as a line of bash. Undefined stands for one that cannot be known. */
  runs?: (Arg[] | string | undefined)[];
  /** Those commands start in another folder. */
  elsewhere?: boolean;
}

export interface Use {
  /** The arguments after the program's name. */
  args: Arg[];
  /** Its standard input comes from a pipe or a redirect. */
  piped: boolean;
  /** Whether a path surely exists when the command runs. */
  exists(path: Arg): boolean;
  /** The top folder of the repository that holds a folder. Unknown where git would obey a config file that the agent could write. */
  repositoryOf(folder: Arg): Arg;
}

export type CommandTable = Record<string, (use: Use) => Behaviour>;

export const HERE: Arg = { value: '.' };

export function each(kind: 'read' | 'edit' | 'remove', paths: Arg[]): Effect[] {
  return paths.filter((path) => kind !== 'read' || path.value !== '-').map((path) => ({ kind, path }));
}

/** The behaviour of a program with these parsed options and these further effects. */
export function behaviourOf(parsed: Parsed, effects: Effect[] = [], ordinary = false): Behaviour {
  const writes = parsed.writes.filter((path) => path.value !== '-');
  return {
    ordinary: ordinary || parsed.unsafe,
    effects: [...each('read', parsed.reads), ...each('edit', writes), ...effects],
  };
}
