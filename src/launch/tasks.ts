import { protocolArgs } from '../agents/generic/launch.js';
import type { Json } from '../base/json.js';
import { quote } from '../base/text.js';
import { endingOf } from '../logs/ending.js';
import type { Recorded } from '../verdict/decision.js';
import type { Outcome } from './outcome.js';
import { resolveCommand } from './program.js';
import type { Session } from './session.js';
import { watchAgent } from './watch.js';

export interface TaskHooks {
  onEvent?(event: Json): void;
  onTask?(task: string | undefined, recorded: Recorded[]): void;
}

/** Runs a generic tool once for each task, telling it that these categories are approved. */
export async function launchTasks(
  session: Session,
  approved: string[],
  { onEvent, onTask }: TaskHooks = {},
): Promise<Outcome> {
  const { options, env, matcher, ledger, redact, signal } = session;
  const { program, args } = resolveCommand(options.command ?? { program: '', args: [] }, session.commandFolder, env);
  const outcome: Outcome = { ending: { failures: [], doubts: [] } };
  for (const task of options.tasks.length > 0 ? options.tasks : [undefined]) {
    if (signal.aborted) break;
    const before = ledger.recorded.length;
    ledger.forgetIds();
    const all = [...args, ...options.args, ...protocolArgs(approved, task)];
    const { exit, ...watched } = await watchAgent(session, { program, args: all, env, input: options.prompt, onEvent });
    const recorded = ledger.recorded.slice(before);
    // The exit code that a denial causes is no second finding.
    // A tool that went on after the denial, and chose a code other than 1, has failed.
    const candidates = exit.code === 1 ? recorded : recorded.slice(-1);
    const code = candidates.some(({ decision }) => decision.outcome === 'denied') ? 0 : exit.code;
    const { failures, doubts } = endingOf({
      agent: options.agent,
      matcher,
      redact,
      ...watched,
      exit: { ...exit, code },
    });
    const named = (text: string): string => (task === undefined ? text : `Task ${quote(redact(task))}: ${text}`);
    outcome.ending.failures.push(...failures.map(named));
    outcome.ending.doubts.push(...doubts.map(named));
    Object.assign(outcome, {
      exitCode: outcome.exitCode || exit.code,
      commandLine: watched.commandLine,
      result: watched.lastLine ?? outcome.result,
    });
    onTask?.(task, recorded);
  }
  return outcome;
}
