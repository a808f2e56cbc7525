import { modelKeysOf } from '../agents/registry.js';
import { collect, InputError } from '../base/input-error.js';
import { createRedactor, secretsIn } from '../base/redact.js';
import type { Options } from '../inputs/options.js';
import type { Host } from '../launch/host.js';
import { placeOf } from '../launch/place.js';
import { parseScope } from '../scope/grammar/scope.js';
import { parseCall } from '../scope/grammar/typed-call.js';
import { createMatcher } from '../scope/rules/matcher.js';
import { checkRequired } from '../scope/rules/required.js';
import { foresee } from '../verdict/decision.js';
import { judge } from '../verdict/judge.js';
import type { Report } from '../verdict/report.js';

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
    modelKeys: agent.launcher && modelKeysOf(agent.launcher, { args, env }),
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
