import { collect, InputError } from '../scope/input-error.js';
import { createMatcher } from '../scope/matcher.js';
import { checkRequired } from '../scope/required.js';
import { parseScope } from '../scope/scope.js';
import { parseCall } from '../scope/typed-call.js';
import { foresee } from '../verdict/decision.js';
import { judge } from '../verdict/judge.js';
import type { Report } from '../verdict/report.js';
import type { Host } from './host.js';
import type { Options } from './options.js';
import { placeOf } from './place.js';
import { createRedactor, secretsIn } from './redact.js';

/** Says what the scope does with each call. Nothing runs. */
export function runCheck(
  { agent, scope: text, workspace, args }: Options,
  typed: string[],
  { env, dist }: Host,
): Report {
  const scope = parseScope(text, !agent.launcher);
  const problems = typed.length > 0 ? [] : [`check needs a call, such as 'shell-exec(npm test)'.`];
  const calls = typed.flatMap((call) => collect(problems, '', () => parseCall(call, scope.generic)) ?? []);
  if (problems.length > 0) throw new InputError(...problems);
  const matcher = createMatcher(scope, {
    ...placeOf(workspace, env, dist),
    modelKeys: agent.launcher?.modelKeys(args, env),
  });
  checkRequired(matcher);
  const redact = createRedactor(secretsIn(env));
  const recorded = calls.map((call) => foresee(matcher, call, redact));
  return judge({
    mode: 'check',
    matcher,
    redact,
    recorded,
    ending: { failures: [], doubts: [] },
    agent: { id: agent.id, name: agent.name },
  });
}
