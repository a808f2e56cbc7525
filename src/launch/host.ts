import type { Env } from '../base/env.js';
import { logLine } from '../report/terminal.js';

/** What an edge hands to a run. */
export interface Host {
  env: Env;
  /** The folder of our bundle. */
  dist: string;
  /** Prints one line of progress. */
  say(line: string): void;
}

export function printerTo(stream: NodeJS.WriteStream): Host['say'] {
  return (line) => void stream.write(logLine(line));
}
