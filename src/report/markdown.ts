import { cut, oneLine, quote } from '../base/text.js';
import { type Finding, isFailing, type Rehearsal, type Report } from '../verdict/report.js';
import { categoryRows, consequence, fixLead, fixLine, headline, LIST_VERBS } from './wording.js';

const MAX_FINDINGS = 50;
const MAX_ROWS = 50;

export interface MarkdownOptions {
  /** Detail is dropped to stay under this many bytes. The verdict and the fix never are. */
  budget: number;
  /** Where our docs are, with a final slash. */
  docsUrl?: string;
  /** The step passes all the same. */
  isWarning?: boolean;
}

function row(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

/** A pipe would end a table cell even inside a code span, and a backslash before it would undo our escape. */
function codeCell(text: string): string {
  return quote(text).replaceAll('\\|', '\\ |');
}

function fenced(language: string, text: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return `${fence}${language}\n${oneLine(text)}\n${fence}`;
}

function categoryTable(report: Report): string[] {
  const rows = categoryRows(report).map(({ category, scope, allowed, denied, isAtFault }) => {
    const bold = (text: string, when = true): string => (isAtFault && when ? `**${text}**` : text);
    return row([bold(category), bold(scope), `${allowed}`, bold(`${denied}`, denied > 0)]);
  });
  return rows.length > 0
    ? [['| Category | Scope | Allowed | Denied |', '| --- | --- | --: | --: |', ...rows].join('\n')]
    : [];
}

function rehearsalTable({ rows }: Rehearsal): string {
  const skip = rows.some(({ task }) => task !== undefined) ? 0 : 1;
  const cells = rows
    .slice(0, MAX_ROWS)
    .map(({ task = '', category, scope, observed }) => [codeCell(task), codeCell(category), scope, observed]);
  return [['Task', 'Category', 'Scope', 'Observed'], ['---', '---', '---', '---'], ...cells]
    .map((line) => row(line.slice(skip)))
    .join('\n');
}

function rehearsalDetail({ entries }: Rehearsal, commandLine: string | undefined): string[] {
  const items = entries.map(
    ({ list, entry, meaning, warning }) =>
      `- ${quote(entry)}: ${LIST_VERBS[list].toLowerCase()} ${meaning}.${warning ? ` ⚠️ ${warning}` : ''}`,
  );
  return [
    `**Your entries**\n\n${items.join('\n')}`,
    ...(commandLine ? [`**Command line**\n\n${fenced('text', commandLine)}`] : []),
  ];
}

function findingItem(finding: Finding, docsUrl: string | undefined): string {
  const { kind, count, message } = finding;
  const label = docsUrl ? `[${kind}](${docsUrl}docs/findings.md#${kind})` : kind;
  const text = docsUrl ? message.replace(/ See docs\/\S+$/, '') : message;
  return `- ${isFailing(finding) ? `**${label}**` : label}${count > 1 ? ` (${count} calls)` : ''}: ${text}`;
}

/** The job summary, and the comment. Agent text appears only in code spans. */
export function markdown(report: Report, { budget, docsUrl, isWarning }: MarkdownOptions): string {
  const { verdict, findings, rehearsal } = report;
  const icon = verdict === 'passed' ? '✅' : verdict === 'failed' && !isWarning ? '❌' : '⚠️';
  const lead = [consequence(report), isWarning ? 'The step passes, since warn-only is set.' : '']
    .filter(Boolean)
    .join(' ');
  const head = [
    `### ${icon} ${headline(report)}`,
    ...(lead ? [lead] : []),
    ...(rehearsal ? [rehearsalTable(rehearsal)] : categoryTable(report)),
  ];
  const fix = report.suggestedCategories ? [fixLead(report), fenced('yaml', cut(fixLine(report), budget / 5))] : [];

  let room = budget - Buffer.byteLength([...head, ...fix].join('\n\n')) - 200;
  const fits = (text: string): boolean => {
    room -= Buffer.byteLength(text) + 2;
    return room >= 0;
  };
  const items = findings
    .slice(0, MAX_FINDINGS)
    .map((finding) => findingItem(finding, docsUrl))
    .filter(fits);
  if (items.length < findings.length)
    items.push(`- ${findings.length - items.length} more findings are in the JSON report.`);
  const detail = rehearsal ? rehearsalDetail(rehearsal, report.commandLine).filter(fits) : [];
  return `${[...head, ...(items.length > 0 ? [items.join('\n')] : []), ...fix, ...detail].join('\n\n')}\n`;
}

/** The summary when there is no report. */
export function problemsMarkdown(problems: string[]): string {
  return `### ❌ scopegate could not run\n\n${problems
    .slice(0, MAX_FINDINGS)
    .map((problem) => fenced('text', problem))
    .join('\n\n')}\n`;
}
