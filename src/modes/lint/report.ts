import type { Verdict } from '../../verdict/report.js';

/** In the order in which the findings of one line are listed. */
export const LINT_KINDS = [
  'invalid-scope',
  'blanket',
  'dead-rule',
  'prompt-denied',
  'over-ceiling',
  'widened',
  'wide-rule',
] as const;
export type LintKind = (typeof LINT_KINDS)[number];

/** Which step. `step` counts from 0, and `line` from 1. */
export interface StepPlace {
  file: string;
  job: string;
  step: number;
  line: number;
}

/** A step that runs an agent, and what the agent may do there. */
export interface LintedStep extends StepPlace {
  agent: string;
  approve: string[];
  deny: string[];
  /** Its commands run in our sandbox, or in the agent's own. */
  sandbox: boolean;
  /** What we could not resolve, and may allow more. */
  unknown: string[];
}

export interface LintFinding extends StepPlace {
  kind: LintKind;
  /** Sentences in which text of the workflow stands between backticks. */
  message: string;
  fix: string;
}

export interface FileError {
  file: string;
  message: string;
}

/** All its text is redacted and cut. */
export interface LintReport {
  verdict: Verdict;
  fileCount: number;
  steps: LintedStep[];
  findings: LintFinding[];
  /** The findings that a comment silences. */
  silenced: LintFinding[];
  errors: FileError[];
}

export function isFailing({ kind }: LintFinding): boolean {
  return kind !== 'widened' && kind !== 'wide-rule';
}

export function verdictOf(findings: LintFinding[], errors: FileError[]): Verdict {
  if (findings.some(isFailing)) return 'failed';
  return errors.length > 0 ? 'inconclusive' : 'passed';
}

/** `warn-only` forgives the findings, but not a file that could not be read. */
export function lintFails({ verdict, errors }: LintReport, warnOnly: boolean): boolean {
  return warnOnly ? errors.length > 0 : verdict !== 'passed';
}
