import type { Env } from '../base/env.js';
import { logLine } from '../report/terminal.js';

/** What an edge hands to a run. */
export interface Host {
  env: Env;
  /** The folder of our bundle. */
  dist: string;
  /** Prints one line of progress. */
  say(line: string): void;
  /** Called once the agent's process has been started, when there is time to spare. */
  onStarted?(): void;
}

/** Prints lines safely. Those that come together go out in one write. */
export function printerTo(stream: NodeJS.WriteStream): Host['say'] {
  let pending = '';
  const flush = (): void => {
    stream.write(pending);
    pending = '';
  };
  return (line) => {
    if (!pending) queueMicrotask(flush);
    pending += logLine(line);
  };
}
