import type { Standing } from '../scope/rules/need.js';

export type Verdict = 'passed' | 'failed' | 'inconclusive';
export type Mode = 'run' | 'audit' | 'dry-run' | 'check';

export const FINDING_KINDS = [
  'silent-denial',
  'refused-despite-approval',
  'ran-unapproved',
  'missing-required',
  'agent-failed',
  'inconclusive',
  'declared-denial',
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** One tool call. Its text is redacted and cut. */
export interface Decision {
  tool: string;
  category: string;
  target: string;
  scope: Standing;
  outcome: 'allowed' | 'denied';
  reason?: string;
  /** It was allowed, and is known to have ended in an error. */
  failed?: true;
  /** The entries that would approve it, comma-separated. */
  fix?: string;
}

export interface Finding {
  kind: FindingKind;
  category?: string;
  count: number;
  /** One line of plain text. */
  title: string;
  /** Sentences in which all agent text stands between backticks, and holds none. */
  message: string;
  fix?: string;
}

/** What a dry run shows besides its canaries. */
export interface Rehearsal {
  rows: { task?: string; category: string; scope: string; observed: string }[];
  entries: { list: 'approve' | 'deny' | 'require'; entry: string; meaning: string; warning?: string }[];
}

/** Everything that a user sees is drawn from this. */
export interface Report {
  version: 1;
  verdict: Verdict;
  mode: Mode;
  agent: { id: string; name: string; version?: string };
  scope: { approve: string[]; deny: string[]; require: string[] };
  decisions: Decision[];
  findings: Finding[];
  /** The whole new value of `approve-categories`; empty when there is nothing to add. */
  suggestedCategories: string;
  exitCode?: number;
  /** Why scopegate ended the agent early. */
  stopped?: Stop;
  commandLine?: string;
  /** The agent's final message. */
  result?: string;
  transcriptFile?: string;
  rehearsal?: Rehearsal;
}

export type Stop = 'max-denials' | 'cancelled' | 'guard';

export function isFailing({ kind }: Finding): boolean {
  return kind !== 'declared-denial';
}

export function isFailingDenial({ outcome, scope }: Decision): boolean {
  return outcome === 'denied' && scope !== 'denied';
}

/** Whether the step fails. `warn-only` forgives what the scope caught, but not a run that we could not judge. */
export function failsStep(report: Report, warnOnly: boolean): boolean {
  if (!warnOnly) return report.verdict !== 'passed';
  return !!report.stopped || report.findings.some(({ kind }) => kind === 'agent-failed' || kind === 'inconclusive');
}
