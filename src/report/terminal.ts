import { cut, oneLine } from '../base/text.js';
import type { Decision, Rehearsal, Report } from '../verdict/report.js';
import { consequence, fixLead, fixLine, headline, LIST_VERBS } from './wording.js';

const MAX_FINDINGS = 30;

/** Makes a line safe to print where a runner is listening: it can start no workflow command. */
export function logLine(line: string): string {
  return `${oneLine(line).replace(/^(\s*):(?=:)/, '$1: ')}\n`;
}

export function decisionLine({ outcome, scope, category, tool, target }: Decision): string {
  const word = outcome === 'allowed' ? 'allowed' : scope === 'denied' ? 'denied' : 'DENIED';
  return `${word.padEnd(8)} ${category.padEnd(10)} ${tool === target ? '' : `${tool} `}${cut(target, 120)}`.trimEnd();
}

function checkLines({ decisions }: Report): string[] {
  return decisions.map(({ scope, category, target, fix, reason }) => {
    const why = fix ? `needs ${fix}` : reason;
    return `${scope.padEnd(8)} ${category.padEnd(10)} ${target}${why ? `  (${why})` : ''}`;
  });
}

function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function rehearsalLines({ rows, entries }: Rehearsal, commandLine = ''): string[] {
  const hasTasks = rows.some(({ task }) => task !== undefined);
  const cells = rows.map(({ task = '', category, scope, observed }) => [cut(task, 60), category, scope, observed]);
  return [
    ...table([['Task', 'Category', 'Scope', 'Observed'], ...cells].map((row) => row.slice(hasTasks ? 0 : 1))),
    '',
    ...entries.flatMap(({ list, entry, meaning, warning }) => [
      `${entry}: ${LIST_VERBS[list].toLowerCase()} ${meaning}.`,
      ...(warning ? [`  Warning: ${warning}`] : []),
    ]),
    ...(commandLine ? ['', `Command line: ${commandLine}`] : []),
  ];
}

/** The report as plain lines. The action leaves the findings to its annotations. */
export function terminalLines(report: Report, withFindings = true): string[] {
  const { findings, rehearsal, mode } = report;
  const shown = withFindings && mode !== 'check' ? findings : [];
  const sections = [
    mode === 'check' ? checkLines(report) : [],
    [`${report.verdict.toUpperCase()}: ${headline(report)}. ${consequence(report)}`.trimEnd()],
    rehearsal ? rehearsalLines(rehearsal, report.commandLine) : [],
    ...shown.slice(0, MAX_FINDINGS).map(({ kind, title, message }) => [`[${kind}] ${title}`, `  ${message}`]),
    shown.length > MAX_FINDINGS ? [`${shown.length - MAX_FINDINGS} more findings are in the JSON report.`] : [],
    report.suggestedCategories ? [fixLead(report), `  ${fixLine(report)}`] : [],
  ];
  return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}
