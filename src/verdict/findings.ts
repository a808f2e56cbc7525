import { cut, inSentence, listOf, oneLine, plural, quote } from '../base/text.js';
import { type Decision, decide, fixesOf } from './decision.js';
import type { CallKind, FindingKind } from './kinds.js';
import type { Finding, Mode, Report } from './report.js';
import type { Row } from './row.js';

/** Calls that share a kind, a category and a cause. They make one finding. */
export interface CallGroup {
  kind: CallKind;
  rows: [Row, ...Row[]];
}

/** What a finding says about the run. */
export interface RunFacts {
  mode: Mode;
  agent: Report['agent'];
  /** The version of the agent that our tests ran on. */
  testedVersion?: string;
}

/** One that is empty or absent is left out. */
type Sentences = (string | undefined)[];

const MAX_QUOTED_FIX = 4000;

export function finding(kind: FindingKind, title: string, message: string, category?: string): Finding {
  return { kind, count: 1, title: oneLine(title), message, category };
}

/** Names the first three distinct calls, and counts the rest. */
function callsText(rows: Row[]): string {
  const distinct = new Map(rows.map(({ call }) => [`${call.tool}\0${call.target}`, call]));
  const shown = [...distinct.values()].slice(0, 3);
  const names = shown.map(({ tool, target }, at) => {
    if (rows[0]?.sandbox) return quote(target);
    if (tool === shown[at - 1]?.tool) return quote(target);
    return target && target !== tool ? `${quote(tool)} of ${quote(target)}` : quote(tool);
  });
  return listOf(names, distinct.size);
}

function causeSentence({ reason }: Decision): string | undefined {
  return reason && `Cause: ${quote(reason, 400)}.`;
}

function versionSentence({ agent, testedVersion }: RunFacts): string | undefined {
  if (!testedVersion) return undefined;
  const found = agent.version ? `This is ${agent.name} ${quote(agent.version)}; ` : '';
  return `${found}scopegate was tested with ${testedVersion}.`;
}

/** Says who it was, for what happened inside an approved command. */
function commandText({ program, during }: Decision): string {
  const who = program ? quote(program) : 'a command';
  return during ? `${who}, in ${quote(during)},` : who;
}

function sandboxBlock(calls: string, first: Decision): string {
  const what = { network: 'connecting to', edit: 'writing', read: 'reading' }[first.category] ?? 'running';
  return `The sandbox kept ${commandText(first)} from ${what} ${calls}`;
}

function silentDenial(calls: string, first: Decision, { agent, mode }: RunFacts): Sentences {
  const denial =
    first.refusedBy === 'sandbox' ? `${sandboxBlock(calls, first)}.` : `${agent.name} was denied ${calls}.`;
  if (!first.fix) {
    const advice = 'No entry is offered for this. If the task does not need it, list it in deny-categories.';
    return [denial, causeSentence(first), advice];
  }
  const fix = quote(first.fix, MAX_QUOTED_FIX);
  // The scope of an audit grants nothing.
  const remedy =
    mode === 'audit'
      ? `allow it in the step that ran the agent; as an entry it is ${fix}`
      : `add ${fix} to approve-categories`;
  return [denial, `If the task needs this, ${remedy}. If not, list it in deny-categories.`];
}

function refusedDespiteApproval(calls: string, first: Decision, facts: RunFacts): Sentences {
  if (first.refusedBy === 'sandbox') {
    const advice =
      'If the task needs this, do it in another step, or set sandbox: false. If not, list it in deny-categories.';
    return [`${sandboxBlock(calls, first)}, and a wider scope will not help.`, causeSentence(first), advice];
  }
  return [
    `The scope approves ${calls}, but ${inSentence(facts.agent.name)} refused it, so a wider scope will not help.`,
    facts.mode === 'audit' ? 'Check the permissions of the step that ran it.' : undefined,
    causeSentence(first),
    versionSentence(facts),
  ];
}

function ranUnapproved(calls: string, { scope, fix }: Decision, { agent }: RunFacts): Sentences {
  const why = {
    denied: 'deny-categories lists',
    unlisted: 'the scope does not approve',
    approved: 'the guard was never asked about',
  };
  return [
    `${agent.name} ran ${calls}, which ${why[scope]}.`,
    fix && `If that is intended, add ${quote(fix, MAX_QUOTED_FIX)} to approve-categories.`,
  ];
}

function changedUnapproved(calls: string, first: Decision): Sentences {
  const why = first.scope === 'denied' ? 'deny-categories lists' : 'edit does not cover';
  return [
    `The sandbox found that ${commandText(first)} changed ${calls}, which ${why}. The change is still there.`,
    first.fix &&
      `If that is intended, add ${quote(first.fix, MAX_QUOTED_FIX)} to approve-categories, or have git ignore the file.`,
  ];
}

function declaredDenial(calls: string, first: Decision, { agent }: RunFacts): Sentences {
  if (first.refusedBy === 'sandbox') return [`${sandboxBlock(calls, first)}, as deny-categories asks.`];
  return [`${agent.name} was denied ${calls}, as deny-categories asks.`];
}

const WORDING: Record<CallKind, { heading: string; sentences: typeof silentDenial }> = {
  'silent-denial': { heading: 'denied', sentences: silentDenial },
  'refused-despite-approval': { heading: 'refused despite approval', sentences: refusedDespiteApproval },
  'ran-unapproved': { heading: 'ran without approval', sentences: ranUnapproved },
  'declared-denial': { heading: 'denied on purpose', sentences: declaredDenial },
};

/** The pattern of a single fix describes every call of its group. Otherwise the first call stands for them. */
function subjectOf(row: Row): string {
  const { category, target, tool } = row.call;
  const [fix, secondFix] = fixesOf(row);
  const pattern = !secondFix && fix?.category === category ? fix.pattern : undefined;
  return pattern || target || tool;
}

function titleOf({ kind, rows }: CallGroup): string {
  const { category } = rows[0].call;
  const heading = `${category.charAt(0).toUpperCase()}${category.slice(1)} ${WORDING[kind].heading}`;
  const count = rows.length > 1 ? ` (${plural(rows.length, 'call')})` : '';
  return `${heading}: ${cut(subjectOf(rows[0]), 80)}${count}`;
}

export function callFinding(group: CallGroup, facts: RunFacts): Finding {
  const { kind, rows } = group;
  const first = decide(rows[0]);
  const sentences = rows[0].sandbox?.effect === 'changed' ? changedUnapproved : WORDING[kind].sentences;
  const message = sentences(callsText(rows), first, facts).filter(Boolean).join(' ');
  return { ...finding(kind, titleOf(group), message, first.category), count: rows.length, fix: first.fix };
}
