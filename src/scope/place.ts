/** Where calls happen. Paths may be given in the platform's own form. */
export interface Place {
  workspace: string;
  home: string;
  /** The names that `/tmp` held before the run. Bare `edit` covers only other names. */
  oldTempNames: ReadonlySet<string>;
  /** The calls are over, so the disk does not change between them. */
  isPast?: boolean;
  /** The run's private TMPDIR. */
  temp?: string;
  /** Where the agent spills long output: always readable. */
  readable?: string[];
  /** Never writable, whatever the scope says. */
  sealed?: string[];
  /** Variables that hold the agent's own model key. */
  modelKeys?: string[];
}
