import { createReadStream } from 'node:fs';
import type { Agent, LogReader } from '../agents/agent.js';
import { AGENTS } from '../agents/registry.js';
import { collect, InputError } from '../base/input-error.js';
import { createRedactor, secretsIn } from '../base/redact.js';
import { cut, quote } from '../base/text.js';
import { refuseUtf16, unreadable } from '../inputs/input-files.js';
import type { Options } from '../inputs/options.js';
import type { Host } from '../launch/host.js';
import { MAX_RESULT_LENGTH } from '../launch/outcome.js';
import { pastPlaceOf } from '../launch/place.js';
import { endingOf, noteFault } from '../logs/ending.js';
import { createEventParser, type EventSink } from '../logs/events.js';
import { parseScope } from '../scope/grammar/scope.js';
import { createMatcher, type Matcher } from '../scope/rules/matcher.js';
import { checkRequired } from '../scope/rules/required.js';
import { judge } from '../verdict/judge.js';
import { createLedger } from '../verdict/ledger.js';
import type { Ending } from '../verdict/observation.js';
import type { Report } from '../verdict/report.js';

async function readLog(path: string, name: string, sink: EventSink): Promise<number> {
  const parser = createEventParser(name, sink);
  const stream = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 18 });
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if (size === 0) refuseUtf16(chunk, `log-file: ${JSON.stringify(path)}`);
      size += chunk.length;
      parser.write(chunk);
    }
  } catch (error) {
    throw error instanceof Error && 'syscall' in error
      ? new InputError(`log-file: ${unreadable(path, error).message}`)
      : error;
  }
  parser.end();
  return size;
}

function unknownFormat(isEmpty: boolean): Ending {
  const hints = AGENTS.filter(({ launcher }) => launcher).map(({ name, log }) => `${name}: ${log.flags}`);
  const why = isEmpty
    ? 'The log is empty. Did the step that writes it run?'
    : `The log is in no format that we can read. Run the agent with these flags. ${hints.join('; ')}.`;
  return { failures: [], doubts: [why] };
}

/** Judges the logs of one run that something else launched. */
export async function runAudit(options: Options, host: Host): Promise<Report> {
  const redact = createRedactor(secretsIn(host.env));
  const faults: string[] = [];
  /** Marks from stderr that came before the agent was known. */
  const early: string[] = [];
  let found: { agent: Agent; reader: LogReader } | undefined;
  let made: Matcher | undefined;
  /** An earlier file ended in the middle of a run. */
  let isCutBefore = false;

  function matcher(): Matcher {
    if (made) return made;
    // Until an agent is known, a scope for either kind will do.
    const scope = found
      ? parseScope(options.scope, !found.agent.launcher)
      : (collect([], '', () => parseScope(options.scope, true)) ?? parseScope(options.scope));
    made = createMatcher(
      scope,
      pastPlaceOf((!options.hasWorkspace && found?.reader.facts.workspace) || options.workspace),
    );
    if (scope.approve.length > 0) checkRequired(made);
    return made;
  }
  const ledger = createLedger({ matcher, redact, guarded: false });

  function detect(agent: Agent | undefined): void {
    if (!agent) return;
    const reader = agent.log.createReader({ observe: ledger.observe, isLaunched: false, servers: [] });
    found = { agent, reader };
    for (const line of early) if (agent.log.marks?.test(line)) reader.text?.(line);
  }

  const sink: EventSink = {
    event(event) {
      if (!found?.agent.log.recognises(event)) {
        const agent = AGENTS.find(({ log }) => log.recognises(event));
        if (!found) detect(agent);
        else if (agent)
          return noteFault(
            faults,
            `The logs mix the output of ${found.agent.name} and ${agent.name}. Audit one run at a time.`,
          );
      }
      if (isCutBefore && found?.agent.log.recognises(event))
        noteFault(faults, 'One of the logs ends before its run had finished.');
      isCutBefore = false;
      found?.reader.event(event);
    },
    text(line) {
      if (found?.agent.log.marks?.test(line)) found.reader.text?.(line);
      else if (!found && AGENTS.some(({ log }) => log.marks?.test(line))) early.push(line);
    },
    fault: (why) => noteFault(faults, why),
  };
  let size = 0;
  for (const path of new Set(options.logFiles)) {
    size += await readLog(path, quote(redact(path)), sink);
    isCutBefore = !!found?.reader.facts.started && !found.reader.facts.finished;
  }
  if (!found) detect(AGENTS.find(({ log }) => early.some((line) => log.marks?.test(line))));
  found?.reader.end?.();

  const facts = found?.reader.facts;
  const { id, name, launcher } = found?.agent ?? { id: 'unknown', name: 'The agent' };
  const ending =
    found && facts
      ? endingOf({ agent: found.agent, matcher: matcher(), redact, facts, faults })
      : unknownFormat(size === 0);
  if (!found) ending.doubts.unshift(...faults);
  const hidesCalls = facts?.denialsOnly && matcher().scope.approve.length > 0;
  const mayOmitDenials = hidesCalls
    ? `This log lists only denials, so allowed calls cannot be judged. Use ${found?.agent.log.flags}.`
    : facts?.mayOmitDenials;
  const report = judge({
    mode: 'audit',
    matcher: matcher(),
    recorded: ledger.recorded,
    redact,
    ending: { ...ending, mayOmitDenials },
    agent: { id, name, version: facts?.version && cut(redact(facts.version), 50) },
    testedVersion: launcher?.testedVersion,
  });
  return { ...report, result: facts?.result && cut(redact(facts.result), MAX_RESULT_LENGTH) };
}
