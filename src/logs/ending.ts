import type { Agent, Doubt, LogFacts } from '../agents/agent.js';
import type { Redact } from '../base/secrets/redact.js';
import { listOf, quote } from '../base/text.js';
import { rulesFor } from '../scope/grammar/scope.js';
import { approvesServer } from '../scope/rules/tool-names.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import type { Rules } from '../verdict/ruled-call.js';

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

function deadServerDoubt({ deadServers }: LogFacts, { matcher, redact }: Rules): string | undefined {
  const approved = [...new Set(deadServers)].filter((server) => approvesServer(rulesFor(matcher.scope, 'mcp'), server));
  if (approved.length === 0) return undefined;
  const names = listOf(approved.map((server) => quote(redact(server))));
  return `The approved MCP server ${names} did not start, so its tools were never on offer.`;
}

function failureOf({ name }: Agent, { facts, exit }: RunEvidence, redact: Redact): string | undefined {
  if (facts.error) return `${name} ended with an error: ${quote(redact(facts.error), 600)}.`;
  if (exit?.code) return `${name} exited with code ${exit.code}.${lastWords(exit)}`;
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

/** Says whether the agent failed, and whether its log can be trusted. */
export function endingOf(agent: Agent, evidence: RunEvidence, rules: Rules): Ending {
  const { facts, faults } = evidence;
  const doubts = [...faults];
  if (facts.doubt) doubts.push(doubtText(facts.doubt, rules.redact));

  const deadServers = deadServerDoubt(facts, rules);
  if (deadServers) doubts.push(deadServers);
  // An agent may refuse to start without its server. Its exit then says nothing more.
  if (deadServers && !facts.started) return endingWith(doubts);

  const failure = failureOf(agent, evidence, rules.redact);
  if (failure) return { failures: [failure], doubts };

  const incomplete = incompleteLogDoubt(agent, evidence);
  if (incomplete) doubts.push(incomplete);
  if (facts.denialsOnly && rules.matcher.scope.require.length > 0) {
    doubts.push(`This log lists only denials, so require-categories cannot be checked. Use ${agent.log.flags}.`);
  }
  return endingWith(doubts);
}
