import { relative } from 'node:path';
import { barredAtStart, type ImportSite, rulingOnFile } from '../agents/imports/barred.js';
import { type Import, realPathOf } from '../agents/imports/find.js';
import { InputError } from '../base/input-error.js';
import type { NamedOptions } from '../inputs/options.js';
import type { Ruling } from '../scope/rules/ruling.js';
import type { Session } from './session.js';

export function importSiteOf({ options, matcher, env }: Session<NamedOptions>): ImportSite {
  return { importer: options.agent.importer, matcher, cwd: options.workspace, env, isAttached: false };
}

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

/** The agent loads its instructions before it asks any hook, so it must not start. */
export function refuseBarredImports(session: Session<NamedOptions>): void {
  const site = importSiteOf(session);
  const problems = barredAtStart(site).map((found) => problemWith(site, session.options.agent.name, found));
  if (problems.length > 0) throw new InputError(...problems);
}
