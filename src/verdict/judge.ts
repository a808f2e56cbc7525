import type { Redact } from '../base/redact.js';
import { cut, inSentence, quote } from '../base/text.js';
import { MAX_FIXES, type Matcher } from '../scope/rules/matcher.js';
import type { Recorded } from './decision.js';
import { type AgentFacts, type CallKind, callFinding, finding } from './findings.js';
import type { Ending } from './observation.js';
import { FINDING_KINDS, type Finding, isFailing, type Report, type Stop, type Verdict } from './report.js';

export interface Evidence extends AgentFacts {
  matcher: Matcher;
  /** A workflow can put a secret in an entry. */
  redact: Redact;
  recorded: Recorded[];
  ending: Ending;
  stopped?: Stop;
  /** The calls are canaries: one that is denied as the scope intends is the expected result. */
  canaries?: boolean;
}

function kindOf({ decision, invalid, unasked }: Recorded, { matcher, canaries }: Evidence): CallKind | undefined {
  if (decision.outcome === 'allowed') {
    if (invalid || matcher.scope.approve.length === 0) return undefined;
    return decision.scope !== 'approved' || (canaries && unasked) ? 'ran-unapproved' : undefined;
  }
  if (decision.scope === 'approved') return 'refused-despite-approval';
  if (canaries) return undefined;
  return decision.scope === 'denied' ? 'declared-denial' : 'silent-denial';
}

function groupCalls(evidence: Evidence): { kind: CallKind; group: Recorded[] }[] {
  const groups = new Map<string, { kind: CallKind; group: Recorded[] }>();
  for (const one of evidence.recorded) {
    const kind = kindOf(one, evidence);
    if (!kind) continue;
    const { category, fix, reason, scope } = one.decision;
    const cause = kind === 'declared-denial' ? '' : (fix ?? (kind === 'ran-unapproved' ? scope : reason));
    const key = `${kind}\0${category}\0${cause}`;
    const found = groups.get(key) ?? { kind, group: [] };
    found.group.push(one);
    groups.set(key, found);
  }
  return [...groups.values()];
}

function missingRequired({ matcher, recorded, agent, redact }: Evidence): Finding[] {
  const ran = recorded.filter(({ decision, meets }) => meets && decision.outcome === 'allowed');
  return matcher.scope.require.flatMap(({ text, category }) => {
    const matching = ran.filter(({ meets }) => meets?.includes(text));
    if (matching.some(({ decision }) => !decision.failed)) return [];
    const why =
      matching.length > 0 ? 'every matching call ended in an error' : `${inSentence(agent.name)} made no matching call`;
    const sentence = `require-categories asks for ${quote(redact(text))}, but ${why}.`;
    return finding('missing-required', `Required call missing: ${cut(redact(text), 200)}`, [sentence], { category });
  });
}

function suggest({ matcher }: Evidence, groups: { group: Recorded[] }[]): string {
  const added = new Set<string>();
  for (const { group } of groups) {
    const fresh = group[0]?.fixes?.filter((fix) => !added.has(fix)) ?? [];
    if (added.size + fresh.length <= MAX_FIXES) for (const fix of fresh) added.add(fix);
  }
  return added.size > 0 ? [...matcher.scope.approve.map(({ text }) => text), ...added].join(', ') : '';
}

function verdictOf(findings: Finding[]): Verdict {
  if (findings.some((one) => isFailing(one) && one.kind !== 'inconclusive')) return 'failed';
  return findings.some(isFailing) ? 'inconclusive' : 'passed';
}

export function judge(evidence: Evidence): Report {
  const { matcher, ending, agent, mode, stopped, redact, canaries } = evidence;
  const groups = groupCalls(evidence);
  const calls = groups.map(({ kind, group }) => callFinding(kind, group, evidence));
  // In a run that was cut short, or a log that is not whole, a missing call proves nothing.
  const isWhole = !stopped && ending.doubts.length === 0 && mode !== 'check' && !canaries;
  const missing = isWhole ? missingRequired(evidence) : [];
  const needsEvidence = matcher.scope.require.length === 0 && !calls.some(isFailing);
  const doubts = ending.mayOmitDenials && needsEvidence ? [...ending.doubts, ending.mayOmitDenials] : ending.doubts;
  const findings = [
    ...calls,
    ...missing,
    ...ending.failures.map((failure) => finding('agent-failed', `${agent.name} failed`, [failure])),
    ...[...new Set(doubts)].map((doubt) => finding('inconclusive', 'The run cannot be judged', [doubt])),
  ].sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));
  const { deny, require } = matcher.scope;
  return {
    version: 1,
    verdict: verdictOf(findings),
    mode,
    agent,
    scope: {
      approve: matcher.approved.map(redact),
      deny: deny.map(({ text }) => redact(text)),
      require: require.map(({ text }) => redact(text)),
    },
    decisions: evidence.recorded.map(({ decision }) => decision),
    findings,
    suggestedCategories: redact(suggest(evidence, groups)),
    stopped,
  };
}
