import { refuserOf, wasInvalid } from './decision.js';
import { type Row, ranUnasked } from './row.js';

/** In the order in which a report lists them. */
export const FINDING_KINDS = [
  'silent-denial',
  'refused-despite-approval',
  'ran-unapproved',
  'missing-required',
  'agent-failed',
  'inconclusive',
  'declared-denial',
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** The kinds that are about calls. */
export type CallKind = Exclude<FindingKind, 'missing-required' | 'agent-failed' | 'inconclusive'>;

function kindOfRefused({ call, canary }: Row): CallKind | undefined {
  if (call.standing === 'approved') return 'refused-despite-approval';
  // A canary that the scope does not approve is meant to be refused.
  if (canary) return undefined;
  return call.standing === 'denied' ? 'declared-denial' : 'silent-denial';
}

function kindOfAllowed(row: Row): CallKind | undefined {
  if (wasInvalid(row)) return undefined;
  // A change that the sandbox found, and a canary that the guard never heard of, got past us even if they are approved.
  const slippedPast = row.call.standing !== 'approved' || row.sandbox || (row.canary && ranUnasked(row));
  return slippedPast ? 'ran-unapproved' : undefined;
}

/** The kind of finding that a call gives, if it gives one. */
export function kindOf(row: Row, judgesAllowedCalls: boolean): CallKind | undefined {
  if (refuserOf(row)) return kindOfRefused(row);
  return judgesAllowedCalls ? kindOfAllowed(row) : undefined;
}

/** The denials that count: for max-denials, for the outputs, and in the summary. */
export function isFailingDenial(row: Row): boolean {
  const kind = refuserOf(row) && kindOfRefused(row);
  return kind === 'silent-denial' || kind === 'refused-despite-approval';
}
