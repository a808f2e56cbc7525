import type { Rule, RuleList } from './dialect.js';

/** Where in a step something is written. */
export interface Spot {
  /** The name of an input, `env.NAME`, `run` or `uses`. */
  key: string;
  /** Text by which to find the line within that value. */
  text?: string;
}

/** A word of a command line. It may hold unknown text. */
export interface Word {
  text: string;
  /** It holds unknown text outside quotes, which may turn out to be several words. */
  splits: boolean;
}

/** What an adapter may know of the step that runs its agent. Values may hold unknown text. */
export interface StepView {
  /** The value of an input, or '' if it is not given. */
  input(name: string): string;
  env(name: string): string;
  /** A file that an earlier step writes, or else the checkout's. Undefined if neither shows it. */
  readFile(path: string): string | undefined;
}

/** One thing that a step says of what its agent may do, or is asked to do. */
export type Fact =
  | { kind: 'rule'; list: RuleList; rule: Rule; at: Spot; file?: string }
  /** Entries that a flag or a default grants. `by` is the subject of a sentence, and `remedy` says how to narrow it. */
  | { kind: 'grant'; entries: string; at: Spot; by: string; remedy?: string }
  /** The agent is not given the tools of these categories, whatever the rules say. */
  | { kind: 'withheld'; categories: string[] }
  /** A folder that the agent treats as it does the workspace. */
  | { kind: 'folder'; path: string; at: Spot }
  /** Commands run in the agent's own sandbox. */
  | { kind: 'sandbox' }
  /** It runs without hooks, so no attached scope governs it. */
  | { kind: 'unhooked' }
  | { kind: 'ignored'; at: Spot; why: string; fix: string }
  /** `hidesRules`: it is there to say what is allowed, so nothing can be called missing. */
  | { kind: 'unknown'; at: Spot; what: string; hidesRules: boolean }
  | { kind: 'prompt'; at: Spot; text: string }
  /** The step shows the agent's last message to nobody, unless a later step does. */
  | { kind: 'answer-unseen' };

/** A version of an action, or a run of versions that read their inputs alike. */
export interface ActionVersion {
  /** For messages, such as "v1". */
  name: string;
  /** The tags and branches that it stands for. */
  refs: RegExp;
  inputs: string[];
  /** Advice for an input that belongs to another version. */
  successors?: Record<string, string>;
  read(step: StepView): Fact[];
}

export interface VendorAction {
  /** Each `OWNER/REPOSITORY[/FOLDER]` under which it is published. */
  names: string[];
  versions: ActionVersion[];
}

/** The ways in which a workflow runs an agent without us. */
export interface NativeSteps {
  actions: VendorAction[];
  /** Undefined for a command line that starts no session, such as `claude --version`. */
  readCommandLine(args: Word[], step: StepView): Fact[] | undefined;
  /** Tools that must all be denied to close a category. In any other category, one rule for a whole tool does. */
  closingTools?: Record<string, string[]>;
  /** Under `attach`, the scope's approval is enough. Otherwise the agent's own settings have to allow a call too. */
  isGrantedByAttach: boolean;
}
