import { quote } from '../base/text.js';
import type { DryRun, Report } from '../verdict/report.js';
import { checkoutRuleLines, nativePastes } from './native.js';
import { type Paste, pasteNotes, pastesOf } from './paste.js';
import { sandboxLines } from './sandbox.js';
import { createRoom, fenced, joinBlocks, table } from './summary/blocks.js';
import { docsLine, findingBlocks } from './summary/findings.js';
import { detailBlocks } from './summary/folds.js';
import { instructionWarnings, scopeWarnings, type Warning } from './warnings.js';
import { consequence, dryRunCells, headline } from './wording.js';

const MAX_ITEMS = 50;
/** Kept free for the table's heading, and the line that counts the findings which did not fit. */
const SPARE_BYTES = 300;

export interface MarkdownOptions {
  /** Detail is dropped to stay under this many bytes. The verdict and the fix never are. */
  budget: number;
  /** Where our docs are, with a final slash. */
  docsUrl?: string;
  /** The step passes all the same. */
  isWarning?: boolean;
}

function dryRunTable(dryRun: DryRun): string {
  const [heading = [], ...rows] = dryRunCells(dryRun, (text) => quote(text));
  return table([heading, heading.map(() => '---'), ...rows.slice(0, MAX_ITEMS)]);
}

function iconOf({ verdict }: Report, isWarning: boolean): string {
  if (verdict === 'passed') return '✅';
  if (verdict === 'skipped') return '⏭️';
  return verdict === 'failed' && !isWarning ? '❌' : '⚠️';
}

function warningBlock({ message }: Warning): string {
  return `⚠️ ${message}`;
}

function verdictBlocks(report: Report, isWarning: boolean): string[] {
  const forgiven = isWarning ? 'The step passes, since warn-only is set.' : '';
  return [
    `### ${iconOf(report, isWarning)} ${headline(report)}`,
    `${consequence(report)} ${forgiven}`.trim(),
    ...instructionWarnings(report).map(warningBlock),
    report.dryRun ? dryRunTable(report.dryRun) : '',
  ];
}

/** Part of a value would be a different scope, so one that is too long is left to its output. */
function pasteBlock({ lead, lines, output }: Paste, maxBytes: number): string {
  const yaml = fenced('yaml', lines);
  const fits = Buffer.byteLength(yaml) <= maxBytes;
  return joinBlocks([lead, fits ? yaml : `It is too long to show here. The step's \`${output}\` output has it.`]);
}

/** The job summary, and the comment. Agent text appears only in code spans and fenced blocks. */
export function markdown(report: Report, { budget, docsUrl, isWarning = false }: MarkdownOptions): string {
  const verdict = verdictBlocks(report, isWarning);
  const fix = [
    ...pastesOf(report).map((paste) => pasteBlock(paste, budget / 4)),
    ...nativePastes(report).flatMap(({ lead, lines }) => [lead, fenced('text', lines)]),
    ...pasteNotes(report),
    docsLine(report.findings, docsUrl),
  ];
  const fits = createRoom(budget - SPARE_BYTES - Buffer.byteLength(joinBlocks([...verdict, ...fix])));
  const warnings = scopeWarnings(report).map(warningBlock);
  const notes = [...warnings.slice(0, MAX_ITEMS), ...sandboxLines(report), ...checkoutRuleLines(report)].filter(fits);
  const findings = findingBlocks(report.findings, fits);
  const detail = detailBlocks(report).filter(fits);
  return `${joinBlocks([...verdict, ...findings, ...fix, ...notes, ...detail])}\n`;
}

/** The summary when there is no report. */
export function problemsMarkdown(problems: string[]): string {
  const blocks = problems.slice(0, MAX_ITEMS).map((problem) => fenced('text', [problem]));
  return `${joinBlocks(['### ❌ scopegate could not run', ...blocks])}\n`;
}
