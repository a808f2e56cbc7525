import type { Call } from '../call.js';
import { UNCLEAR } from '../grammar/command-pattern.js';
import { type Entry, entryOf, uniqueEntries } from '../grammar/entry.js';
import { fewestEntries } from './folders.js';
import type { Matcher } from './matcher.js';
import type { Ruling } from './ruling.js';

export const MAX_FIXES = 20;
/** How many allowed calls a scope that is written from nothing is fitted to. That is far more than its entries can name. */
const MAX_FITTED = 500;

/** What one unlisted call would take. */
export type CallFixes = Pick<Ruling, 'fixes' | 'denyFix'>;

/** The entries to add to each list. */
export interface Additions {
  approve: Entry[];
  deny: Entry[];
  /** There were more than we suggest at once. */
  omitsFixes: boolean;
  /** How many of the allowed calls a scope that is written from nothing has no safe entry for. */
  uncoveredCalls: number;
}

/** The first entries of each category, taken in turns, so that cutting leaves no category out. */
function firstOfEach(entries: Entry[]): Entry[] {
  const seen = new Map<string, number>();
  const ranked = entries.map((entry) => {
    const rank = seen.get(entry.category) ?? 0;
    seen.set(entry.category, rank + 1);
    return { entry, rank };
  });
  const kept = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_FIXES));
  return ranked.filter((one) => kept.has(one)).map(({ entry }) => entry);
}

/** A scope that is written from nothing, as after an audit, has to cover the calls that were allowed too. */
function needsOfAllowed(matcher: Matcher, allowed: Call[]): CallFixes[] {
  const implied = matcher.scope.generic ? [] : [entryOf('read')];
  const fromNothing = matcher.under({ ...matcher.scope, approve: implied });
  return allowed.map((call) => fromNothing.rule(call)).filter(({ standing }) => standing === 'unlisted');
}

/** Leaves out each deny entry that would refuse a call that was allowed. */
function harmless(denials: Entry[], matcher: Matcher, allowed: Call[]): Entry[] {
  const { scope } = matcher;
  // In an audit, an allowed call may be unlisted. It must not become a denied one either.
  const before = allowed.map((call) => ({ call, was: matcher.rule(call).standing }));
  const losesNothing = (added: Entry[]): boolean => {
    const stricter = matcher.under({ ...scope, deny: [...scope.deny, ...added] });
    return before.every(({ call, was }) => {
      const { standing, entry } = stricter.rule(call);
      // That entry only names what is refused anyway.
      return standing === was || (was === 'unlisted' && entry?.pattern === UNCLEAR);
    });
  };
  return losesNothing(denials) ? denials : denials.filter((denial) => losesNothing([denial]));
}

/** What to add to the scope so that none of a run's unlisted calls fails the next. `allowed` are its other calls. */
export function suggest(matcher: Matcher, unlisted: CallFixes[], allowed: Call[], hasMoreAllowed = false): Additions {
  const { scope } = matcher;
  const needed = unlisted.flatMap(({ fixes }) => fixes);
  const denials = uniqueEntries(unlisted.flatMap(({ denyFix }) => denyFix ?? []));
  const isFromNothing = needed.length > 0 && scope.approve.length === 0;
  const alsoNeeded = isFromNothing ? needsOfAllowed(matcher, allowed.slice(0, MAX_FITTED)) : [];
  const leavesCallsOut = isFromNothing && (hasMoreAllowed || allowed.length > MAX_FITTED);
  const approvals = fewestEntries([...needed, ...alsoNeeded.flatMap(({ fixes }) => fixes)]);
  const approve = firstOfEach(approvals);
  const widened = (): Matcher => matcher.under({ ...scope, approve: [...scope.approve, ...approve] });
  return {
    approve,
    deny: denials.length > 0 ? harmless(firstOfEach(denials), widened(), allowed) : [],
    omitsFixes: Math.max(approvals.length, denials.length) > MAX_FIXES || leavesCallsOut,
    uncoveredCalls: alsoNeeded.filter(({ fixes }) => fixes.length === 0).length,
  };
}
