import { listOf, oneLine, plural, quote } from '../base/text.js';
import { UNCLEAR } from '../scope/grammar/command-pattern.js';
import { fixesOf } from '../verdict/decision.js';
import type { Report } from '../verdict/report.js';
import { callCount } from './wording.js';

/** A sentence, and the lines of YAML that it introduces. */
export interface Paste {
  lead: string;
  lines: string[];
  /** The action's output that holds the same value. */
  output: string;
}

/** From this many different denied commands on, naming each one is more work than it is worth. */
const MANY_COMMANDS = 3;
const UNCLEAR_ENTRY = `shell-exec(${UNCLEAR})`;
/** What YAML cannot hold as it is, or a terminal or the runner would act on. */
const NEEDS_ESCAPE = /[\p{C}\u2028\u2029]|#(?=#\[)/gu;

function escaped(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

function isPrintable(entry: string): boolean {
  return entry.search(NEEDS_ESCAPE) < 0 && oneLine(entry) === entry;
}

/** Only between double quotes does YAML have escapes. It joins the lines with spaces, so each needs its comma. */
function quotedLines(input: string, entries: string[]): string[] {
  const lines = entries.map((entry) => entry.replace(/["\\]/g, '\\$&').replace(NEEDS_ESCAPE, escaped));
  return `${input}:\n  "${lines.join(',\n  ')}"`.split('\n');
}

/** An input of a workflow's step, with one entry on each line. */
export function yamlLines(input: string, entries: string[]): string[] {
  // A workflow evaluates `${{` wherever it stands, and this is its way to write those characters.
  const inert = entries.map((entry) => entry.split('${{').join("${{ '${{' }}"));
  if (!inert.every(isPrintable)) return quotedLines(input, inert);
  return [`${input}: |`, ...inert.map((entry) => `  ${entry}`)];
}

function approveLead({ mode, findings }: Report): string {
  const isOne = callCount(findings.filter(({ fix }) => fix)) === 1;
  const condition = `If the task needs ${isOne ? 'this call' : 'these calls'}`;
  if (mode !== 'audit') return `${condition}, use this scope:`;
  return `${condition}, allow ${isOne ? 'it' : 'them'} in the step that ran the agent. As a scope, that is:`;
}

/** The whole new values of the two lists, for those that would change. */
export function pastesOf(report: Report): Paste[] {
  const { approve, deny } = report.suggestion;
  const isRuledOut = report.failingDenials.some((row) => row.logged?.refusal?.byOtherRule);
  const which = isRuledOut ? 'Where the task can do without a call' : 'Where a call is not safe to approve';
  const denyLead = `${which}, deny it on purpose, and it no longer fails the step:`;
  const pastes = [
    approve.length > 0 && {
      lead: approveLead(report),
      lines: yamlLines('approve-categories', approve),
      output: 'suggested-categories',
    },
    deny.length > 0 && {
      lead: denyLead,
      lines: yamlLines('deny-categories', deny),
      output: 'suggested-deny-categories',
    },
  ];
  return pastes.filter((paste) => paste !== false);
}

function isDeniedManyCommands({ failingDenials, sandbox, tallies, scope }: Report): boolean {
  const coverage = tallies.find(({ category }) => category === 'shell-exec')?.coverage;
  const couldBeWider = (coverage === 'narrowed' || coverage === 'unlisted') && !scope.deny.includes('shell-exec');
  const commands = failingDenials.filter(({ call, guard }) => call.category === 'shell-exec' && guard === 'refused');
  return (
    sandbox?.state === 'on' && couldBeWider && new Set(commands.map(({ call }) => call.target)).size >= MANY_COMMANDS
  );
}

/** The folders that the suggestion opens where each finding's own fix names a file. */
function mergedFolders({ rows, suggestion, scope }: Report): string[] {
  const named = new Set([...scope.approve, ...rows.flatMap(fixesOf).map(({ text }) => text)]);
  return suggestion.approve.filter((entry) => entry.endsWith('/**)') && !named.has(entry));
}

/** What to know besides the values to paste. */
export function pasteNotes(report: Report): string[] {
  const notes: string[] = [];
  if (report.suggestion.omitsFixes) {
    notes.push(
      'This suggestion is cut short: there were more fixes than it can hold. Paste it, and the next run suggests the rest.',
    );
  }
  const { uncoveredCalls } = report.suggestion;
  if (uncoveredCalls > 0) {
    notes.push(
      `This scope leaves out ${plural(uncoveredCalls, 'call')} that the agent was allowed, since no safe entry would fit. Audit with this scope to see which.`,
    );
  }
  const folders = mergedFolders(report).map((entry) => quote(entry));
  if (folders.length > 0) {
    notes.push(
      `To keep the list short, ${listOf(folders)} ${folders.length === 1 ? 'stands' : 'stand'} for several files. To allow less, name each file.`,
    );
  }
  if (report.findings.some(({ denyFix }) => denyFix === UNCLEAR_ENTRY)) {
    notes.push(
      `\`${UNCLEAR_ENTRY}\` stands for the lines that no entry can name. It refuses nothing that is approved.`,
    );
  }
  const hasSilentDenial = report.findings.some(({ kind }) => kind === 'silent-denial');
  if (hasSilentDenial && report.suggestion.deny.length === 0 && report.mode !== 'check') {
    notes.push('If the task can do without a call, list it in deny-categories, and it no longer fails the step.');
  }
  if (isDeniedManyCommands(report)) {
    notes.push(
      'Commands were denied again and again. The simple way out is to approve bare `shell-exec`: the sandbox is on, and holds every command to the rest of the scope.',
    );
  }
  return notes;
}
