import { decide } from '../verdict/decision.js';
import type { DryRun, Finding, Report } from '../verdict/report.js';
import { entryWarningsOf } from './warnings.js';
import { COVERAGE_WORDS, messageWithLink } from './wording.js';

const DECISIONS_IN_A_PIECE = 1000;

/** The JSON parses to the same value, but holds nothing that a runner or a terminal would act on. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function dryRunFields({ rows, entries }: DryRun): object {
  return {
    rows: rows.map(({ task, category, coverage, observed }) => ({
      task,
      category,
      scope: COVERAGE_WORDS[coverage],
      observed,
    })),
    entries,
  };
}

function findingFields(finding: Finding): object {
  const { kind, count, title, category, fix, denyFix, cause } = finding;
  return { kind, count, title, message: messageWithLink(finding), category, fix, denyFix, cause };
}

/** Version 1 of the public format, but for its decisions. Fields may be added, and each keeps its name and meaning. */
function publicFields(report: Report): object {
  return {
    version: 1,
    verdict: report.verdict,
    mode: report.mode,
    agent: report.agent,
    scope: report.scope,
    findings: report.findings.map(findingFields),
    suggestedCategories: report.suggestion.approve.join(', '),
    suggestedDenyCategories: report.suggestion.deny.join(', '),
    suggestionCut: report.suggestion.omitsFixes || undefined,
    nativeFix: report.nativeFix,
    checkoutRules: report.checkoutRules,
    warnings: entryWarningsOf(report),
    filesChanged: report.changedFiles.paths,
    unusedEntries: report.unusedEntries,
    changedInstructions: report.changedInstructions,
    stopped: report.stopped,
    exitCode: report.exitCode,
    commandLine: report.commandLine,
    result: report.result,
    usage: report.usage,
    rehearsal: report.dryRun && dryRunFields(report.dryRun),
    sandbox: report.sandbox,
    transcriptFile: report.transcriptFile,
  };
}

/** The report as one line of JSON, in pieces, since its decisions can run to millions. */
export function* jsonPieces(report: Report): Generator<string> {
  const { rows } = report;
  const unclosed = inertJson(publicFields(report)).slice(0, -1);
  yield `${unclosed},"decisions":[`;
  for (let at = 0; at < rows.length; at += DECISIONS_IN_A_PIECE) {
    const decisions = rows.slice(at, at + DECISIONS_IN_A_PIECE).map(decide);
    const items = inertJson(decisions).slice(1, -1);
    yield at > 0 ? `,${items}` : items;
  }
  yield ']}\n';
}
