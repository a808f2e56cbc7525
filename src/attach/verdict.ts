import type { NamedAgent } from '../agents/agent.js';
import type { Launched } from '../launch/launched.js';
import { judge } from '../verdict/judge.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import type { Report } from '../verdict/report.js';
import type { Row } from '../verdict/row.js';
import type { AttachedJob } from './job.js';

/** What one process of an agent came to. */
export interface EndedRun extends Launched {
  agent: NamedAgent;
  rows: readonly Row[];
  /** The conversations that it saved. */
  files: string[];
  /** False if it only loaded our hook. */
  hasConversed: boolean;
}

const UNKNOWN_AGENT = { id: 'unknown', name: 'The agent' };

export function joinEndings(endings: Ending[]): Ending {
  return {
    failures: endings.flatMap(({ failures }) => failures),
    doubts: endings.flatMap(({ doubts }) => doubts),
    mayOmitDenials: endings.find(({ mayOmitDenials }) => mayOmitDenials)?.mayOmitDenials,
    endedWithoutReply: endings.find(({ endedWithoutReply }) => endedWithoutReply)?.endedWithoutReply,
  };
}

/** One report on all the agents of the job. It names the last, and gives that one's final message. */
export function judgeJob({ matcher, redact, sample }: AttachedJob, runs: EndedRun[], doubts: string[]): Report {
  const last = runs.findLast(({ hasConversed }) => hasConversed);
  const ending = joinEndings([endingWith(doubts), ...runs.map((run) => run.ending)]);
  const rows = runs.flatMap((run) => run.rows);
  const report = judge({
    ...{ mode: 'attach', matcher, redact, sample, rows, ending },
    // With no agent there are no calls, and none can be required.
    calls: last ? 'real' : 'samples',
    agent: last ? { id: last.agent.id, name: last.agent.name, version: last.version } : UNKNOWN_AGENT,
    testedVersion: last?.agent.launcher.testedVersion,
    result: last?.result,
    // The counts of one run would pass for the whole job's.
    usage: runs.length === 1 ? last?.usage : undefined,
    sightings: new Map(runs.flatMap((run) => [...(run.sightings ?? [])])),
    sandbox: last?.sandbox,
    comparedFiles: last?.comparedFiles && runs.flatMap((run) => run.comparedFiles ?? []),
  });
  return !last && report.verdict === 'passed' ? { ...report, verdict: 'skipped' } : report;
}
