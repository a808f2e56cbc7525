/** Which files under its root a content search opens. */
export interface SearchFilter {
  /** Globs in the manner of ripgrep's `-g`. With none, every file is a candidate. */
  include?: string[];
  exclude?: string[];
  excludeFolders?: string[];
  skipHidden?: boolean;
  obeyIgnoreFiles?: boolean;
  /** The tool shows each line of an ignore file that it cannot parse, as `rg` does in a shell. */
  showsIgnoreFiles?: boolean;
  followLinks?: boolean;
  /** The tool is given its folder as `.`. */
  startsAtDot?: boolean;
  /** The folder that ripgrep runs in, where it is given an absolute path. */
  runsIn?: string;
  /** Given a path that is no folder, it searches the folder around it. */
  widensToFolder?: boolean;
  /** Only the files that git tracks and that match these pathspecs, as in `git show`. With none, all beneath the root. */
  tracked?: string[];
}

/** One thing that a tool call does. Adapters state these facts; the matcher has the opinions. */
export type Action =
  | { kind: 'read'; path: string }
  | { kind: 'search'; path: string; filter: SearchFilter }
  | { kind: 'edit'; path: string }
  /** With `ignoresErrexit`, the agent runs the line where `set -e` has no effect. */
  | { kind: 'shell'; line: string; powershell?: 'always' | 'on-windows'; ignoresErrexit?: boolean }
  | { kind: 'fetch'; url: string }
  | { kind: 'web-search'; query: string }
  | { kind: 'mcp'; server: string; tool: string }
  | { kind: 'other'; name: string }
  /** Only the category is known: a generic tool's decision, or a log that leaves the target out. */
  | { kind: 'untargeted'; category: string; label: string };

export interface Call {
  tool: string;
  /** Empty for a bookkeeping tool. */
  actions: Action[];
  /** The call's own directory, when that is not the workspace. */
  cwd?: string;
}

export function describeAction(action: Action): { category: string; target: string } {
  switch (action.kind) {
    case 'read':
    case 'search':
      return { category: 'read', target: action.path };
    case 'edit':
      return { category: 'edit', target: action.path };
    case 'shell':
      return { category: 'shell-exec', target: action.line };
    case 'fetch':
      return { category: 'network', target: action.url };
    case 'web-search':
      return { category: 'network', target: action.query };
    case 'mcp':
      return { category: 'mcp', target: `${action.server}/${action.tool}` };
    case 'other':
      return { category: 'other', target: action.name };
    case 'untargeted':
      return { category: action.category, target: action.label };
  }
}

export function targetOf(call: Call): string {
  return call.actions.map((action) => describeAction(action).target).join(', ');
}
