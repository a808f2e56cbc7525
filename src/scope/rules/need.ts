import { type Entry, entryOf } from '../grammar/entry.js';
import type { CategoryRules } from '../grammar/scope.js';

export type Standing = 'approved' | 'denied' | 'unlisted';

/** One permission that a call needs, with what the scope says of it. A shell line can have many. */
export interface Need {
  /** Empty for a command that needs no `shell-exec` of its own. */
  category: string;
  standing: Standing;
  /** The entry that approves or denies it. */
  entry?: Entry;
  /** The narrowest entry that would approve it, where one is safe to offer. */
  fix?: Entry;
  /** Why it is refused, where the entries alone do not show that. */
  note?: string;
  /** The required entries that it matches. */
  meets?: string[];
}

export interface Subject {
  matches(pattern: string, list: 'approve' | 'deny'): boolean;
  /** False where the bare category does not reach, such as a path outside the workspace. */
  withinBare?: boolean;
  fix(): Entry | undefined;
}

/** The order of precedence, for every category: deny pattern, approve pattern, bare category. */
export function weigh(rules: CategoryRules, subject: Subject): Need {
  const { category } = rules;
  const meets = rules.required
    .filter(({ pattern }) => pattern === undefined || subject.matches(pattern, 'approve'))
    .map((entry) => entry.text);
  const decidedBy = (standing: Standing, pattern?: string): Need => ({
    category,
    standing,
    entry: entryOf(category, pattern),
    meets,
  });
  const denying = rules.denyPatterns.find((pattern) => subject.matches(pattern, 'deny'));
  if (denying !== undefined) return decidedBy('denied', denying);
  const approving = rules.approvePatterns.find((pattern) => subject.matches(pattern, 'approve'));
  if (approving !== undefined) return decidedBy('approved', approving);
  if (rules.bareDenied) return decidedBy('denied');
  if (rules.bareApproved && subject.withinBare !== false) return decidedBy('approved');
  return { category, standing: 'unlisted', fix: subject.fix(), meets };
}

/** Refused, with no fix to offer. Nothing else that the call needs can then make it run. */
export function isBeyondFixing({ standing, fix }: Need): boolean {
  return standing !== 'approved' && !fix;
}

export function refused(category: string, note: string): Need {
  return { category, standing: 'unlisted', note };
}

/** A target that we cannot know could be any target, so it takes the bare category with no deny pattern in it. */
export function weighUnknown(rules: CategoryRules, note?: string, fix?: Entry): Need {
  const need = weigh(rules, { matches: () => false, fix: () => fix });
  if (need.standing !== 'denied' && rules.denyPatterns.length > 0) {
    return refused(rules.category, `${note ?? 'the target is not known'}, so a deny pattern could apply`);
  }
  return need.standing === 'approved' ? need : { ...need, note };
}

/** Keeps what a deny pattern or an outright refusal says, for a call that something else already approves. */
export function denialsOnly(rules: CategoryRules): CategoryRules {
  return { ...rules, bareApproved: true, bareDenied: false };
}
