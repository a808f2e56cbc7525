import { cut, listOf, oneLine, plural, quote } from '../base/text.js';
import { type Decision, decide } from '../verdict/decision.js';
import type { Finding, Report } from '../verdict/report.js';
import { checkoutRuleLines, nativePastes } from './native.js';
import { pasteNotes, pastesOf } from './paste.js';
import { sandboxLines } from './sandbox.js';
import { usageText } from './usage.js';
import { warningsOf } from './warnings.js';
import { consequence, dryRunCells, entryMeaning, headline, IMPLIED, messageWithLink } from './wording.js';

const MAX_FINDINGS = 30;

/** Lines that stand together. A blank line parts them from the next. */
type Section = string[];

/** Makes a line safe to print where a runner is listening: it can start no workflow command. */
export function logLine(line: string): string {
  return `${oneLine(line).replace(/^(\s*):(?=:)/, '$1: ')}\n`;
}

function checkLine({ scope, category, target, fix, reason }: Decision): string {
  const line = `${scope.padEnd(8)} ${category.padEnd(10)} ${target}`;
  const why = fix ? `needs ${fix}` : reason;
  return why ? `${line}  (${why})` : line;
}

function table(rows: string[][]): Section {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((row) => row.join('  ').trimEnd());
}

function dryRunSections({ dryRun, commandLine, scope }: Report): Section[] {
  if (!dryRun) return [];
  const cells = dryRunCells(dryRun, (text, column) => (column === 'task' ? cut(text, 60) : text));
  const own = dryRun.entries.map((explained) => `${explained.entry}: ${entryMeaning(explained)}`);
  const entries = [...own, ...scope.implied.map((entry) => `${entry}: ${IMPLIED}.`)];
  return [table(cells), entries, commandLine ? [`Command line: ${commandLine}`] : []];
}

function findingSections(findings: Finding[]): Section[] {
  const sections = findings
    .slice(0, MAX_FINDINGS)
    .map((finding) => [`[${finding.kind}] ${finding.title}`, `  ${messageWithLink(finding)}`]);
  const leftOut = findings.length - sections.length;
  return leftOut > 0 ? [...sections, [`The JSON report has ${plural(leftOut, 'more finding')}.`]] : sections;
}

function accountSection({ changedFiles, unusedEntries = [], usage }: Report): Section {
  const named = (items: string[]): string =>
    listOf(
      items.slice(0, 3).map((item) => quote(item)),
      items.length,
    );
  const facts = {
    'Files changed': named(changedFiles.paths),
    'Unused entries': named(unusedEntries),
    Usage: usageText(usage),
  };
  return Object.entries(facts).flatMap(([name, text]) => (text ? `${name}: ${text}` : []));
}

/** The report as plain lines. The action leaves the findings and the warnings to its annotations. */
export function terminalLines(report: Report, withFindings = true): string[] {
  const isCheck = report.mode === 'check';
  const sections: Section[] = [
    isCheck ? report.rows.map(decide).map(checkLine) : [],
    [`${report.verdict.toUpperCase()}: ${headline(report)}. ${consequence(report)}`.trimEnd()],
    sandboxLines(report),
    checkoutRuleLines(report),
    ...dryRunSections(report),
    ...findingSections(withFindings && !isCheck ? report.findings : []),
    withFindings ? warningsOf(report).map(({ message }) => `Warning: ${message}`) : [],
    accountSection(report),
    ...[...pastesOf(report), ...nativePastes(report)].map(({ lead, lines }) => [
      lead,
      ...lines.map((line) => `  ${line}`),
    ]),
    pasteNotes(report),
  ];
  return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}
