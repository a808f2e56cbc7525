import type { Redact } from '../base/redact.js';
import { cut, MAX_TEXT } from '../base/text.js';
import { type Call, describeAction, targetOf } from '../scope/call.js';
import type { Matcher, Ruling } from '../scope/rules/matcher.js';
import type { Decision } from './report.js';

/** A decision, with what the judge needs beyond it. */
export interface Recorded {
  decision: Decision;
  /** The entries of `decision.fix`. */
  fixes?: string[];
  /** The required entries that the call matches. */
  meets?: string[];
  /** It failed before it could act. */
  invalid?: boolean;
  /** The guard decided it. */
  asked?: boolean;
  /** It ran although the guard was never asked. */
  unasked?: boolean;
  /** A hook or a fallback rule refused it, and the guard never heard of it. */
  unanswered?: boolean;
}

/** With no approve-categories nothing is approved, and no entry stopped the call, so it keeps its tool's own category. */
export function unscoped({ actions: [action] }: Call, ruling?: Ruling): Ruling {
  const category = action ? describeAction(action).category : 'other';
  const standing = ruling?.standing === 'denied' ? 'denied' : 'unlisted';
  return { standing, category, fixes: ruling?.fixes ?? [], meets: ruling?.meets ?? [], note: ruling?.note };
}

export function record(call: Call, ruling: Ruling, outcome: Decision['outcome'], redact: Redact): Recorded {
  const text = (raw: string, max?: number): string => cut(redact(raw), max);
  const raw = targetOf(call);
  const target = redact(raw);
  const decision: Decision = {
    tool: text(call.tool, 100),
    category: text(ruling.category, 100),
    target: cut(target),
    scope: ruling.standing,
    outcome,
  };
  const recorded: Recorded = { decision };
  if (ruling.note) decision.reason = text(ruling.note);
  if (ruling.meets.length > 0) recorded.meets = ruling.meets;
  // A fix respells odd characters as `?`, which could hide a secret from the redactor.
  const isClean = (fix: string): boolean =>
    fix.length <= MAX_TEXT && redact(fix) === fix && !fix.includes('***') && (target === raw || !fix.includes('?'));
  const fixes = ruling.fixes.map((fix) => fix.text);
  if (fixes.length > 0 && fixes.every(isClean)) {
    recorded.fixes = fixes;
    decision.fix = fixes.join(', ');
  }
  return recorded;
}

export function withoutFix(recorded: Recorded): void {
  recorded.fixes = undefined;
  recorded.decision.fix = undefined;
}

/** What the scope would do with a call, had it been made. */
export function foresee(matcher: Matcher, call: Call, redact: Redact): Recorded {
  const ruling = matcher.rule(call);
  return record(call, ruling, ruling.standing === 'approved' ? 'allowed' : 'denied', redact);
}
