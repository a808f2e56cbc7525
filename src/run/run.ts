import type { Env } from '../agents/agent.js';
import { InputError, messageOf } from '../scope/input-error.js';
import { createMatcher } from '../scope/matcher.js';
import { checkRequired } from '../scope/required.js';
import { parseScope } from '../scope/scope.js';
import type { Report } from '../verdict/report.js';
import { cut, oneLine } from '../verdict/text.js';
import { runAudit } from './audit.js';
import type { Host } from './host.js';
import { runLive } from './live.js';
import type { Options } from './options.js';
import { placeOf } from './place.js';
import { createRedactor, secretsIn } from './redact.js';

export async function run(options: Options, host: Host): Promise<Report> {
  if (options.mode === 'audit') return runAudit(options, host);
  const scope = parseScope(options.scope, !options.agent.launcher);
  if (scope.require.length > 0) checkRequired(createMatcher(scope, placeOf(options.workspace, host.env, host.dist)));
  if (options.mode === 'run') return runLive(options, scope, host);
  return (await import('./dry-run/dry-run.js')).runDryRun(options, scope, host);
}

/** What to tell the user when there is no report: each problem on one line, redacted. */
export function problemsOf(error: unknown, env: Env): string[] {
  const redact = createRedactor(secretsIn(env));
  const problems = error instanceof InputError ? error.problems : [`scopegate could not finish: ${messageOf(error)}`];
  return problems.map((problem) => oneLine(cut(redact(problem), 2000)));
}
