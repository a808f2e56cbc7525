import { cut, oneLine, quote } from '../base/text.js';
import { type DryRun, type Finding, isFailing, type Report, type Tally } from '../verdict/report.js';
import { sandboxLines } from './sandbox.js';
import {
  COVERAGE_WORDS,
  consequence,
  docsLink,
  dryRunCells,
  entryMeaning,
  fixLead,
  fixLine,
  headline,
  messageWithLink,
  plainName,
} from './wording.js';

const MAX_FINDINGS = 50;
const MAX_CATEGORIES = 20;
const MAX_DRY_RUN_ROWS = 50;
/** Kept free for the line that counts the findings which did not fit. */
const SPARE_BYTES = 200;

export interface MarkdownOptions {
  /** Detail is dropped to stay under this many bytes. The verdict and the fix never are. */
  budget: number;
  /** Where our docs are, with a final slash. */
  docsUrl?: string;
  /** The step passes all the same. */
  isWarning?: boolean;
}

function table(rows: string[][]): string {
  return rows.map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`).join('\n');
}

/** A pipe would end a table cell even inside a code span, and a backslash before it would undo our escape. */
function codeCell(text: string): string {
  return quote(text).replaceAll('\\|', '\\ |');
}

function fenced(language: string, text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${oneLine(text)}\n${fence}`;
}

function tallyCells({ category, coverage, allowed, denied }: Tally, isAtFault: boolean): string[] {
  const stress = (text: string): string => (isAtFault ? `**${text}**` : text);
  const scope = COVERAGE_WORDS[coverage === 'approved-with-exceptions' ? 'approved' : coverage];
  return [stress(plainName(category)), stress(scope), `${allowed}`, denied > 0 ? stress(`${denied}`) : '0'];
}

/** The calls by category, those at fault first. */
function categoryTable({ tallies, findings }: Report): string {
  if (tallies.length === 0) return '';
  const atFault = new Set(findings.filter(isFailing).map(({ category }) => category));
  const isAtFault = ({ category }: Tally): boolean => atFault.has(category);
  const byName = (a: Tally, b: Tally): number => (plainName(a.category) < plainName(b.category) ? -1 : 1);
  const sorted = [...tallies].sort((a, b) => Number(isAtFault(b)) - Number(isAtFault(a)) || byName(a, b));
  return table([
    ['Category', 'Scope', 'Allowed', 'Denied'],
    ['---', '---', '--:', '--:'],
    ...sorted.slice(0, MAX_CATEGORIES).map((tally) => tallyCells(tally, isAtFault(tally))),
  ]);
}

function dryRunTable(dryRun: DryRun): string {
  const [heading = [], ...rows] = dryRunCells(dryRun, codeCell);
  return table([heading, heading.map(() => '---'), ...rows.slice(0, MAX_DRY_RUN_ROWS)]);
}

function dryRunDetail({ dryRun, commandLine }: Report): string[] {
  if (!dryRun) return [];
  const items = dryRun.entries.map((explained) => {
    const item = `- ${quote(explained.entry)}: ${entryMeaning(explained)}`;
    return explained.warning ? `${item} ⚠️ ${explained.warning}` : item;
  });
  const entries = `**Your entries**\n\n${items.join('\n')}`;
  return commandLine ? [entries, `**Command line**\n\n${fenced('text', commandLine)}`] : [entries];
}

function findingItem(finding: Finding, docsUrl: string | undefined): string {
  const { kind, count, message } = finding;
  const name = docsUrl ? `[${kind}](${docsLink(kind, docsUrl)})` : kind;
  const label = isFailing(finding) ? `**${name}**` : name;
  const calls = count > 1 ? ` (${count} calls)` : '';
  return `- ${label}${calls}: ${docsUrl ? message : messageWithLink(finding)}`;
}

function findingList({ findings }: Report, docsUrl: string | undefined, fits: (text: string) => boolean): string {
  const items = findings
    .slice(0, MAX_FINDINGS)
    .map((finding) => findingItem(finding, docsUrl))
    .filter(fits);
  const leftOut = findings.length - items.length;
  if (leftOut > 0) items.push(`- ${leftOut} more findings are in the JSON report.`);
  return items.join('\n');
}

function iconOf({ verdict }: Report, isWarning: boolean): string {
  if (verdict === 'passed') return '✅';
  return verdict === 'failed' && !isWarning ? '❌' : '⚠️';
}

function verdictBlocks(report: Report, isWarning: boolean): string[] {
  const forgiven = isWarning ? 'The step passes, since warn-only is set.' : '';
  return [
    `### ${iconOf(report, isWarning)} ${headline(report)}`,
    `${consequence(report)} ${forgiven}`.trim(),
    report.dryRun ? dryRunTable(report.dryRun) : categoryTable(report),
    ...sandboxLines(report),
  ];
}

/** Returns a test that takes each text out of the room. Once one text does not fit, no later one does. */
function createRoom(bytes: number): (text: string) => boolean {
  let left = bytes;
  return (text) => {
    left -= Buffer.byteLength(`${text}\n\n`);
    return left >= 0;
  };
}

function joinBlocks(blocks: string[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The job summary, and the comment. Agent text appears only in code spans. */
export function markdown(report: Report, { budget, docsUrl, isWarning = false }: MarkdownOptions): string {
  const verdict = verdictBlocks(report, isWarning);
  const fix = report.suggestedCategories ? [fixLead(report), fenced('yaml', cut(fixLine(report), budget / 5))] : [];
  const fits = createRoom(budget - SPARE_BYTES - Buffer.byteLength(joinBlocks([...verdict, ...fix])));
  const findings = findingList(report, docsUrl, fits);
  const detail = dryRunDetail(report).filter(fits);
  return joinBlocks([...verdict, findings, ...fix, ...detail]);
}

/** The summary when there is no report. */
export function problemsMarkdown(problems: string[]): string {
  const blocks = problems.slice(0, MAX_FINDINGS).map((problem) => fenced('text', problem));
  return joinBlocks(['### ❌ scopegate could not run', ...blocks]);
}
