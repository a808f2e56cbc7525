import type { Env } from '../base/env.js';
import type { Json } from '../base/json.js';
import type { Grants } from '../scope/rules/grants.js';
import type { OptionSpec } from '../scope/shell/option-spec.js';
import type { Attacher } from './attacher.js';
import type { Dialect } from './dialect.js';
import type { Guard, SandboxFit, SandboxRoute } from './guarding.js';
import type { Importer } from './importer.js';
import type { NativeSteps } from './native-steps.js';
import type { Probes } from './probes.js';
import type { Doubt, EventFormat, LogFacts, LogFormat } from './reader.js';
import type { McpServers } from './shared/mcp.js';

/** An adapter states facts about one agent. Only the matcher and the judge have opinions. */
export type Agent = NamedAgent | GenericAgent;

/** A vendor's agent, which we launch with a hook that asks the guard. */
export interface NamedAgent {
  kind: 'named';
  id: string;
  name: string;
  log: LogFormat;
  /** The file in which it saves a conversation, where that has another format than its log. */
  conversation?: EventFormat;
  ownFiles: OwnFiles;
  /** Absent if it follows no `@path` in its instructions. */
  importer?: Importer;
  launcher: Launcher;
  dialect: Dialect;
  nativeSteps: NativeSteps;
  attacher: Attacher;
}

/** The files outside the workspace that the agent itself sends the model to. In an audit, they need no entry. */
export interface OwnFiles {
  /** Where it spills long output. */
  readable: RegExp;
  /** Where its prompt says to keep notes. */
  writable?: RegExp;
}

/** Any tool that speaks the generic protocol. It has no hook, and decides for itself. */
export interface GenericAgent {
  kind: 'generic';
  id: string;
  name: string;
  log: LogFormat;
}

/** The files through which an agent's shell tells us the exit status of a required command. */
export interface StatusFiles {
  /** A script that the shell of each command must load first. It can be BASH_ENV. */
  profile: string;
  /** The file that it appends to, which commands must be able to write. */
  records: string;
}

export interface Setup {
  grants: Grants;
  /** Whether the deny list covers this file, so that it must not be loaded for the agent. */
  isReadDenied(path: string): boolean;
  workspace: string;
  /** A private folder for the agent's config and state. */
  configFolder: string;
  /** The private TMPDIR. */
  temp: string;
  /** The folder of our bundle. */
  dist: string;
  endpoint: { url: string; token: string };
  guard: Guard;
  /** The step's environment, without the runner's own variables. */
  env: Env;
  /** Changes to the environment of every command that the agent runs. Undefined unsets a variable. */
  commandEnv: Env;
  /** Absent when commands run without our sandbox. */
  sandbox?: SandboxRoute;
  /** Absent when nothing is required. */
  statusFiles?: StatusFiles;
  prompt: string;
  model?: string;
  args: string[];
  servers: McpServers;
}

/** In place of `-c`, the sandbox's shell takes this, and a line in which `\xNN` stands for a byte. */
export const ESCAPED_LINE = '--escaped-line';

export interface Command {
  program: string;
  /** The arguments that lead every use of the program. */
  args: string[];
}

export interface Launch {
  args: string[];
  /** Changes to the environment. Undefined unsets a variable. */
  env: Env;
  input: string;
  /** Answers one message from the hook. */
  answer(message: Json): unknown;
  /** Checks what must hold before a model is called. Returns what does not. */
  preflight?(command: Command, env: Env, signal: AbortSignal): Promise<Doubt | undefined>;
  /** Refuses what the tested release is known not to do. It is called when that is the release that will run. */
  checkOnTestedRelease?(): void;
  /** Adds what only the agent's own files show to the `facts` and to the guard. */
  afterExit?(facts: LogFacts): void;
  /** Removes what the agent left in the checkout, however it ended. */
  cleanUp?(): void;
  sandboxFit?: SandboxFit;
}

/** What decides which provider a run uses. */
export interface ModelChoice {
  args: string[];
  env: Env;
  model?: string;
}

/** Where an agent finds the credentials for its model. */
export interface Keys {
  /** Variables that are only ever a model provider's credential. */
  variables: string[];
  /** Variables with other uses too, which this run signs in with: AWS's keys on Bedrock, or one that a setting names. */
  borrowed(choice: ModelChoice): string[];
}

/**
 * Where an agent finds its instructions as we launch it, in the workspace and in the folders of the checkout above that.
 * A folder stands for the Markdown files beneath it.
 */
export interface Instructions {
  /** It loads only the first of these that exists. */
  firstOf: string[];
  all: string[];
  /** Where a file may lie that one of them loads with `@path`. */
  imports: 'none' | 'in-workspace' | 'in-checkout';
}

export interface Launcher {
  program: string;
  npmPackage: string;
  testedVersion: string;
  /** Why a release cannot be launched, if it is known that it cannot. */
  whyUnsupported?(version: string): string | undefined;
  keys: Keys;
  /** Whether it has a key, or a provider that needs none. */
  canSignIn(env: Env, args: string[], model?: string): boolean;
  /** The vendor's usual key variable. */
  keyHint: string;
  /** The options that cannot widen the scope or break the log. Any other is refused. */
  safeOptions: OptionSpec;
  /** Refuses an option by its value. */
  isSafeValue?(option: string, value: string): boolean;
  /** The checkout's files that configure this agent, and that it runs without. */
  checkoutConfig: string[];
  instructions: Instructions;
  /** Folders in its config folder that it must be able to read, such as where it spills long output. */
  readable: string[];
  /** Matches the paths, from its config folder, at which its prompt tells the model to keep notes. */
  scratch?: RegExp;
  /** Whether this event comes after the hook's hello, if the hook has loaded. */
  provesHookShouldHaveLoaded(event: Json): boolean;
  prepare(setup: Setup): Promise<Launch>;
  probes: Probes;
}
