import type { LogFacts } from '../agent.js';

export function createFacts(): LogFacts {
  return { started: false, finished: false };
}

/** Notes the event that opens a run. */
export function noteStart(facts: LogFacts): void {
  if (facts.started && !facts.finished)
    facts.doubt ??= { why: 'A second run starts in the log before the first has ended.' };
  facts.started = true;
  facts.finished = false;
}
