import { refuseLaunchUnderAttachment } from '../attach/folder.js';
import type { Env } from '../base/env.js';
import { InputError, messageOf, problemText } from '../base/input-error.js';
import { secretsIn } from '../base/secrets/names.js';
import { createRedactor } from '../base/secrets/redact.js';
import { cut, oneLine } from '../base/text.js';
import type { Options } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { fullTempText } from '../launch/run-folder.js';
import type { Report } from '../verdict/report.js';

const OUT_OF_SPACE = /ENOSPC|EDQUOT|no space left on device/i;

/** Each mode is a chunk of its own, so that an audit never loads the guard or the launcher. */
export async function run(options: Options, edge: Edge): Promise<Report> {
  if ('kind' in options && options.kind === 'named') refuseLaunchUnderAttachment(options.agent, edge.env);
  switch (options.mode) {
    case 'run':
      return (await import('./live.js')).runLive(options, edge);
    case 'audit':
      return (await import('./audit.js')).runAudit(options, edge);
    case 'check':
      return (await import('./check.js')).runCheck(options, edge);
    case 'dry-run':
      return (await import('./dry-run/dry-run.js')).runDryRun(options, edge);
  }
}

/** A message that may hold a secret, as one line that can be shown. */
export function safeLine(message: string, env: Env): string {
  const redact = createRedactor(secretsIn(env));
  return oneLine(cut(redact(message), 2000));
}

/** What to tell the user when there is no report. */
export function problemsOf(error: unknown, env: Env): string[] {
  if (error instanceof InputError) return error.problems.map((problem) => safeLine(problemText(problem), env));
  const message = messageOf(error);
  const cause = OUT_OF_SPACE.test(message) ? `${fullTempText(env)} (${message})` : message;
  return [safeLine(`scopegate could not finish: ${cause}`, env)];
}
