import type { Env } from '../base/env.js';
import { InputError, messageOf } from '../base/input-error.js';
import { createRedactor, secretsIn } from '../base/redact.js';
import { cut, oneLine } from '../base/text.js';
import type { Options } from '../inputs/options.js';
import type { Host } from '../launch/host.js';
import { placeOf } from '../launch/place.js';
import { parseScope } from '../scope/grammar/scope.js';
import { createMatcher } from '../scope/rules/matcher.js';
import { checkRequired } from '../scope/rules/required.js';
import type { Report } from '../verdict/report.js';
import { runAudit } from './audit.js';
import { runLive } from './live.js';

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
