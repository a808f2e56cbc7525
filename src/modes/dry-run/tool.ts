import { isDecision } from '../../agents/generic/log.js';
import type { Env } from '../../base/env.js';
import type { Json } from '../../base/json.js';
import type { GenericOptions } from '../../inputs/options.js';
import type { Edge } from '../../launch/edge.js';
import { reportOn } from '../../launch/launched.js';
import { type Session, withSession } from '../../launch/session.js';
import { runTasks, sumOfTasks } from '../../launch/tasks.js';
import { refuserOf } from '../../verdict/decision.js';
import type { Report } from '../../verdict/report.js';
import { type Row, SUCCEEDED } from '../../verdict/row.js';
import { explainEntries } from './entries.js';

const NO_ECHO =
  'The tool does not echo "unattendedApprove" in its decisions, so it may be ignoring --unattended-approve, and would then refuse an approved task for want of a TTY.';

/** The row as a real run would have it, in which the tool is told what is approved. */
function asInRealRun(row: Row): Row {
  return row.call.standing === 'approved' ? { ...row, logged: SUCCEEDED } : row;
}

function observedOf(row: Row): string {
  if (!refuserOf(row)) return 'ran with nothing approved';
  return row.call.standing === 'approved' ? 'would be allowed' : 'would be denied';
}

async function tryTasks(session: Session<GenericOptions>): Promise<Report> {
  const { options, ledger, redact } = session;
  let echoes = 0;
  let omissions = 0;
  function countEchoes(event: Json): void {
    if (!isDecision(event)) return;
    if (event.unattendedApprove === undefined) omissions++;
    else echoes++;
  }
  const runs = await runTasks(session, [], countEchoes);
  const launched = sumOfTasks(session, runs);
  const alwaysEchoes = echoes > 0 && omissions === 0;
  if (ledger.rows.length > 0 && !alwaysEchoes) launched.ending.doubts.push(NO_ECHO);

  const table = runs.flatMap(({ task, rows }) =>
    rows.map((row) => ({
      task: task && redact(task),
      category: row.call.category,
      coverage: row.call.standing,
      observed: observedOf(row),
    })),
  );
  const report = reportOn(session, launched, { rows: ledger.rows.map(asInRealRun), result: undefined });
  return { ...report, dryRun: { rows: table, entries: explainEntries(options, session) } };
}

/** A generic tool is started with nothing approved. Its denials show each task's category, which is then held against the scope. */
export function dryRunTool(options: GenericOptions, edge: Edge, withoutSecrets: Env): Promise<Report> {
  return withSession(options, edge, { env: withoutSecrets }, tryTasks);
}
