import { cut } from '../base/text.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { entryWarnings, searchWarnings, shownCheckoutRules, unusedEntries } from './account/entries.js';
import { changedFiles } from './account/files.js';
import type { Usage } from './account/usage.js';
import { coverageOf, judgesAllowedCalls } from './coverage.js';
import { type Decision, decide, denyFixOf, refuserOf } from './decision.js';
import { callFinding, finding } from './findings.js';
import { type CallKind, FINDING_KINDS, isFailingDenial, kindOf } from './kinds.js';
import type { Ending } from './observation.js';
import {
  type Finding,
  isFailing,
  type Report,
  type SandboxSummary,
  type Stop,
  type Suggestion,
  type Tally,
  type Verdict,
} from './report.js';
import { decidingAttempt, type Sightings } from './required/attempts.js';
import { requiredFinding } from './required/finding.js';
import type { Row } from './row.js';
import type { Rules } from './ruled-call.js';
import { suggestionFor } from './suggestion/suggestion.js';
import type { CallGroup, RunFacts } from './wording/causes.js';

/** A job's outputs may total 1 MB, counted as UTF-16. */
const MAX_RESULT_LENGTH = 200_000;

/** All that is known of a run. The agent's version and its result are not yet redacted. */
export interface Evidence extends Rules, Omit<RunFacts, 'suggestion'> {
  rows: readonly Row[];
  /** Canaries, and the calls given to `check`, are samples: no required call is expected among them. */
  calls: 'real' | 'samples';
  /** What the agent's shells recorded of the commands that match a required entry. */
  sightings?: Sightings;
  ending: Ending;
  stopped?: Stop;
  /** The agent's final message. */
  result?: string;
  usage?: Usage;
  lacksWebSearch?: boolean;
  sandbox?: SandboxSummary;
  /** The files of the workspace that the sandbox found changed, redacted. */
  comparedFiles?: string[];
}

/** What tells the findings of one kind and category apart: the fix or, where there is none, what their message says. */
function causeOf(kind: CallKind, { fix, scope, reason }: Decision): string | undefined {
  if (kind === 'declared-denial') return undefined;
  return fix ?? (kind === 'ran-unapproved' ? scope : reason);
}

/** Calls with the same key become one finding. */
function groupKeyOf(kind: CallKind, row: Row): string {
  const cause = causeOf(kind, decide(row));
  const denyFix = denyFixOf(row)?.text;
  const whyNotApprove = denyFix && kind === 'silent-denial' ? row.call.reason : undefined;
  return [kind, row.call.category, cause, denyFix, whyNotApprove, row.sandbox?.effect].join('\0');
}

function groupCalls({ rows, matcher }: Evidence): CallGroup[] {
  const groups = new Map<string, CallGroup>();
  for (const row of rows) {
    const kind = kindOf(row, judgesAllowedCalls(matcher.scope));
    if (!kind) continue;
    const key = groupKeyOf(kind, row);
    const group = groups.get(key);
    if (group) group.rows.push(row);
    else groups.set(key, { kind, rows: [row] });
  }
  return [...groups.values()];
}

function missingRequired(evidence: Evidence): Finding[] {
  const { matcher, calls, stopped, ending, rows, sightings } = evidence;
  // In a run that was cut short, or a log that is not whole, a missing call proves nothing.
  if (calls === 'samples' || stopped || ending.doubts.length > 0) return [];
  return matcher.scope.require.flatMap((required) =>
    requiredFinding(required, decidingAttempt(required, rows, sightings), evidence),
  );
}

/** A log that can omit denials is enough when a call has failed the run anyway, or a required call can vouch for it. */
function doubtsOf({ ending, matcher }: Evidence, callFindings: Finding[]): string[] {
  const hasOtherEvidence = matcher.scope.require.length > 0 || callFindings.some(isFailing);
  const doubts = new Set(ending.doubts);
  if (ending.mayOmitDenials && !hasOtherEvidence) doubts.add(ending.mayOmitDenials);
  if (ending.endedWithoutReply && !callFindings.some(isFailing)) doubts.add(ending.endedWithoutReply);
  return [...doubts];
}

function findingsOf(evidence: Evidence, groups: CallGroup[], suggestion: Suggestion): Finding[] {
  const { agent, ending } = evidence;
  const facts = { ...evidence, suggestion };
  const callFindings = groups.map((group) => callFinding(group, facts));
  const findings = [
    ...callFindings,
    ...missingRequired(evidence),
    ...ending.failures.map((failure) => finding('agent-failed', `${agent.name} failed`, failure)),
    ...doubtsOf(evidence, callFindings).map((doubt) => finding('inconclusive', 'The run cannot be judged', doubt)),
  ];
  return findings.sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));
}

function verdictOf(findings: Finding[]): Verdict {
  const failing = findings.filter(isFailing);
  if (failing.length === 0) return 'passed';
  return failing.every(({ kind }) => kind === 'inconclusive') ? 'inconclusive' : 'failed';
}

/** A run that was cut short might have gone on to use any entry. */
function showsAllCalls({ mode, calls, stopped, ending }: Evidence): boolean {
  const isWhole = !stopped && !ending.mayOmitDenials && ending.failures.length + ending.doubts.length === 0;
  return isWhole && calls === 'real' && mode !== 'dry-run';
}

function talliesOf(rows: readonly Row[], matcher: Matcher): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const row of rows) {
    const { category } = row.call;
    const tally = tallies.get(category) ?? { category, coverage: coverageOf(matcher, category), allowed: 0, denied: 0 };
    tally[refuserOf(row) ? 'denied' : 'allowed']++;
    tallies.set(category, tally);
  }
  return [...tallies.values()];
}

/** A workflow can put a secret in an entry. */
function redactedScope({ matcher, redact }: Rules): Report['scope'] {
  return {
    approve: matcher.approved.map(redact),
    deny: matcher.scope.deny.map(({ text }) => redact(text)),
    require: matcher.scope.require.map(({ text }) => redact(text)),
    implied: matcher.implied.map(redact),
  };
}

/** Turns the evidence into findings, and the findings into a verdict. */
export function judge(evidence: Evidence): Report {
  const { rows, matcher, redact, mode, stopped, result, sandbox } = evidence;
  const { id, name, version } = evidence.agent;
  const agent = { id, name, version: version && cut(redact(version), 50) };
  const groups = groupCalls(evidence);
  const firstRows = groups.map((group) => group.rows[0]);
  const suggestion = suggestionFor(firstRows, evidence);
  const findings = findingsOf({ ...evidence, agent }, groups, suggestion);
  return {
    verdict: verdictOf(findings),
    mode,
    agent,
    scope: redactedScope(evidence),
    judgesAllowedCalls: judgesAllowedCalls(matcher.scope),
    rows,
    failingDenials: rows.filter(isFailingDenial),
    tallies: talliesOf(rows, matcher),
    findings,
    suggestion,
    warnings: [...entryWarnings(evidence), ...(evidence.lacksWebSearch ? searchWarnings(evidence, name) : [])],
    checkoutRules: shownCheckoutRules(evidence),
    changedFiles: changedFiles(mode === 'dry-run' || mode === 'check' ? [] : rows, evidence.comparedFiles),
    unusedEntries: showsAllCalls(evidence) ? unusedEntries(rows, evidence, sandbox?.state === 'on') : undefined,
    sandbox,
    stopped,
    result: result && cut(redact(result), MAX_RESULT_LENGTH),
    usage: evidence.usage,
  };
}
