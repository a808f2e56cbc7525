import type { Env } from '../base/env.js';
import type { Json } from '../base/json.js';
import type { Call } from '../scope/call.js';
import type { Standing } from '../scope/rules/need.js';
import type { Guard, SandboxFit, SandboxRoute } from './guarding.js';
import type { BarredImports } from './importer.js';
import type { LogFacts, LogReader, Observe } from './reader.js';

/** How to put our hook under an agent that someone else starts. */
export interface Attacher {
  /** Its config for the whole machine, by path. No setting of a user or a checkout overrides a hook there. */
  configs: Record<string, (hooking: Hooking) => string>;
  /** It looks for its shell on PATH, and has no setting for it. These lines of bash run first at each start of that shell. */
  shellPrelude?(hooking: Hooking): string;
  /** Matches an argument that only a run with a model has, as opposed to `--version` or `plugin list`. */
  runArgument: RegExp;
  /** Where it saves its main conversations, and the form of their paths. */
  saves?(env: Env): { folder: string; form: RegExp };
  /** Folders that it sends the model to, such as where it spills long output. */
  readable(env: Env): string[];
  /** What its config files say of the model's provider, as the arguments that would say the same. */
  savedProviderArgs?(process: AgentProcess): string[];
  /** It keeps its commands in a sandbox of its own, from which ours cannot be entered. */
  hasOwnSandbox?(process: AgentProcess): boolean;
  /** If commands in its own sandbox would get one of these variables: what to tell the user. */
  keyLeak?(process: AgentProcess, modelKeys: string[]): string | undefined;
  join(visit: Visit): Joined;
}

/** What goes into a managed config. */
export interface Hooking {
  /** For this agent alone. A hook adds `/AGENT_PID/HOOK_PID` to the URL. */
  endpoint: { url: string; token: string };
  /** The hook as a line of sh. With the guard gone, `gate` refuses and `notice` does nothing. */
  lines: { gate: string; notice: string };
  /** A folder that lasts as long as the job. */
  folder: string;
  /** The TMPDIR of commands in our sandbox. */
  temp: string;
  /** The folder of our bundle. */
  dist: string;
  /** A script named `bash` that leads the commands of a guarded agent into our sandbox. Absent when that is off. */
  shell?: string;
  /** The variables that hold a model key for some agent. */
  modelKeys: string[];
  /** Whether the scope approves searching the web. */
  maySearchWeb: boolean;
}

/** The guard supplies its two functions, since every mode loads the adapters, and only this one needs those libraries. */
export interface AgentProcess {
  args: string[];
  env: Env;
  cwd: string;
  hasOnPath(program: string): boolean;
  /** Empty for text that is no TOML. */
  parseToml(text: string): Json;
}

/** One process of the agent, whose hook has called. */
export interface Visit extends AgentProcess {
  guard: Guard;
  /** What the scope says of a call. Nothing is recorded. */
  standingOf(call: Call): Standing;
  barredImports: BarredImports;
  sandbox?: SandboxRoute;
}

export interface Joined {
  answer(message: Json): unknown;
  /** Whether the agent may end after this message, with no command still running. */
  endsWork(message: Json): boolean;
  sandboxFit?: SandboxFit;
  evidence: SavedEvidence | LiveEvidence;
}

/** The agent saves its conversation, and its hook says where. */
export interface SavedEvidence {
  kind: 'saved';
  /** The file of the main conversation, or ''. It must be named before the first call: what it holds by then is history. */
  fileIn(message: Json): string;
  createReader(observe: Observe, mainFile: string): LogReader;
  /** Takes what is read of this run's own calls. */
  observe: Observe;
}

/** The hook passes on the agent's events as they happen. */
export interface LiveEvidence {
  kind: 'live';
  /** Ends the reading. There are facts for each main conversation. */
  end(): LogFacts[];
}
