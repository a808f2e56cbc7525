import { cut } from '../base/text.js';
import type { Recorded } from '../verdict/decision.js';
import { type Evidence, judge } from '../verdict/judge.js';
import type { Ending } from '../verdict/observation.js';
import type { Report, Stop } from '../verdict/report.js';
import type { Session } from './session.js';

/** A job's outputs may total 1 MB, counted as UTF-16. */
export const MAX_RESULT_LENGTH = 200_000;

/** What launching an agent came to. Its text is not yet redacted. */
export interface Outcome {
  ending: Ending;
  version?: string;
  result?: string;
  exitCode?: number;
  commandLine?: string;
}

/** When we ended the agent ourselves, its exit and its unfinished log are no findings of their own. */
function endingAfter(stopped: Stop | undefined, ending: Ending): Ending {
  if (stopped === 'max-denials') return { failures: [], doubts: [] };
  return stopped === 'cancelled'
    ? { failures: [], doubts: ['The run was cancelled before the agent had finished.'] }
    : ending;
}

export function reportOn(
  session: Session,
  outcome: Outcome,
  recorded: Recorded[],
  extra: Partial<Evidence> = {},
): Report {
  const { options, matcher, redact, signal } = session;
  const { id, name, launcher } = options.agent;
  const stopped = signal.reason as Stop | undefined;
  const report = judge({
    mode: options.mode,
    matcher,
    redact,
    recorded,
    stopped,
    ending: endingAfter(stopped, outcome.ending),
    agent: { id, name, version: outcome.version && cut(redact(outcome.version), 50) },
    testedVersion: launcher?.testedVersion,
    ...extra,
  });
  const result = outcome.result && cut(redact(outcome.result), MAX_RESULT_LENGTH);
  return { ...report, exitCode: outcome.exitCode, commandLine: outcome.commandLine, result };
}
