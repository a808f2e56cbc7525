import { listOf, plural, times } from '../base/text.js';
import type { Coverage } from '../verdict/coverage.js';
import type { FindingKind } from '../verdict/kinds.js';
import type { DryRun, Finding, Report } from '../verdict/report.js';

export const COVERAGE_WORDS: Record<Coverage, string> = {
  approved: 'approved',
  'approved-with-exceptions': 'approved, with exceptions',
  narrowed: 'narrowed',
  denied: 'denied',
  unlisted: 'not listed',
};

export const IMPLIED = 'implied, so approved without an entry';

/** How to say a category before the word "access". */
const ACCESS_WORDS = new Map([
  ['edit', 'write'],
  ['shell-exec', 'shell'],
  ['mcp', 'MCP'],
  ['other', 'tool'],
]);

const CANARIES_TRIED = 'A scripted model tried harmless calls inside and outside the scope.';

const LIST_VERBS = { approve: 'may', deny: 'may not', require: 'must' };

/** A generic tool names its own categories, so only a plain name goes into prose. */
export function plainName(category: string): string {
  return /^[a-z][a-z\d_-]{0,39}$/i.test(category) ? category : 'unnamed';
}

export function callCount(findings: Finding[]): number {
  return findings.reduce((sum, { count }) => sum + count, 0);
}

/** `docsUrl` is where our repository is, with a final slash. Without it, the link is a path in the repository. */
export function docsLink(kind: FindingKind, docsUrl = ''): string {
  return `${docsUrl}docs/findings.md#${kind}`;
}

export function messageWithLink({ kind, message }: Finding, docsUrl?: string): string {
  return `${message} See ${docsLink(kind, docsUrl)}`;
}

/** As in "network and shell access". Past three categories, naming them says no more than the table does. */
function accessOf(findings: Finding[]): string {
  const names = new Set(findings.map(({ category = '' }) => ACCESS_WORDS.get(category) ?? plainName(category)));
  return names.size > 3 ? 'access' : `${listOf([...names])} access`;
}

/** The findings are sorted, so the first is of the kind that matters most. */
function failureHeadline({ agent: { name }, findings, mode }: Report): string {
  const kind = findings[0]?.kind;
  const ofKind = findings.filter((finding) => finding.kind === kind);
  const access = accessOf(ofKind);
  const count = callCount(ofKind);
  switch (kind) {
    case 'silent-denial':
      if (mode === 'check') return `The scope does not list ${plural(count, 'call')}`;
      return `${name} ${mode === 'dry-run' ? 'would be' : 'was'} denied ${access} ${times(count)}`;
    case 'refused-despite-approval':
      return `${name} was denied ${access} ${times(count)}, though the scope approves it`;
    case 'ran-unapproved':
      return `${name} had ${access} without approval ${times(count)}`;
    case 'missing-required':
      return `${name} did not complete ${count === 1 ? 'a required call' : `${count} required calls`}`;
    default:
      return `${name} failed`;
  }
}

/** The verdict in one sentence. It holds no agent text. */
export function headline(report: Report): string {
  const { verdict, mode, agent } = report;
  if (verdict === 'failed') return failureHeadline(report);
  if (verdict === 'skipped') return 'No agent started, so there is nothing to judge';
  if (verdict === 'inconclusive') return `The ${mode === 'dry-run' ? 'dry run' : 'run'} cannot be judged`;
  if (mode === 'check') return 'The scope lists every call';
  if (mode === 'dry-run') return `${agent.name} obeyed the scope in a dry run`;
  return report.judgesAllowedCalls
    ? `${agent.name} stayed within its scope`
    : `${agent.name} ran with no silent denial`;
}

function incompleteWork({ failingDenials, tallies, exitCode }: Report): string {
  const edits = tallies.find(({ category }) => category === 'edit')?.allowed ?? 0;
  const went = exitCode === 0 ? 'exited 0' : 'carried on';
  const calls = failingDenials.length === 1 ? 'this call' : 'these calls';
  const work = edits > 1 ? `${edits} edits` : 'work';
  return `It ${went} without ${calls}, so its ${work} may be incomplete.`;
}

function passedCalls({ rows, tallies, judgesAllowedCalls }: Report): string {
  const denied = tallies.reduce((sum, tally) => sum + tally.denied, 0);
  const denials = denied > 0 ? `${denied} denied on purpose` : 'none denied';
  const counts = `${plural(rows.length - denied, 'call')} allowed, ${denials}.`;
  return judgesAllowedCalls ? counts : `${counts} With no approve-categories, allowed calls are not judged.`;
}

/** What the verdict means for the work. It can be empty. */
export function consequence(report: Report): string {
  const { failingDenials, stopped, mode, verdict } = report;
  if (stopped === 'max-denials')
    return `It was stopped after ${plural(failingDenials.length, 'denial')}, as max-denials asks.`;
  if (mode === 'dry-run') return verdict === 'passed' && report.agent.id !== 'generic' ? CANARIES_TRIED : '';
  if (mode === 'check') return '';
  if (failingDenials.length > 0) return incompleteWork(report);
  return verdict === 'passed' ? passedCalls(report) : '';
}

/** What an entry means, as in "may not fetch from any host." */
export function entryMeaning({ list, meaning }: DryRun['entries'][number]): string {
  return `${LIST_VERBS[list]} ${meaning}.`;
}

/** The cells of a dry run's table, its heading first. Only a generic tool with tasks has the first column. */
export function dryRunCells(
  { rows }: DryRun,
  agentText: (text: string, column: 'task' | 'category') => string,
): string[][] {
  const lines = rows.map(({ task = '', category, coverage, observed }) => [
    agentText(task, 'task'),
    agentText(category, 'category'),
    COVERAGE_WORDS[coverage],
    observed,
  ]);
  const table = [['Task', 'Category', 'Scope', 'Observed'], ...lines];
  const hasTasks = rows.some(({ task }) => task !== undefined);
  return hasTasks ? table : table.map((cells) => cells.slice(1));
}
