import { isDecision } from '../../agents/generic/log.js';
import type { Env } from '../../base/env.js';
import type { Options } from '../../inputs/options.js';
import type { Host } from '../../launch/host.js';
import { reportOn } from '../../launch/outcome.js';
import { openSession } from '../../launch/session.js';
import { launchTasks } from '../../launch/tasks.js';
import type { Scope } from '../../scope/grammar/scope.js';
import type { Recorded } from '../../verdict/decision.js';
import type { Rehearsal, Report } from '../../verdict/report.js';

const SCOPE_TEXT = { approved: 'approved', denied: 'denied', unlisted: 'not listed' };
const NO_ECHO =
  'The tool does not echo "unattendedApprove" in its decisions, so it may be ignoring --unattended-approve, and would then refuse an approved task for want of a TTY.';

/** A generic tool is started with nothing approved. Its denials show each task's category, which is then held against the scope. */
export async function rehearseTool(options: Options, scope: Scope, host: Host, withoutSecrets: Env): Promise<Report> {
  const session = openSession(options, scope, host, { env: withoutSecrets });
  const rows: Rehearsal['rows'] = [];
  let [echoes, decisions] = [0, 0];

  function onTask(task: string | undefined, recorded: Recorded[]): void {
    for (const { decision } of recorded) {
      const ran = decision.outcome === 'allowed';
      if (decision.scope === 'approved') Object.assign(decision, { outcome: 'allowed', reason: undefined });
      const observed = ran ? 'ran with nothing approved' : `would be ${decision.outcome}`;
      rows.push({
        task: task && session.redact(task),
        category: decision.category,
        scope: SCOPE_TEXT[decision.scope],
        observed,
      });
    }
  }

  return session.finish(async () => {
    const outcome = await launchTasks(session, [], {
      onTask,
      onEvent(event) {
        if (!isDecision(event)) return;
        decisions++;
        if (event.unattendedApprove !== undefined) echoes++;
      },
    });
    if (rows.length > 0 && (echoes === 0 || echoes < decisions)) outcome.ending.doubts.push(NO_ECHO);
    return {
      ...reportOn(session, outcome, session.ledger.recorded),
      result: undefined,
      rehearsal: { rows, entries: [] },
    };
  });
}
