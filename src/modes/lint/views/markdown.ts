import { plural, quote } from '../../../base/text.js';
import { yamlLines } from '../../../report/paste.js';
import { createRoom, fenced, folded, joinBlocks, table, tableRow } from '../../../report/summary/blocks.js';
import { isFailing, type LintedStep, type LintFinding, type LintReport } from '../report.js';
import { agentName, fileAndLine, headline } from './wording.js';

/** Kept free for the heading, the table's head and the line that counts what did not fit. */
const SPARE_BYTES = 1000;
const TABLE_HEAD = table([
  ['Where', 'Finding', 'Why', 'Fix'],
  ['---', '---', '---', '---'],
]);

function findingRow(finding: LintFinding): string {
  const { kind, message, fix } = finding;
  return tableRow([quote(fileAndLine(finding)), isFailing(finding) ? `**${kind}**` : kind, message, fix]);
}

function stepBlock(step: LintedStep): string {
  const { approve, deny, unknown, sandbox } = step;
  const lists = [
    ...yamlLines('approve-categories', approve),
    ...(deny.length > 0 ? yamlLines('deny-categories', deny) : []),
  ];
  return joinBlocks([
    `${quote(fileAndLine(step))}: ${agentName(step)}${sandbox ? ', in a sandbox' : ''}`,
    fenced('yaml', lists),
    unknown.length > 0 ? `Unknown: ${unknown.map((what) => quote(what)).join(', ')}` : '',
  ]);
}

function iconOf({ verdict }: LintReport, fails: boolean): string {
  if (verdict === 'passed') return '✅';
  return verdict === 'failed' && fails ? '❌' : '⚠️';
}

/** The job summary, and the comment. Text of the workflows appears only in code spans and fenced blocks. */
export function lintMarkdown(report: LintReport, fails: boolean, budget: number): string {
  const { findings, errors, steps, verdict } = report;
  const fits = createRoom(budget - SPARE_BYTES);
  const unread = errors.map(({ file, message }) => `${quote(file)} was not read: ${quote(message, 500)}`).filter(fits);
  const failingFirst = findings.toSorted((a, b) => Number(isFailing(b)) - Number(isFailing(a)));
  const rows = failingFirst.map(findingRow).filter(fits);
  const blocks = steps.map(stepBlock).filter(fits);
  const leftOut = errors.length + findings.length + steps.length - unread.length - rows.length - blocks.length;
  return `${joinBlocks([
    `### ${iconOf(report, fails)} ${headline(report)}`,
    verdict !== 'passed' && !fails ? 'The step passes, since warn-only is set.' : '',
    ...unread,
    rows.length > 0 ? [TABLE_HEAD, ...rows].join('\n') : '',
    blocks.length > 0 ? folded('What each agent may do', blocks) : '',
    leftOut > 0 ? `The step's log has ${plural(leftOut, 'more item')}.` : '',
  ])}\n`;
}
