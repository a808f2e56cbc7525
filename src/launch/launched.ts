import type { OpenedSandbox } from '../sandbox/run/open.js';
import type { Usage } from '../verdict/account/usage.js';
import { type Evidence, judge } from '../verdict/judge.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import type { Report, SandboxSummary, Stop } from '../verdict/report.js';
import type { Sightings } from '../verdict/required/attempts.js';
import { fullTempText, isTempFull } from './run-folder.js';
import type { Session } from './session.js';

/** What launching an agent came to. Its version and its result are not yet redacted. */
export interface Launched {
  ending: Ending;
  version?: string;
  result?: string;
  usage?: Usage;
  lacksWebSearch?: boolean;
  sightings?: Sightings;
  exitCode?: number;
  commandLine?: string;
  sandbox?: SandboxSummary;
  comparedFiles?: string[];
}

export async function withSandboxOutcome(launched: Launched, opened: OpenedSandbox): Promise<Launched> {
  if (opened.state !== 'on') return { ...launched, sandbox: opened };
  const { summary, doubts, changedFiles } = await opened.service.finish();
  const ending = { ...launched.ending, doubts: [...doubts, ...launched.ending.doubts] };
  return { ...launched, ending, sandbox: summary, comparedFiles: changedFiles };
}

/** When we ended the agent ourselves, its exit and its unfinished log are no findings of their own. */
function endingAfter(stopped: Stop | undefined, ending: Ending): Ending {
  if (stopped === 'max-denials') return endingWith([]);
  if (stopped === 'cancelled') return endingWith(['The run was cancelled before the agent had finished.']);
  return ending;
}

/** An agent that cannot write its files fails in words that hide the cause. */
function withFullTemp(ending: Ending, { edge, redact }: Session): Ending {
  const wentWrong = ending.failures.length + ending.doubts.length > 0;
  if (!wentWrong || !isTempFull(edge.env)) return ending;
  return { ...ending, doubts: [redact(fullTempText(edge.env)), ...ending.doubts] };
}

/** Judges a launched run. A dry run gives the parts of the evidence that it has seen otherwise. */
export function reportOn(session: Session, launched: Launched, instead: Partial<Evidence> = {}): Report {
  const { options, matcher, redact, ledger } = session;
  const { mode, agent } = options;
  const stopped = session.stopped();
  const report = judge({
    mode,
    matcher,
    redact,
    sample: session.sample,
    rows: ledger.rows,
    calls: 'real',
    stopped,
    ending: withFullTemp(endingAfter(stopped, launched.ending), session),
    agent: { id: agent.id, name: agent.name, version: launched.version },
    testedVersion: agent.kind === 'named' ? agent.launcher.testedVersion : undefined,
    result: launched.result,
    lacksWebSearch: launched.lacksWebSearch,
    sandbox: launched.sandbox,
    comparedFiles: mode === 'run' ? launched.comparedFiles : undefined,
    sightings: launched.sightings,
    // A scripted model's counts mean nothing.
    usage: mode === 'run' ? launched.usage : undefined,
    ...instead,
  });
  return { ...report, exitCode: launched.exitCode, commandLine: launched.commandLine };
}
