import { asSentence, inSentence, listOf, quote } from '../../base/text.js';
import type { Matcher } from '../../scope/rules/matcher.js';
import { coverageOf } from '../coverage.js';
import { decide, fixesOf } from '../decision.js';
import type { CallKind } from '../kinds.js';
import type { Mode, Report, Suggestion } from '../report.js';
import type { Row } from '../row.js';

/** Calls that share a kind, a category and a cause. They make one finding. */
export interface CallGroup {
  kind: CallKind;
  rows: [Row, ...Row[]];
}

/** What a finding says about the run. */
export interface RunFacts {
  mode: Mode;
  agent: Report['agent'];
  matcher: Matcher;
  suggestion: Suggestion;
  /** The version of the agent that our tests ran on. */
  testedVersion?: string;
}

const MAX_REASON = 400;
const PLAIN_WORD = /^(?:[A-Z]?[a-z]+(?:[-'][a-z]+)?|PowerShell|GitHub|MCP)$/;

/** What a command does besides running, by the category that this needs. */
const SIDE_EFFECTS: Record<string, string> = { read: 'reads a file', edit: 'writes a file', network: 'reaches a host' };

/** The sentence around it has a full stop of its own. */
function quoteReason(reason: string): string {
  return quote(reason.trimEnd().replace(/\.$/, ''), MAX_REASON);
}

/** The matcher's reasons are our prose around the agent's names and paths. Whatever is not a plain word is quoted. */
export function reasonPhrase(reason: string): string {
  const words = reason.split(/\s+/).filter(Boolean);
  const marked = words.map((word) => {
    const [, name = '', punctuation = ''] = /^(.+?)([,;:]?)$/s.exec(word) ?? [];
    return PLAIN_WORD.test(name) ? word : `${quote(name)}${punctuation}`;
  });
  return marked.join(' ');
}

export function reasonSentence(reason: string): string {
  return asSentence(reasonPhrase(reason));
}

function missingEntry({ call }: Row, matcher: Matcher): string {
  const category = quote(call.category);
  const coverage = coverageOf(matcher, call.category);
  if (coverage === 'unlisted') return `the scope has no ${category} entry`;
  const isPastBare = coverage !== 'narrowed' && (call.category === 'read' || call.category === 'edit');
  return isPastBare ? 'the path is outside the workspace' : `no ${category} entry matches it`;
}

function whyUnlisted(row: Row, matcher: Matcher): string {
  const { reason, action, category } = row.call;
  if (reason) return reasonSentence(reason);
  const sideEffect = action === 'shell' ? SIDE_EFFECTS[category] : undefined;
  const missing = missingEntry(row, matcher);
  return asSentence(sideEffect ? `it ${sideEffect}, and ${missing}` : missing);
}

/** Why the agent refused, where its log shows that. */
function refusersReason(row: Row): string | undefined {
  const { reason } = decide(row);
  return reason && reason !== row.call.reason ? quoteReason(reason) : undefined;
}

function silentDenial({ rows: [row] }: CallGroup, { mode, agent, matcher }: RunFacts): string {
  const reason = refusersReason(row);
  // An audit's scope played no part in the refusal.
  const isTheAgents = mode === 'audit' || (reason && fixesOf(row).length === 0);
  if (!isTheAgents) return whyUnlisted(row, matcher);
  return reason ? `${agent.name} refused: ${reason}.` : `${agent.name}'s own permissions did not allow it.`;
}

function refusedDespiteApproval({ rows: [row] }: CallGroup, { agent }: RunFacts): string {
  const { reason } = decide(row);
  if (row.sandbox) return reason ? reasonSentence(reason) : 'The sandbox never allows this.';
  const refusal = `The scope approves it, but ${inSentence(agent.name)} refused`;
  return reason ? `${refusal}: ${quoteReason(reason)}.` : `${refusal}, and gave no reason.`;
}

function deniedBy(rows: Row[]): string {
  const entries = [...new Set(rows.flatMap(({ call }) => call.entry ?? []))];
  return `the scope denies ${listOf(entries.map((entry) => quote(entry))) || 'it'}`;
}

function ranUnapproved({ rows }: CallGroup, { matcher }: RunFacts): string {
  const [row] = rows;
  const happened = row.sandbox ? 'The file was really changed' : 'It was not stopped';
  if (row.call.standing === 'denied') return `${happened}, though ${deniedBy(rows)}.`;
  if (row.call.standing === 'unlisted') return `${happened}, though ${missingEntry(row, matcher)}.`;
  return row.sandbox ? `${happened}, though no entry approves it.` : 'The guard was never asked about it.';
}

const CAUSES: Record<CallKind, (group: CallGroup, facts: RunFacts) => string> = {
  'silent-denial': silentDenial,
  'refused-despite-approval': refusedDespiteApproval,
  'ran-unapproved': ranUnapproved,
  'declared-denial': ({ rows }) => asSentence(deniedBy(rows)),
};

/** One sentence. Every group of calls has one. */
export function causeSentence(group: CallGroup, facts: RunFacts): string {
  return CAUSES[group.kind](group, facts);
}
