/** Who caused a block, as far as the sandbox can tell. A program can forge this, but not the block itself. */
export interface Culprit {
  program?: string;
  /** The id of the shell that the program descends from. */
  shellId?: string;
}

/** Something that a command tried, and that had no effect. */
export type Block = Culprit &
  (
    | { kind: 'connection'; host: string }
    /** To a protected, sealed or shell profile path. */
    | { kind: 'write'; path: string }
    | { kind: 'read'; path: string }
    /** `sudo` or `docker`, which would act outside the sandbox. */
    | { kind: 'privilege'; line: string }
  );

/** One start of a shell in the sandbox. */
export interface ShellStart {
  id: string;
  /** The shell's arguments. Each agent wraps the model's line in text of its own. */
  text: string;
}

/** What commands did to the disk. It is known once they have all ended. */
export interface Aftermath {
  blocks: Block[];
  /** The files in the workspace that really changed, and that `edit` does not cover. */
  changed: string[];
  /** The same, with those that it does cover. */
  allChanged: string[];
  /** Writes that worked inside and were not kept, such as to caches. */
  dropped: { count: number; folders: string[] };
  /** The files of credentials that a command opened, and found empty. Honest tools do that, so it is no block. */
  withheld: string[];
}
