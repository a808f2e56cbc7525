import { relative } from 'node:path';
import { InputError } from '../../../base/input-error.js';
import type { Ruling } from '../../../scope/rules/ruling.js';
import { barredAtStart, type ImportSite, rulingOnFile } from './barred.js';
import { type Import, realPathOf } from './find.js';

function causeAndWayOut({ standing, entry, reason, fixes }: Ruling): string {
  if (standing === 'denied') return `The scope denies ${entry?.text ?? 'it'}. Remove the import, or narrow that entry.`;
  const cause = `The scope does not approve it${reason ? `: ${reason}` : ''}.`;
  const fix = fixes.map(({ text }) => text).join(', ');
  return fix ? `${cause} Remove the import, or add ${fix} to approve-categories.` : `${cause} Remove the import.`;
}

function problemWith(site: ImportSite, agentName: string, { file, importer }: Import): string {
  const shown = (path: string): string => JSON.stringify(relative(realPathOf(site.cwd), path));
  const what = `${shown(importer)} imports ${shown(file)}, which ${agentName} would send to the model.`;
  return `${what} ${causeAndWayOut(rulingOnFile(site, file))}`;
}

/** A launched agent loads its instructions before it asks any hook, so it must not start. */
export function refuseBarredImports(site: ImportSite, agentName: string): void {
  const problems = barredAtStart(site).map((found) => problemWith(site, agentName, found));
  if (problems.length > 0) throw new InputError(...problems);
}
