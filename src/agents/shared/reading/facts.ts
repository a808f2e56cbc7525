import type { LogFacts, ReaderContext } from '../../reader.js';

export function createFacts(): LogFacts {
  return { started: false, tookTurn: false, finished: false };
}

/** Notes an event that shows the run to have started, and not to have ended. */
export function noteUnderWay(facts: LogFacts): void {
  facts.started = true;
  facts.finished = false;
}

/** Notes the event that opens a run. */
export function noteStart(facts: LogFacts): void {
  if (facts.started && !facts.finished)
    facts.doubt ??= { why: 'A second run starts in the log before the first has ended.' };
  noteUnderWay(facts);
}

/** Why a log may omit denials, followed by what the user can do about it. */
export function omission(why: string): string {
  return `${why} Set require-categories to what the task must do, or let scopegate launch it.`;
}

/** Notes the state of each MCP server. One that is `pending` may yet connect. */
export function noteServers(
  facts: LogFacts,
  states: Map<string, unknown>,
  { isLaunched, servers }: ReaderContext,
): void {
  const inState = (form: RegExp): string[] => [...states.keys()].filter((name) => form.test(String(states.get(name))));
  const dead = inState(/^(failed|needs-auth|blocked)$/);
  const unoffered = [...dead, ...inState(/^(disabled|not_configured)$/)];
  const offered = [...states.keys()].filter((name) => !unoffered.includes(name));
  // A launch checks the scope against its own servers, and a dry run starts none of the user's.
  if (!isLaunched) facts.offeredServers = offered;
  facts.deadServers = [...dead, ...servers.filter((name) => !offered.includes(name))];
}
