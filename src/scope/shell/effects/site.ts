import type { LineDisk } from '../line-disk.js';

/** Where an effect happens. */
export interface Site {
  disk: LineDisk;
  cwd: string | undefined;
  /** The effect may then meet what it made in the round before. */
  isInLoop: boolean;
  /** In a loop or a pipeline, or beside a job in the background, effects need not happen in the order that they are written. */
  isUnordered: boolean;
}
