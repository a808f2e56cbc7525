import type { Agent, Doubt, LogFacts } from '../agents/agent.js';
import type { Redact } from '../base/redact.js';
import { listOf, quote } from '../base/text.js';
import { rulesFor } from '../scope/grammar/scope.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { approvesServer } from '../scope/rules/tool-names.js';
import type { Ending } from '../verdict/observation.js';

export interface Exit {
  code?: number;
  signal?: string;
  /** The last lines of its plain output, redacted. */
  said: string;
}

export interface Witnessed {
  agent: Agent;
  matcher: Matcher;
  redact: Redact;
  facts: LogFacts;
  /** What could not be read. */
  faults: string[];
  /** Absent in an audit. */
  exit?: Exit;
}

const MAX_FAULTS = 3;

export function noteFault(faults: string[], why: string): void {
  if (faults.length < MAX_FAULTS) faults.push(why);
}

export function doubtText({ why, said }: Doubt, redact: Redact): string {
  return said ? `${why} It said: ${quote(redact(said), 400)}.` : why;
}

/** Says whether the agent failed, and whether its log can be trusted. */
export function endingOf({ agent, matcher, redact, facts, faults, exit }: Witnessed): Ending {
  const { name, log } = agent;
  const doubts = [...faults, ...(facts.doubt ? [doubtText(facts.doubt, redact)] : [])];
  const dead = [...new Set(facts.deadServers)].filter((server) =>
    approvesServer(rulesFor(matcher.scope, 'mcp'), server),
  );
  if (dead.length > 0) {
    doubts.push(
      `The approved MCP server ${listOf(dead.map((server) => quote(redact(server))))} did not start, so its tools were never on offer.`,
    );
    if (!facts.started) return { failures: [], doubts };
  }
  const said = exit?.said ? ` It said: ${quote(exit.said, 600)}.` : '';
  if (facts.error) return { failures: [`${name} ended with an error: ${quote(redact(facts.error), 600)}.`], doubts };
  if (exit?.code) return { failures: [`${name} exited with code ${exit.code}.${said}`], doubts };
  if (exit?.signal) doubts.push(`${name} was killed by ${exit.signal}.`);
  else if (!facts.started && !facts.finished)
    doubts.push(`${name} left no log that we can read. We need ${log.flags}.${said}`);
  else if (!facts.finished) doubts.push(`The log ends before ${name} had finished.`);
  else if (!facts.started) doubts.push('The start of the log is missing.');
  if (facts.denialsOnly && matcher.scope.require.length > 0) {
    doubts.push(`This log lists only denials, so require-categories cannot be checked. Use ${log.flags}.`);
  }
  return { failures: [], doubts };
}
