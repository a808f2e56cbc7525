import { capitalised, cut, plural, quote } from '../../base/text.js';
import type { Report, Tally } from '../../verdict/report.js';
import { usageText } from '../usage.js';
import { COVERAGE_WORDS, entryMeaning, IMPLIED, plainName } from '../wording.js';
import { fenced, folded, table } from './blocks.js';

const MAX_CATEGORIES = 20;
const MAX_ITEMS = 100;
const MAX_MESSAGE = 10_000;

function bullets(items: string[]): string {
  const shown = items.slice(0, MAX_ITEMS).map((item) => quote(item));
  if (items.length > shown.length) shown.push(`and ${items.length - shown.length} more`);
  return shown.map((item) => `- ${item}`).join('\n');
}

function changedFiles({ changedFiles: { paths, isComplete } }: Report): string {
  if (paths.length === 0) return '';
  const caveat = isComplete ? '' : 'These are the files that its edit tools wrote. Its commands may have changed more.';
  return folded(`${plural(paths.length, 'file')} changed`, [bullets(paths), caveat]);
}

function finalMessage({ result }: Report): string {
  if (!result?.trim()) return '';
  const lines = cut(result.trim(), MAX_MESSAGE).replaceAll('\t', '    ').split(/\r?\n/);
  return folded("The agent's final message", [fenced('text', lines)]);
}

function tallyCells({ category, coverage, allowed, denied }: Tally, implied: string[]): string[] {
  const standing = implied.includes(category) ? 'implied' : COVERAGE_WORDS[coverage];
  return [plainName(category), standing, `${allowed}`, `${denied}`];
}

function callsAndUsage({ rows, tallies, usage, scope, dryRun }: Report): string {
  const cost = usageText(usage);
  if (dryRun || (rows.length === 0 && !cost)) return '';
  const lines = tallies.slice(0, MAX_CATEGORIES).map((tally) => tallyCells(tally, scope.implied));
  const heading = [
    ['Category', 'Scope', 'Allowed', 'Denied'],
    ['---', '---', '--:', '--:'],
  ];
  const calls = lines.length > 0 ? table([...heading, ...lines]) : '';
  const implied = scope.implied.map((entry) => quote(entry)).join(', ');
  return folded('Calls and cost', [
    calls,
    implied && `${capitalised(IMPLIED)}: ${implied}.`,
    cost && `By the agent's own count: ${cost}.`,
  ]);
}

function unusedEntries({ unusedEntries: entries = [] }: Report): string {
  if (entries.length === 0) return '';
  const title =
    entries.length === 1 ? '1 approved entry went unused' : `${entries.length} approved entries went unused`;
  return folded(title, [bullets(entries), 'An entry that no run needs can be removed.']);
}

function dryRunEntries({ dryRun, scope }: Report): string {
  if (!dryRun) return '';
  const own = dryRun.entries.map((explained) => `- ${quote(explained.entry)}: ${entryMeaning(explained)}`);
  const implied = scope.implied.map((entry) => `- ${quote(entry)}: ${IMPLIED}.`);
  return `**What your entries mean**\n\n${[...own, ...implied].join('\n')}`;
}

function dryRunCommand({ dryRun, commandLine }: Report): string {
  return dryRun && commandLine ? folded('The command line', [fenced('text', [commandLine])]) : '';
}

/** What follows the fix. Each part is dropped whole when there is no room for it. */
export function detailBlocks(report: Report): string[] {
  const parts = [dryRunEntries, dryRunCommand, changedFiles, finalMessage, callsAndUsage, unusedEntries];
  return parts.map((part) => part(report)).filter(Boolean);
}
