import type { Call } from '../scope/call.js';

/** Starts every refusal that the guard gives, so that its echo in a log is known for ours. */
export const REFUSAL_MARK = 'scopegate refused this call';

/** What a log says about one call. Several marks with one `id` are one call. */
export interface Observation {
  id?: string;
  call: Call;
  /** An `invalid` call failed before it could act, as an edit does whose old text is not found. */
  outcome: 'allowed' | 'denied' | 'invalid';
  failed?: boolean;
  reason?: string;
  /** Someone else's hook or deny rule refused it, so a wider scope would not help. */
  refusedByOtherRule?: boolean;
  /** The mark leaves out what the call was aimed at. Another mark may tell. */
  targetUnknown?: boolean;
  /** No hook sees this kind of call: a hosted search, a block by a sandbox. */
  unhooked?: boolean;
  /** It was read from the output of this call, which proves nothing if that call only prints files. */
  printedBy?: Call;
  /** The category to report, where the refusal itself names one. */
  category?: string;
}

/** How a run ended, as far as its log and its process show. Messages quote agent text with `quote`. */
export interface Ending {
  /** The agent itself failed. */
  failures: string[];
  /** Reasons why we cannot vouch for what we saw. */
  doubts: string[];
  /** The log is of a kind that can omit denials. */
  mayOmitDenials?: string;
}
