import { cut, listOf, quote } from '../base/text.js';
import type { EntryWarning } from '../verdict/account/entries.js';
import type { Report } from '../verdict/report.js';

/** Something to know that changes no verdict. Agent text in its message stands between backticks. */
export interface Warning {
  title: string;
  message: string;
}

/** A dry run knows of more faults in an entry than a run does, since those would stop a run. */
export function entryWarningsOf({ dryRun, warnings }: Report): EntryWarning[] {
  if (!dryRun) return warnings;
  return dryRun.entries.flatMap(({ list, entry, warning }) => (warning ? { list, entry, warning } : []));
}

function aboutEntry({ list, entry, warning }: EntryWarning): Warning {
  return { title: `Check ${cut(entry, 80)}`, message: `Check ${quote(entry)} in ${list}-categories. ${warning}` };
}

export function instructionWarnings({ changedInstructions: files = [], agent }: Report): Warning[] {
  if (files.length === 0) return [];
  const names = listOf(files.map((file) => quote(file)));
  const message = `This pull request changes ${names}, which ${agent.name} loaded as instructions. Read that change before you trust what the agent did or said.`;
  return [{ title: "The pull request changes the agent's instructions", message }];
}

export function scopeWarnings(report: Report): Warning[] {
  return entryWarningsOf(report).map(aboutEntry);
}

export function warningsOf(report: Report): Warning[] {
  return [...instructionWarnings(report), ...scopeWarnings(report)];
}
