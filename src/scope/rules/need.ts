import { type Entry, entryOf } from '../grammar/entry.js';
import type { CategoryRules } from '../grammar/scope.js';
import type { Proof } from '../shell/step.js';

export type Standing = 'approved' | 'denied' | 'unlisted';

/** What to paste for something unlisted: an entry for one of the two lists. */
export interface Fix {
  list: 'approve' | 'deny';
  entry: Entry;
}

/** One permission that a call needs, with what the scope says of it. A shell line can have many. */
export interface Need {
  /** A command that needs no `shell-exec` of its own has none. */
  category: string | undefined;
  standing: Standing;
  /** The entry that approves or denies it. */
  entry?: Entry;
  fix?: Fix;
  /** Why it is refused, where the entries alone do not show that. */
  reason?: string;
  /** The required entries that it matches. */
  meets?: Match[];
}

/** A command of a line, as far as it can be known again when it runs. */
export interface PlannedCommand {
  /** Its first words. Empty when its program has no plain name. */
  start: string[];
  /** It has no further words. */
  isWhole: boolean;
  /** It may run more than once. */
  isInLoop: boolean;
}

/** A command whose own exit status tells of a match: the matching command, or a `timeout` or `bash -c` around it. */
export interface Witness {
  command: PlannedCommand;
  proof: Proof;
}

/** One part of a call that matches a required entry. */
export interface Match {
  entry: string;
  /** What the call's own status proves of it. */
  proof: Proof;
  /** The innermost comes first. */
  witnesses: Witness[];
}

export interface Subject {
  matches(pattern: string, list: 'approve' | 'deny'): boolean;
  /** Something else approves it, so only a deny pattern can stop it. */
  isCovered?: boolean;
  /** The bare category does not reach it, as with a path outside the workspace. */
  isBeyondBare?: boolean;
  fix(): Fix | undefined;
}

export function approving(category: string, pattern?: string): Fix {
  return { list: 'approve', entry: entryOf(category, pattern) };
}

export function denying(category: string, pattern: string): Fix {
  return { list: 'deny', entry: entryOf(category, pattern) };
}

/** The order of precedence, for every category: deny pattern, approve pattern, bare category. */
export function weigh(rules: CategoryRules, subject: Subject): Need {
  const { category } = rules;
  const meets = rules.required
    .filter(({ pattern }) => pattern === undefined || subject.matches(pattern, 'approve'))
    // On its own, a need has the call's status. A shell line weakens that on the way out: see `witnessedBy`.
    .map(({ text }): Match => ({ entry: text, proof: 'status', witnesses: [] }));
  const decidedBy = (standing: Standing, pattern?: string): Need => ({
    category,
    standing,
    entry: rules.entryFor(pattern),
    meets,
  });

  const denyPattern = rules.denyPatterns.find((pattern) => subject.matches(pattern, 'deny'));
  if (denyPattern !== undefined) return decidedBy('denied', denyPattern);
  const approvePattern = rules.approvePatterns.find((pattern) => subject.matches(pattern, 'approve'));
  if (approvePattern !== undefined) return decidedBy('approved', approvePattern);
  // A category is in both lists only when the checkout denies what the workflow approves.
  if (rules.bareApproved && !rules.bareDenied && !subject.isBeyondBare) return decidedBy('approved');
  if (subject.isCovered) return { category, standing: 'approved', meets };
  if (rules.bareDenied) return decidedBy('denied');
  return { category, standing: 'unlisted', fix: subject.fix(), meets };
}

export function refused(category: string, reason: string): Need {
  return { category, standing: 'unlisted', reason };
}

/** Refused, and no entry that we would offer approves it. Nothing else that the call needs can then make it run. */
export function isBeyondApproval({ standing, fix }: Need): boolean {
  return standing !== 'approved' && fix?.list !== 'approve';
}

/** A target that we cannot know could be any target, so it takes the bare category with no deny pattern in it. */
export function weighUnknown(
  rules: CategoryRules,
  reason?: string,
  { fix, isCovered }: { fix?: Fix; isCovered?: boolean } = {},
): Need {
  const need = weigh(rules, { matches: () => false, isCovered, fix: () => fix });
  if (need.standing !== 'denied' && rules.denyPatterns.length > 0) {
    return refused(rules.category, `${reason ?? 'the target is not known'}, so a deny pattern could apply`);
  }
  return need.standing === 'approved' ? need : { ...need, reason };
}
