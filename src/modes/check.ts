import { collect, InputError, type Problem } from '../base/input-error.js';
import type { CheckOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { prepare } from '../launch/prepare.js';
import type { Call } from '../scope/call.js';
import { parseCall } from '../scope/grammar/typed-call.js';
import { judge } from '../verdict/judge.js';
import { endingWith } from '../verdict/observation.js';
import type { Report } from '../verdict/report.js';
import { answeredRow } from '../verdict/row.js';
import { ruleOn } from '../verdict/ruled-call.js';

function parseCalls({ calls, agent }: CheckOptions): Call[] {
  if (calls.length === 0) throw new InputError(`check needs a call, such as 'shell-exec(npm test)'.`);
  const problems: Problem[] = [];
  const parsed = calls.flatMap(
    (text) => collect(problems, undefined, () => parseCall(text, agent.kind === 'generic')) ?? [],
  );
  if (problems.length > 0) throw new InputError(...problems);
  return parsed;
}

/** Says what the guard would answer to each call. Nothing runs. */
export function runCheck(options: CheckOptions, edge: Edge): Report {
  const calls = parseCalls(options);
  const prepared = prepare(options, edge);
  return judge({
    ...prepared,
    mode: 'check',
    agent: options.agent,
    rows: calls.map((call) => answeredRow(ruleOn(call, prepared))),
    calls: 'samples',
    ending: endingWith([]),
  });
}
