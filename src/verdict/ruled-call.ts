import { isFreeOfSecrets, type Redact } from '../base/secrets/redact.js';
import { cut, MAX_TEXT } from '../base/text.js';
import { type Action, type Call, describeAction, targetOf } from '../scope/call.js';
import { pathOfCall } from '../scope/disk/paths.js';
import { type Entry, entryOf } from '../scope/grammar/entry.js';
import { shownPath } from '../scope/rules/files/path-fix.js';
import type { Matcher } from '../scope/rules/matcher.js';
import type { Match, Standing } from '../scope/rules/need.js';
import type { Ruling } from '../scope/rules/ruling.js';
import { judgesAllowedCalls } from './coverage.js';
import type { Observation } from './observation.js';
import { entryDenying } from './suggestion/denying.js';
import type { Sample } from './suggestion/sample.js';

const MAX_NAME = 100;

/**
 * How far a call has been ruled on. The ledger rules again by this, as the log tells more.
 *
 * - `ruled`: the matcher has seen the call.
 * - `deferred`: it has not, since nothing would come of that unless the call is refused. See `mayDefer`.
 * - `targetless`: the log has not named the call's target yet.
 */
export type Basis = 'ruled' | 'deferred' | 'targetless';

/** A call with the scope's ruling on it. Its text is redacted and cut, so it is small and safe to show. */
export interface RuledCall {
  basis: Basis;
  tool: string;
  target: string;
  /** What its first action is. A shell line can be stopped in any category. */
  action?: Action['kind'];
  category: string;
  standing: Standing;
  /** The entry that approves or denies it. */
  entry?: string;
  /** Why the scope refuses it, where the entries alone do not show that. */
  reason?: string;
  /** The entries that together would approve it. */
  fixes?: Entry[];
  /** The entry to deny it by, where approving it would be unwise. */
  denyFix?: Entry;
  /** The approved entries that it needs besides `entry`. */
  alsoUses?: string[];
  /** The files that an edit tool is to write, from the workspace where they lie in it. */
  edited?: string[];
  /** Its parts that match a required entry. These are not redacted, and no view shows them. */
  matches?: Match[];
}

/** What it takes to rule on a call and to show the result. */
export interface Rules {
  matcher: Matcher;
  redact: Redact;
  /** Gathers the allowed calls as they are ruled on. */
  sample?: Sample;
}

function isSafeToOffer({ text }: Entry, targetHasSecret: boolean, redact: Redact): boolean {
  // A fix respells odd characters as `?`, which could hide a secret from the redactor.
  if (targetHasSecret && text.includes('?')) return false;
  return text.length <= MAX_TEXT && isFreeOfSecrets(text, redact);
}

function editedFiles({ actions, cwd }: Call, { matcher: { files }, redact }: Rules): string[] {
  const { paths } = files;
  const located = (path: string): string => paths.normal(pathOfCall(paths, cwd, path));
  return actions.flatMap((action) =>
    action.kind === 'edit' ? cut(redact(shownPath(located(action.path), paths))) : [],
  );
}

function redacted(call: Call, ruling: Ruling, basis: Basis, rules: Rules): RuledCall {
  const { redact } = rules;
  const rawTarget = targetOf(call);
  const target = redact(rawTarget);
  const { entry, reason, fixes, denyFix, matches } = ruling;
  const offersFixes = fixes.length > 0 && fixes.every((fix) => isSafeToOffer(fix, target !== rawTarget, redact));
  const ruled: RuledCall = {
    basis,
    tool: cut(redact(call.tool), MAX_NAME),
    target: cut(target),
    action: call.actions[0]?.kind,
    category: cut(redact(ruling.category), MAX_NAME),
    standing: ruling.standing,
    entry: entry && cut(redact(entry.text)),
  };
  // Few calls have these, and an audit keeps every call.
  if (reason) ruled.reason = cut(redact(reason));
  if (offersFixes) ruled.fixes = fixes;
  if (denyFix && isSafeToOffer(denyFix, target !== rawTarget, redact)) ruled.denyFix = denyFix;
  if (matches.length > 0) ruled.matches = matches;
  if (ruled.action === 'edit') ruled.edited = editedFiles(call, rules);
  const others = ruling.uses?.filter(({ text }) => text !== entry?.text) ?? [];
  if (others.length > 0) ruled.alsoUses = others.map(({ text }) => cut(redact(text)));
  return ruled;
}

export function ruleOn(call: Call, rules: Rules): RuledCall {
  const ruling = rules.matcher.rule(call);
  if (ruling.standing === 'approved') rules.sample?.add(call);
  return redacted(call, ruling, 'ruled', rules);
}

/**
 * The ruling on a call once the sandbox has stopped its `program`, such as sudo. No entry would make that work, so none is
 * offered, and the call is not `unlisted`: unless the scope denies it, it was refused despite approval.
 */
export function needingPrivilege(call: RuledCall, program: string | undefined): RuledCall {
  const standing = call.standing === 'denied' ? 'denied' : 'approved';
  const reason = `${program} would act outside the sandbox`;
  return { ...call, category: 'shell-exec', standing, fixes: undefined, reason };
}

function ownCategoryOf({ actions: [action] }: Call): string {
  return action ? describeAction(action).category : 'other';
}

/** With nothing approved or required, only refusals are judged, and ruling on other calls would take most of the time. */
function mayDefer({ outcome, mayBeRefused }: Observation, { scope }: Matcher): boolean {
  return !judgesAllowedCalls(scope) && scope.require.length === 0 && outcome !== 'denied' && !mayBeRefused;
}

/** What can be said without the matcher: no entry approves the call. Whether one denies it is left open. */
function deferredRuling(call: Call): Ruling {
  return { standing: 'unlisted', category: ownCategoryOf(call), fixes: [], matches: [] };
}

/** With no approve-categories nothing is approved, and a call keeps its tool's own category. */
function rulingWithoutApprovals(call: Call, matcher: Matcher): Ruling {
  const category = ownCategoryOf(call);
  const ruling = matcher.rule(call);
  if (ruling.standing === 'denied') return { ...ruling, category };
  // A call such as `cd src` needs no entry, so the smallest scope is its fix.
  const fixes = ruling.standing === 'approved' ? [entryOf('read')] : ruling.fixes;
  return { ...ruling, category, standing: 'unlisted', entry: undefined, fixes };
}

/** Against someone else's rule only a deny entry helps. Where a fix names the call, that fix is the entry. */
function withDenyFix(ruling: Ruling, call: Call, matcher: Matcher): Ruling {
  const isNamed = ruling.fixes.some(({ category, pattern }) => category === ruling.category && pattern !== undefined);
  if (ruling.standing !== 'unlisted' || ruling.denyFix || isNamed) return ruling;
  return { ...ruling, denyFix: entryDenying(call, matcher) };
}

function basisOf(seen: Observation, matcher: Matcher): Basis {
  if (seen.targetDoubt === 'absent') return 'targetless';
  return mayDefer(seen, matcher) ? 'deferred' : 'ruled';
}

function rulingOn(call: Call, basis: Basis, matcher: Matcher): Ruling {
  if (basis === 'deferred') return deferredRuling(call);
  return judgesAllowedCalls(matcher.scope) ? matcher.rule(call) : rulingWithoutApprovals(call, matcher);
}

/** Rules on a call that only the log shows. */
export function ruleOnObserved(seen: Observation, rules: Rules): RuledCall {
  const { call, outcome, category } = seen;
  const { matcher } = rules;
  // A bookkeeping tool needs no entry, but it is a denial like any other when the agent refuses it.
  const isBookkeeping = call.actions.length === 0;
  const judged: Call = isBookkeeping ? { ...call, actions: [{ kind: 'other', name: call.tool }] } : call;
  const basis = basisOf(seen, matcher);
  const byScope = rulingOn(judged, basis, matcher);
  const ruling = seen.refusedByOtherRule ? withDenyFix(byScope, judged, matcher) : byScope;
  if (outcome === 'allowed' && !seen.mayBeRefused && !isBookkeeping) rules.sample?.add(call);
  // Approving such a tool would change nothing, so its entry is offered for the deny list.
  const offered = isBookkeeping && { fixes: [], denyFix: ruling.fixes[0] };
  return redacted(judged, { ...ruling, ...offered, category: category || ruling.category }, basis, rules);
}
