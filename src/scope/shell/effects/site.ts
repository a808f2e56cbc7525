import type { LineDisk } from '../line-disk.js';

/** Where an effect happens. */
export interface Site {
  disk: LineDisk;
  cwd: string | undefined;
  /** The effect may then meet what it made in the round before. */
  isInLoop: boolean;
  /** In a loop or a pipeline, it may happen after an effect that is written later. */
  isUnordered: boolean;
}
