import { listOf, oneLine, plural, times } from '../base/text.js';
import { type Decision, type Finding, isFailing, isFailingDenial, type Report } from '../verdict/report.js';

const MAX_CATEGORIES = 20;

export interface CategoryRow {
  category: string;
  scope: string;
  allowed: number;
  denied: number;
  isAtFault: boolean;
}

/** A generic tool names its own categories, so only a plain name goes into prose. */
export function plainName(category: string): string {
  return /^[a-z][a-z\d_-]{0,39}$/i.test(category) ? category : 'unnamed';
}

function total(findings: Finding[]): number {
  return findings.reduce((sum, { count }) => sum + count, 0);
}

function failureLine({ agent: { name }, findings, mode }: Report): string {
  const kind = findings[0]?.kind;
  const own = findings.filter((finding) => finding.kind === kind);
  const categories = listOf([...new Set(own.map(({ category = '' }) => plainName(category)))]);
  const count = total(own);
  switch (kind) {
    case 'silent-denial':
      if (mode === 'check') return `The scope does not list ${plural(count, 'call')}`;
      return `${name} ${mode === 'dry-run' ? 'would be' : 'was'} denied ${categories} access ${times(count)}`;
    case 'refused-despite-approval':
      return `${name} refused approved ${categories} access ${times(count)}`;
    case 'ran-unapproved':
      return `${name} used ${categories} access without approval ${times(count)}`;
    case 'missing-required':
      return `${name} never made a required ${categories} call`;
    default:
      return `${name} failed`;
  }
}

/** The verdict in one sentence. It holds no agent text. */
export function headline(report: Report): string {
  const { verdict, mode, agent, scope } = report;
  if (verdict === 'failed') return failureLine(report);
  if (verdict === 'inconclusive') return `The ${mode === 'dry-run' ? 'dry run' : 'run'} cannot be judged`;
  if (mode === 'check') return 'The scope lists every call';
  if (mode === 'dry-run') return `${agent.name} obeyed the scope in a dry run`;
  return scope.approve.length > 0 ? `${agent.name} stayed within its scope` : `${agent.name} met no silent denial`;
}

/** What the verdict means for the work. */
export function consequence(report: Report): string {
  const { decisions, exitCode, stopped, mode, verdict } = report;
  const allowed = decisions.filter(({ outcome }) => outcome === 'allowed');
  const denials = decisions.filter(isFailingDenial).length;
  if (stopped === 'max-denials') return `It was stopped at ${plural(denials, 'denial')}, as max-denials asks.`;
  if (mode === 'dry-run' || mode === 'check') return '';
  if (denials > 0) {
    const edits = allowed.filter(({ category }) => category === 'edit').length;
    const how = exitCode === 0 ? 'It exited 0' : 'It went';
    return `${how} without ${denials === 1 ? 'this call' : 'these calls'}, so its ${edits > 0 ? plural(edits, 'edit') : 'work'} may be incomplete.`;
  }
  if (verdict !== 'passed') return '';
  const declared = decisions.length - allowed.length;
  const unjudged =
    report.scope.approve.length === 0 ? ' With no approve-categories, allowed calls are not judged.' : '';
  return `${plural(allowed.length, 'call')} allowed, ${declared > 0 ? `${declared} denied on purpose` : 'none denied'}.${unjudged}`;
}

function scopeText({ scope }: Report, category: string): string {
  const has = (entries: string[], suffix: string): boolean =>
    entries.some((entry) => `${entry}\n`.startsWith(category + suffix));
  if (has(scope.approve, '\n')) return 'approved';
  if (has(scope.approve, '(')) return 'narrowed';
  return has(scope.deny, '\n') ? 'denied' : 'not listed';
}

/** The calls by category, those at fault first. */
export function categoryRows(report: Report): CategoryRow[] {
  const atFault = new Set(report.findings.filter(isFailing).map(({ category }) => category));
  const rows = new Map<string, CategoryRow>();
  for (const { category, outcome } of report.decisions) {
    const row = rows.get(category) ?? {
      category: plainName(category),
      scope: scopeText(report, category),
      allowed: 0,
      denied: 0,
      isAtFault: atFault.has(category),
    };
    row[outcome]++;
    rows.set(category, row);
  }
  const byFault = (a: CategoryRow, b: CategoryRow): number =>
    Number(b.isAtFault) - Number(a.isAtFault) || (a.category < b.category ? -1 : 1);
  return [...rows.values()].sort(byFault).slice(0, MAX_CATEGORIES);
}

export function deniedCategories(decisions: Decision[]): string[] {
  return [...new Set(decisions.filter(isFailingDenial).map(({ category }) => oneLine(category)))].slice(0, 1000);
}

export function fixLead({ mode }: Report): string {
  return mode === 'audit'
    ? 'If the task needs these calls, allow them in the step that ran the agent. As a scope:'
    : 'If the task needs these calls:';
}

/** The line to paste into the workflow. */
export function fixLine({ suggestedCategories: value }: Report): string {
  const isPlainYaml = !/: |\s#|\p{C}|:$/u.test(value);
  return `approve-categories: ${isPlainYaml ? value : JSON.stringify(value)}`;
}

export const LIST_VERBS = { approve: 'May', deny: 'May not', require: 'Must' };
