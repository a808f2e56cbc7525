import type { EntryWarning, ShownCheckoutRule } from './account/entries.js';
import type { ChangedFiles } from './account/files.js';
import type { Usage } from './account/usage.js';
import type { Coverage } from './coverage.js';
import type { FindingKind } from './kinds.js';
import type { Row } from './row.js';

/** `skipped` means that the scope was attached, and no agent started. */
export type Verdict = 'passed' | 'failed' | 'inconclusive' | 'skipped';
export type Mode = 'run' | 'attach' | 'audit' | 'dry-run' | 'check';
/** Why scopegate ended the agent early. `guard` means that the scope could no longer be enforced or checked. */
export type Stop = 'max-denials' | 'cancelled' | 'guard';

export interface Finding {
  kind: FindingKind;
  category?: string;
  count: number;
  /** One line of plain text. */
  title: string;
  /** Sentences in which all agent text stands between backticks, and holds none. Each view adds its link to the docs. */
  message: string;
  fix?: string;
  /** The entry for deny-categories, where approving would be unwise. */
  denyFix?: string;
  /** For a finding about calls: one sentence of its message. */
  cause?: string;
  /** For a finding about calls: the rest of its message, in the few words that fit a table. */
  brief?: { calls: string; remedy: string };
}

/** The whole new values of the two lists. One is empty when there is nothing to add to it. */
export interface Suggestion {
  approve: string[];
  deny: string[];
  /** Some fixes did not fit. */
  omitsFixes: boolean;
  /** In an audit with no scope: how many allowed calls `approve` leaves out, since no entry for them is safe. */
  uncoveredCalls: number;
}

/** The calls of one category, counted. */
export interface Tally {
  category: string;
  coverage: Coverage;
  allowed: number;
  denied: number;
}

/** What a dry run shows besides its findings. */
export interface DryRun {
  rows: { task?: string; category: string; coverage: Coverage; observed: string }[];
  entries: { list: 'approve' | 'deny' | 'require'; entry: string; meaning: string; warning?: string }[];
}

/** Whether a named agent's commands ran in our sandbox. */
export type SandboxSummary =
  | {
      state: 'on';
      /** Writes that worked inside and were not kept, and the first of the folders that they were in. */
      droppedWrites: number;
      droppedIn: string[];
      /** Files of credentials that commands found empty. */
      withheld: string[];
      /** It stopped a dry run's three canaries. */
      isProven?: boolean;
    }
  | { state: 'off' }
  | { state: 'unavailable'; cause: string };

/** A fix in the terms of the agent's own permission rules. */
export interface NativeFix {
  rules: string[];
  /** The rules as the flag or the variable that carries them. */
  setting: string;
  /** The entries for which the agent has no rule, or only one that would run anything. */
  untranslated: string[];
}

/** Everything that a user sees is drawn from this, the JSON report included. All its text is redacted. */
export interface Report {
  verdict: Verdict;
  mode: Mode;
  agent: { id: string; name: string; version?: string };
  /** `implied` has the entries that are approved though nobody wrote them. */
  scope: { approve: string[]; deny: string[]; require: string[]; implied: string[] };
  /** False for an audit with no approve-categories. */
  judgesAllowedCalls: boolean;
  /** One for each call. A view that lists decisions calls `decide` as it goes, so a long run is not held twice. */
  rows: readonly Row[];
  /** The rows that `isFailingDenial` counts. */
  failingDenials: Row[];
  tallies: Tally[];
  findings: Finding[];
  suggestion: Suggestion;
  warnings: EntryWarning[];
  changedFiles: ChangedFiles;
  /** Absent when the run cannot show them: it was cut short, or its calls were samples. */
  unusedEntries?: string[];
  /** The instruction files that the agent loaded, and that the pull request changes. */
  changedInstructions?: string[];
  /** In an audit: what to add to the agent's own rules. */
  nativeFix?: NativeFix;
  /** The deny rules in the checkout's own settings for the agent. */
  checkoutRules?: ShownCheckoutRule[];
  stopped?: Stop;
  exitCode?: number;
  commandLine?: string;
  /** The agent's final message. */
  result?: string;
  usage?: Usage;
  transcriptFile?: string;
  dryRun?: DryRun;
  sandbox?: SandboxSummary;
}

export function isFailing({ kind }: Finding): boolean {
  return kind !== 'declared-denial';
}

export function isGreen({ verdict }: Report): boolean {
  return verdict === 'passed' || verdict === 'skipped';
}

/** Whether the step fails. `warn-only` forgives what the scope caught, but not a run that we could not judge. */
export function failsStep(report: Report, warnOnly: boolean): boolean {
  if (!warnOnly) return !isGreen(report);
  return !!report.stopped || report.findings.some(({ kind }) => kind === 'agent-failed' || kind === 'inconclusive');
}
