/**
 * The rule for every agent. A pass needs positive evidence: we know the format, the model took a turn, we understood every
 * call and its result, and the agent ended normally. A reader only notes what it saw.
 */
import type { Agent } from '../agents/agent.js';
import type { Doubt, LogFacts } from '../agents/reader.js';
import type { Redact } from '../base/secrets/redact.js';
import { quote } from '../base/text.js';
import { wasInvalid } from '../verdict/decision.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import type { Row } from '../verdict/row.js';
import type { Rules } from '../verdict/ruled-call.js';
import { missingServerDoubt } from './servers.js';

export interface Exit {
  code?: number;
  signal?: string;
  /** The last lines of its plain output, redacted. */
  said: string;
}

/** What a run's log and its process showed. */
export interface RunEvidence {
  facts: LogFacts;
  /** What could not be read. */
  faults: string[];
  /** An audit knows of no process. */
  exit?: Exit;
}

const MAX_FAULTS = 3;

export function noteFault(faults: string[], why: string): void {
  if (faults.length < MAX_FAULTS) faults.push(why);
}

export function doubtText({ why, said }: Doubt, redact: Redact): string {
  return said ? `${why} It said: ${quote(redact(said), 400)}.` : why;
}

function lastWords(exit: Exit | undefined): string {
  return exit?.said ? ` It said: ${quote(exit.said, 600)}.` : '';
}

function failureOf({ name }: Agent, { facts, exit }: RunEvidence, redact: Redact): string | undefined {
  if (facts.error) return `${name} ended with an error: ${quote(redact(facts.error), 600)}.`;
  if (exit?.code && exit.code !== facts.harmlessExitCode)
    return `${name} exited with code ${exit.code}.${lastWords(exit)}`;
  return undefined;
}

function incompleteLogDoubt({ name, log }: Agent, { facts, exit }: RunEvidence): string | undefined {
  if (exit?.signal) return `${name} was killed by ${exit.signal}.`;
  if (!facts.started && !facts.finished)
    return `${name} left no log that we can read. We need ${log.flags}.${lastWords(exit)}`;
  if (!facts.finished) return `The log ends before ${name} had finished.`;
  if (!facts.started) return 'The start of the log is missing.';
  return undefined;
}

/** What keeps a whole log from showing that the work was done. */
function unfinishedWorkDoubt(
  { name }: Agent,
  facts: LogFacts,
  rows: readonly Row[],
  redact: Redact,
): string | undefined {
  const shown = (text: string): string => quote(redact(text));
  if (facts.unknownEvent) {
    return `The log holds an event that may be a call or a refusal, and that we do not understand: ${shown(facts.unknownEvent)}.`;
  }
  if (facts.hasUnendedSubagent) return `${name} ended before one of its subagents had.`;
  if (facts.unendedCall) return `The log has no result for a call of ${shown(facts.unendedCall)}.`;
  if (facts.inventedTool && rows.every(wasInvalid)) {
    return `The model called ${shown(facts.inventedTool)}, a tool that does not exist, and made no call that worked.`;
  }
  return undefined;
}

function endingOfWholeLog(agent: Agent, facts: LogFacts, rows: readonly Row[], redact: Redact): Ending {
  const doubt = unfinishedWorkDoubt(agent, facts, rows, redact);
  if (doubt) return endingWith([doubt]);
  if (!facts.tookTurn) {
    const why = `${agent.name} ended before the model had taken a turn.`;
    return { failures: [doubtText({ why, said: facts.result }, redact)], doubts: [] };
  }
  if (!facts.endedWithoutReply) return endingWith([]);
  return { ...endingWith([]), endedWithoutReply: `${agent.name} ended after a call, before the model had answered.` };
}

/** Says whether the agent failed, and whether its log can be trusted. */
export function endingOf(agent: Agent, evidence: RunEvidence, rows: readonly Row[], rules: Rules): Ending {
  const { facts, faults } = evidence;
  const doubts = [...faults];
  if (facts.doubt) doubts.push(doubtText(facts.doubt, rules.redact));

  const missingServer = missingServerDoubt(facts, rows, rules);
  if (missingServer) doubts.push(missingServer);
  // An agent may refuse to start without its server. Its exit then says nothing more.
  if (missingServer && !facts.started) return endingWith(doubts);

  const failure = failureOf(agent, evidence, rules.redact);
  if (failure) return { failures: [failure], doubts };

  const incomplete = incompleteLogDoubt(agent, evidence);
  if (incomplete) doubts.push(incomplete);
  if (facts.denialsOnly && rules.matcher.scope.require.length > 0) {
    doubts.push(`This log lists only denials, so require-categories cannot be checked. Use ${agent.log.flags}.`);
  }
  return doubts.length > 0 ? endingWith(doubts) : endingOfWholeLog(agent, facts, rows, rules.redact);
}
