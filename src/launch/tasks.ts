import { protocolArgs } from '../agents/generic/launch.js';
import type { Json } from '../base/json.js';
import { quote } from '../base/text.js';
import type { GenericOptions } from '../inputs/options.js';
import { type Exit, endingOf } from '../logs/ending.js';
import { refuserOf } from '../verdict/decision.js';
import type { Ending } from '../verdict/observation.js';
import type { Row } from '../verdict/row.js';
import type { Launched } from './launched.js';
import { resolveCommand } from './program.js';
import type { Session } from './session.js';
import { type Watched, watchAgent } from './watch.js';

/** One start of a generic tool. Without `tasks`, it is started once, with no task. */
export interface TaskRun extends Watched {
  task?: string;
  rows: Row[];
}

/** Exit code 1 after any denial, or any code right after one, is the denial's doing and no second finding. */
function exitApartFromDenials({ exit, rows }: TaskRun): Exit {
  const possibleCauses = exit.code === 1 ? rows : rows.slice(-1);
  return possibleCauses.some(refuserOf) ? { ...exit, code: 0 } : exit;
}

function endingOfTask(session: Session, run: TaskRun): Ending {
  const { failures, doubts } = endingOf(
    session.options.agent,
    { ...run, exit: exitApartFromDenials(run) },
    session.ledger.rows,
    session,
  );
  const prefix = run.task === undefined ? '' : `Task ${quote(session.redact(run.task))}: `;
  return { failures: failures.map((text) => prefix + text), doubts: doubts.map((text) => prefix + text) };
}

export function sumOfTasks(session: Session, runs: TaskRun[]): Launched {
  const endings = runs.map((run) => endingOfTask(session, run));
  // The first task that failed gives the exit code.
  const decisive = runs.find(({ exit }) => exit.code) ?? runs.at(-1);
  return {
    ending: { failures: endings.flatMap(({ failures }) => failures), doubts: endings.flatMap(({ doubts }) => doubts) },
    exitCode: decisive?.exit.code,
    commandLine: runs.at(-1)?.commandLine,
    result: runs.findLast(({ lastLine }) => lastLine !== undefined)?.lastLine,
  };
}

/** Runs a generic tool once for each task, telling it that these categories are approved. */
export async function runTasks(
  session: Session<GenericOptions>,
  approved: string[],
  onEvent?: (event: Json) => void,
): Promise<TaskRun[]> {
  const { options, env, ledger, signal } = session;
  const command = resolveCommand(options.command, session.commandFolder, env);
  const runs: TaskRun[] = [];
  for (const task of options.tasks.length > 0 ? options.tasks : [undefined]) {
    if (signal.aborted) break;
    const rowsBefore = ledger.rows.length;
    ledger.forgetIds();
    const args = [...command.args, ...options.args, ...protocolArgs(approved, task)];
    const watched = await watchAgent(session, { program: command.program, args, env, input: options.prompt, onEvent });
    runs.push({ ...watched, task, rows: ledger.rows.slice(rowsBefore) });
  }
  return runs;
}
