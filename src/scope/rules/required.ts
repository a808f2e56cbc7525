import { InputError } from '../../base/input-error.js';
import { normalName } from '../grammar/category.js';
import type { Entry } from '../grammar/entry.js';
import { canGrant } from '../grammar/scope.js';
import { exampleOf } from '../grammar/typed-call.js';
import type { Matcher } from './matcher.js';

function canBeMet({ scope, files, rule }: Matcher, required: Entry): boolean {
  if (required.pattern === undefined) {
    return canGrant(scope, required.category) || (required.category === 'read' && files.readImplied);
  }
  if (rule(exampleOf(required)).standing === 'approved') return true;
  return scope.approve
    .filter(({ category, pattern }) => pattern !== undefined && normalName(category) === required.category)
    .map((entry) => rule(exampleOf(entry)))
    .some(({ standing, matches }) => standing === 'approved' && matches.some(({ entry }) => entry === required.text));
}

/** A required entry that nothing approves would fail every run. */
export function checkRequired(matcher: Matcher): void {
  const problems = matcher.scope.require
    .filter((entry) => !canBeMet(matcher, entry))
    .map(({ text }) => ({
      input: 'require-categories',
      message: `nothing approves "${text}". Add it to approve-categories too.`,
    }));
  if (problems.length > 0) throw new InputError(...problems);
}
