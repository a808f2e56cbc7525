/** What commands may do. Every path is absolute and has its links resolved. */
export interface SandboxGrants {
  workspace: string;
  home: string;
  writesWorkspace: boolean;
  /** Commits, branches and the index are kept. Git's config and hooks never are, unless `edit` names them. */
  writesRepository: boolean;
  /** New names in /tmp are real. */
  writesSharedTemp: boolean;
  /** Where the approved `edit` patterns start: the part of each before its first wildcard. */
  editBases: string[];
  /** The same for the `edit` patterns of the deny list. */
  deniedEditBases: string[];
  /** The same for its `read` patterns. */
  deniedReadBases: string[];
  /** Never writable, whatever the scope says. */
  sealed: string[];
  /** The credential stores that no pattern names. */
  credentials: string[];
  /** The job's own GitHub hosts. Where commands cannot reach one, they do not get the checkout's token either. */
  reachesGitHub: boolean;
  mayConnect(host: string): boolean;
  /** With `whole`, all that lies beneath the path must be covered too. */
  mayEdit(path: string, whole?: boolean): boolean;
  isReadDenied(path: string): boolean;
}

/** The folders of the run itself. */
export interface RunFolders {
  /** Holds the agent's settings and the guard's token. Commands find it empty, but for the paths below. */
  root: string;
  /** Such as TMPDIR. */
  writable: string[];
  readable: string[];
}
