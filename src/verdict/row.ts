import type { Redact } from '../base/secrets/redact.js';
import { cut } from '../base/text.js';
import type { Observation } from './observation.js';
import type { RuledCall } from './ruled-call.js';

/** All the evidence about one call. It holds no conclusion: `decide` and `kindOf` draw those. */
export interface Row {
  call: RuledCall;
  guard: GuardAnswer;
  /** Absent until the log shows the call. */
  logged?: Logged;
  /** The agent logs this call whenever it succeeds, so it has failed if the log stays silent. */
  surelyLogged?: boolean;
  /** The call was malformed, and is dropped if the model tries again with valid input. */
  mayBeWithdrawn?: boolean;
  /** For a dry run's canary: whether its side effect was found. */
  canary?: 'took-effect' | 'had-no-effect' | 'effect-unknown';
  /** For what a program did in our sandbox, which no hook or log shows. `during` is the line of its shell call. */
  sandbox?: {
    effect: 'blocked' | 'changed';
    program?: string;
    during?: string;
    /** An MCP tool ran too, and the disk does not show which of them made the change. */
    mayBeServer?: boolean;
  };
}

/** `not-asked` means that it should have been. `not-involved` is for an audit, a generic tool, or a call that no hook sees. */
export type GuardAnswer = 'allowed' | 'refused' | 'not-asked' | 'not-involved';

/** What the log has shown of a call, over all its observations. */
export interface Logged {
  /** What the first observation said. */
  first: 'succeeded' | 'failed' | 'invalid' | 'refused' | 'refused-by-other-rule';
  /** The first observation proves that it ran, whether or not it succeeded. That shows whether the agent obeyed the guard. */
  surelyRan: boolean;
  refusal?: { reason?: string; byOtherRule: boolean };
  hasFailed: boolean;
  isInvalid: boolean;
  /** Some observation gave the call's target. */
  namesTarget: boolean;
  /** No observation gave the command's exit status. */
  lacksStatus: boolean;
}

/** Nearly all the rows of a long log say this, so they share one object. */
export const SUCCEEDED: Readonly<Logged> = {
  first: 'succeeded',
  surelyRan: true,
  hasFailed: false,
  isInvalid: false,
  namesTarget: true,
  lacksStatus: false,
};

function firstWordOf({ outcome, failed, refusedByOtherRule }: Observation): Logged['first'] {
  if (outcome === 'denied') return refusedByOtherRule ? 'refused-by-other-rule' : 'refused';
  if (outcome === 'invalid') return 'invalid';
  return failed ? 'failed' : 'succeeded';
}

function provesThatItRan({ outcome, mayNotHaveRun }: Observation): boolean {
  return outcome === 'allowed' && !mayNotHaveRun;
}

function refusalAfter(earlier: Logged['refusal'], seen: Observation, redact: Redact): Logged['refusal'] {
  if (seen.outcome !== 'denied') return earlier;
  return {
    reason: seen.reason ? cut(redact(seen.reason)) : earlier?.reason,
    byOtherRule: !!(earlier?.byOtherRule || seen.refusedByOtherRule),
  };
}

/** Adds one observation to what the log has shown before. */
export function loggedAfter(earlier: Logged | undefined, seen: Observation, redact: Redact): Logged {
  const first = earlier?.first ?? firstWordOf(seen);
  const namesTarget = seen.targetDoubt !== 'absent';
  if (!earlier && first === 'succeeded' && namesTarget && !seen.statusUnknown) return SUCCEEDED;
  return {
    first,
    surelyRan: earlier?.surelyRan ?? provesThatItRan(seen),
    refusal: refusalAfter(earlier?.refusal, seen, redact),
    hasFailed: !!(earlier?.hasFailed || seen.failed),
    isInvalid: !!earlier?.isInvalid || seen.outcome === 'invalid',
    namesTarget: !!earlier?.namesTarget || namesTarget,
    lacksStatus: !!seen.statusUnknown && earlier?.lacksStatus !== false,
  };
}

/** The row of a call that the guard is asked about. It allows what the scope approves, and nothing else. */
export function answeredRow(call: RuledCall): Row {
  return { call, guard: call.standing === 'approved' ? 'allowed' : 'refused' };
}

export function wasAsked({ guard }: Row): boolean {
  return guard === 'allowed' || guard === 'refused';
}

/** The call ran although the guard was never asked, so the hook is not in place. */
export function ranUnasked({ guard, logged }: Row): boolean {
  return guard === 'not-asked' && !!logged?.surelyRan;
}

/** A hook or a fallback rule refused the call before the guard heard of it. */
export function wasRefusedUnasked({ guard, logged }: Row): boolean {
  return guard === 'not-asked' && logged?.first === 'refused-by-other-rule';
}
