import type { Json } from '../base/json.js';
import type { Delay } from '../report/progress.js';
import type { Usage } from '../verdict/account/usage.js';
import type { Observation } from '../verdict/observation.js';

export interface EventFormat {
  /** Whether only this agent writes such an event. */
  recognises(event: Json): boolean;
  /** Matches the lines of plain text that its reader wants. */
  marks?: RegExp;
  createReader(context: ReaderContext): LogReader;
}

export interface LogFormat extends EventFormat {
  /** How to make the agent write this log. */
  flags: string;
  /** For an event that streams a piece of text: the piece, or '' when a later event repeats it whole. */
  fragment?(event: Json): string | undefined;
  /** The event that stands in the transcript for the pieces of one message, where no later event repeats them. */
  joinedFragments?(text: string): Json;
  /** For a run that we launched: tells why the agent is making no calls, as that happens. */
  watchDelays?(tell: TellDelay): DelayWatcher;
}

export type TellDelay = (delay: Delay) => void;

export interface DelayWatcher {
  event?(event: Json): void;
  text?(line: string): void;
}

export type Observe = (observation: Observation) => void;

export interface ReaderContext {
  /** Where several logs feed one ledger, this keeps the ids that a reader makes up apart from another log's. */
  logName?: string;
  observe: Observe;
  /** We launched this run, so the guard saw its calls and every tool was on offer. False in an audit. */
  isLaunched: boolean;
  /** The MCP servers that we configured. An audit knows of none. */
  servers: string[];
}

export interface LogReader {
  /** What the log has shown so far. */
  facts: LogFacts;
  event(event: Json): void;
  text?(line: string): void;
  /** Where the subagents of the conversation that was just read from `file` have saved theirs. */
  subagentFiles?(file: string): string[];
  /** What follows is a run that resumes the conversation. An earlier one's failure is often why, and is not held against it. */
  forgetFailure?(): void;
  end?(): void;
}

/** Why a run cannot be trusted, in our words. The agent's own words stand apart, since they need redacting. */
export interface Doubt {
  why: string;
  said?: string;
  /** The fault is that our hook would not load. A dry run goes on, to show what that lets through. */
  hookless?: boolean;
}

/** A reader notes what it has seen. logs/ending.ts says whether that is enough for a pass. */
export interface LogFacts {
  started: boolean;
  /** The model spoke or made a call. */
  tookTurn: boolean;
  /** The last thing in the log is the agent's own ending. */
  finished: boolean;
  /** The agent's words for why it failed. */
  error?: string;
  /** It recovered from an error, for which it still exits with this code. */
  harmlessExitCode?: number;
  /** The agent ended the run after a call, without asking the model again. Some do so at a refusal. */
  endedWithoutReply?: boolean;
  doubt?: Doubt;
  /** The first event that may be a call or its result, and that the reader does not understand. */
  unknownEvent?: string;
  /** The tool of a call that has no result. */
  unendedCall?: string;
  hasUnendedSubagent?: boolean;
  /** A tool that the model called, and that does not exist. */
  inventedTool?: string;
  /** Why the log may omit denials. */
  mayOmitDenials?: string;
  /** The log holds no allowed calls at all. */
  denialsOnly?: boolean;
  deadServers?: string[];
  /** The MCP servers whose tools were on offer, where an audited log lists them. */
  offeredServers?: string[];
  /** The model had no tool for searching the web. */
  lacksWebSearch?: boolean;
  /** The log says that some MCP server did not start, and not which. */
  hasUnnamedDeadServer?: boolean;
  result?: string;
  usage?: Usage;
  version?: string;
  workspace?: string;
}
