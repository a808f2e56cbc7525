import { isFreeOfSecrets } from '../../base/secrets/redact.js';
import type { Entry } from '../../scope/grammar/entry.js';
import { type CallFixes, suggest } from '../../scope/rules/suggestion.js';
import { denyFixOf, fixesOf } from '../decision.js';
import type { Suggestion } from '../report.js';
import type { Row } from '../row.js';
import type { Rules } from '../ruled-call.js';

function callFixesOf(row: Row): CallFixes {
  return { fixes: fixesOf(row), denyFix: denyFixOf(row) };
}

/** What to paste so that these calls no longer fail the step. */
export function suggestionFor(rows: Row[], { matcher, redact, sample }: Rules): Suggestion {
  const { approve, deny, ...gaps } = suggest(
    matcher,
    rows.map(callFixesOf),
    sample?.calls() ?? [],
    sample?.isPartial(),
  );

  function wholeList(listed: Entry[], added: Entry[]): string[] {
    // The entries for an audit's allowed calls have not been through the redactor yet.
    const clean = added.filter(({ text }) => isFreeOfSecrets(text, redact));
    return clean.length > 0 ? [...listed, ...clean].map(({ text }) => redact(text)) : [];
  }

  const { scope } = matcher;
  const ownDenials = scope.deny.filter(({ origin }) => !origin);
  return { approve: wholeList(scope.approve, approve), deny: wholeList(ownDenials, deny), ...gaps };
}
