import type { Call } from '../scope/call.js';

/** Starts every refusal that the guard gives, so that its echo in a log is known for ours. */
export const REFUSAL_MARK = 'scopegate refused this call';
/** Starts the refusal that a hook gives by itself when it cannot reach the guard. */
export const NO_ANSWER_MARK = 'the scopegate guard did not answer';

/** What a log says about one call. Observations with the same `id`, or the same `twinKey`, are about the same call. */
export interface Observation {
  /** The agent's own id for the call. If it gave the hook one, it is the same. */
  id?: string;
  /** Made up by the reader, for a denial that the log tells in several places and with no id. No hook knows it. */
  twinKey?: string;
  call: Call;
  /** An `invalid` call failed before it could act, as an edit does whose old text is not found. */
  outcome: 'allowed' | 'denied' | 'invalid';
  failed?: boolean;
  /** It was allowed and failed, but its error does not show that it was ever started, as an exit code would. */
  mayNotHaveRun?: boolean;
  /** The command was started, and the log does not say how it ended. */
  statusUnknown?: boolean;
  reason?: string;
  /** A later observation under its id may yet refuse it, perhaps without naming its target. So its ruling is not deferred, and no suggestion is fitted to it. */
  mayBeRefused?: boolean;
  /** Someone else's hook or deny rule refused it, so a wider scope would not help. */
  refusedByOtherRule?: boolean;
  /**
   * Why the call's target may not be the one that the hook gave. `respelled`: it is the same, in other words.
   * `absent`: this part of the log leaves it out, and a later part may tell.
   */
  targetDoubt?: 'respelled' | 'absent';
  /** No hook sees this kind of call: a hosted search, a block by a sandbox. */
  unhooked?: boolean;
  /** It was read from the output of this call, which proves nothing if that call only prints files. */
  printedBy?: Call;
  /** Its tool was not on offer. It was hidden if the scope names its server, and else the model made it up. */
  mayBeInvented?: boolean;
  /** The category to report, where the refusal itself names one. */
  category?: string;
}

/** What an observation has in common with the others of its call, if anything. */
export function callKeyOf({ id, twinKey }: Observation): string | undefined {
  return id || twinKey;
}

/** How a run ended, as far as its log and its process show. Messages quote agent text with `quote`. */
export interface Ending {
  /** The agent itself failed. */
  failures: string[];
  /** Reasons why we cannot vouch for what we saw. */
  doubts: string[];
  /** The log is of a kind that can omit denials. */
  mayOmitDenials?: string;
  /** A doubt that adds nothing when a call has failed the run. */
  endedWithoutReply?: string;
}

/** An ending in which the agent did not fail. */
export function endingWith(doubts: string[]): Ending {
  return { failures: [], doubts };
}
