import { capitalised, cut, oneLine, plural } from '../base/text.js';
import { decide, fixesOf } from './decision.js';
import type { CallKind, FindingKind } from './kinds.js';
import type { Finding } from './report.js';
import type { Row } from './row.js';
import { callsPhrase, commandPhrase, shownTarget } from './wording/calls.js';
import { type CallGroup, causeSentence, type RunFacts } from './wording/causes.js';
import { offeredDenial, remedyFor } from './wording/remedies.js';

const HEADINGS: Record<CallKind, string> = {
  'silent-denial': 'denied',
  'refused-despite-approval': 'refused despite approval',
  'ran-unapproved': 'allowed without approval',
  'declared-denial': 'denied on purpose',
};

/** The categories whose names make poor nouns. */
const NOUNS = new Map([
  ['shell-exec', 'Command'],
  ['mcp', 'MCP tool'],
  ['other', 'Tool'],
]);

export function finding(kind: FindingKind, title: string, message: string, category?: string): Finding {
  return { kind, count: 1, title: oneLine(title), message, category };
}

/** The pattern of a single fix describes every call of its group. Otherwise the first call stands for them. */
function subjectOf(row: Row, { matcher }: RunFacts): string {
  const { category, tool } = row.call;
  const [fix, secondFix] = fixesOf(row);
  const pattern = !secondFix && fix?.category === category ? fix.pattern : undefined;
  return pattern || shownTarget(row, matcher) || tool;
}

function titleOf({ kind, rows }: CallGroup, facts: RunFacts): string {
  const { category } = rows[0].call;
  const noun = NOUNS.get(category) ?? capitalised(category);
  const count = rows.length > 1 ? ` (${plural(rows.length, 'call')})` : '';
  return `${noun} ${HEADINGS[kind]}: ${cut(subjectOf(rows[0], facts), 80)}${count}`;
}

function whatHappened({ kind, rows: [row] }: CallGroup, calls: string, { agent, mode }: RunFacts): string {
  const wasAllowed = kind === 'ran-unapproved';
  if (row.sandbox && wasAllowed) return `${capitalised(commandPhrase(row))} was able to ${calls}.`;
  if (row.sandbox) return `The sandbox did not let ${commandPhrase(row)} ${calls}.`;
  if (wasAllowed) return `${agent.name} was able to ${calls}.`;
  const isForeseen = kind !== 'refused-despite-approval' && (mode === 'check' || mode === 'dry-run');
  return `${agent.name} ${isForeseen ? 'would not be' : 'was not'} allowed to ${calls}.`;
}

export function callFinding(group: CallGroup, facts: RunFacts): Finding {
  const { kind, rows } = group;
  const [first] = rows;
  const calls = callsPhrase(rows, facts.matcher);
  const cause = causeSentence(group, facts);
  const { advice, brief } = remedyFor(group, facts);
  const message = `${whatHappened(group, calls, facts)} ${cause} ${advice}`.trimEnd();
  const origin = first.sandbox ? `, from ${commandPhrase(first)}` : '';
  return {
    ...finding(kind, titleOf(group, facts), message, first.call.category),
    count: rows.length,
    fix: decide(first).fix,
    denyFix: offeredDenial(group, facts),
    cause,
    brief: { calls: `${capitalised(calls)}${origin}`, remedy: brief },
  };
}
