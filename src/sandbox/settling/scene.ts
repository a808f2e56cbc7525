import type { Layer } from '../disk/mounts.js';
import type { Survey } from '../disk/survey.js';
import type { SandboxGrants } from '../grants.js';
import type { History } from './history.js';

/**
 * A sandbox in which no command runs any more. That of an attached agent is settled after each turn. Its layers are never
 * emptied, so each settling meets all the writes so far. `survey` and `opened` are from before the first command, and
 * only `history` changes.
 */
export interface Scene {
  grants: SandboxGrants;
  survey: Survey;
  layers: Layer[];
  /** The sandbox's disk, as it can be seen from outside. */
  view: string;
  opened: Date;
  history: History;
}
