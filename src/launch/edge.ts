import type { Env } from '../base/env.js';
import { logLine } from '../report/terminal.js';

/** What the action or the CLI hands to a run. */
export interface Edge {
  env: Env;
  /** The folder of our bundle. */
  dist: string;
  /** Prints one line of progress. */
  say(line: string): void;
  /** From here on, what the edge does no longer holds up the agent. */
  onAgentStarted?(): void;
}

export function printerTo(stream: NodeJS.WriteStream): Edge['say'] {
  return (line) => void stream.write(logLine(line));
}
