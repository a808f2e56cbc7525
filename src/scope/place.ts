import type { Env } from '../base/env.js';
import type { LinkTest } from './disk/links.js';

/** Where calls happen. Paths may be given in the platform's own form. */
export interface Place {
  workspace: string;
  home: string;
  /** The names that `/tmp` held before the run. Bare `edit` covers only other names. */
  oldTempNames: ReadonlySet<string>;
  /** How to tell a link. Without it, the disk is asked each time. */
  isLink?: LinkTest;
  /** The step's environment, where we know it. */
  variables?: Env;
  /** The run's private TMPDIR. */
  temp?: string;
  /** Where the agent spills long output: always readable. */
  readable?: string[];
  /** The agent's own files outside the workspace, which need no entry. With `within`, paths are matched from that folder. */
  agentsFiles?: { readable?: RegExp; writable?: RegExp; within?: string };
  /** Never writable, whatever the scope says. */
  sealed?: string[];
  /** The logs that the step of an attached agent is writing. */
  outputs?: string[];
  /** Variables that hold the agent's own model key. */
  modelKeys?: string[];
}
