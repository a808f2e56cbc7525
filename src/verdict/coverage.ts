import { rulesFor, type Scope } from '../scope/grammar/scope.js';
import type { Matcher } from '../scope/rules/matcher.js';

/** How much of a category the scope approves. */
export type Coverage = 'approved' | 'approved-with-exceptions' | 'narrowed' | 'denied' | 'unlisted';

export function coverageOf({ scope, files }: Matcher, category: string): Coverage {
  const rules = rulesFor(scope, category);
  const isWhole = (rules.bareApproved && !rules.bareDenied) || (category === 'read' && files.readImplied);
  if (isWhole) return rules.denyPatterns.length > 0 ? 'approved-with-exceptions' : 'approved';
  if (rules.approvePatterns.length > 0) return 'narrowed';
  return rules.bareDenied ? 'denied' : 'unlisted';
}

/** An audit may leave approve-categories out. It then looks for denials alone. */
export function judgesAllowedCalls(scope: Scope): boolean {
  return scope.approve.length > 0;
}
