import { InputError, type Problem } from '../base/input-error.js';
import type { GenericOptions, LaunchOptions, NamedOptions } from '../inputs/options.js';
import { lacksServer } from '../inputs/scope-fit.js';
import type { Edge } from '../launch/edge.js';
import { launchGuarded } from '../launch/guarded.js';
import { reportOn } from '../launch/launched.js';
import { type Session, withSession } from '../launch/session.js';
import { runTasks, sumOfTasks } from '../launch/tasks.js';
import type { Report } from '../verdict/report.js';

function checkReady({ options, matcher, edge }: Session<NamedOptions>): void {
  const { name, launcher } = options.agent;
  const problems: Problem[] = matcher.scope.approve
    .filter((entry) => lacksServer(entry, Object.keys(options.servers)))
    .map(({ text }) => ({ input: 'approve-categories', message: `"${text}" names no server in mcp-config.` }));
  if (!launcher.canSignIn(edge.env, options.args, options.model)) {
    const hint = 'A pull request from a fork gets no secrets; a dry run needs none.';
    problems.push({ message: `${name} has no key. Set ${launcher.keyHint} in the step's env. ${hint}` });
  }
  if (problems.length > 0) throw new InputError(...problems);
}

async function runNamed(session: Session<NamedOptions>): Promise<Report> {
  checkReady(session);
  return reportOn(session, await launchGuarded(session));
}

async function runGeneric(session: Session<GenericOptions>): Promise<Report> {
  const runs = await runTasks(session, session.matcher.approved);
  return reportOn(session, sumOfTasks(session, runs));
}

/** Launches the agent on its task, and judges its calls. */
export function runLive(options: LaunchOptions, edge: Edge): Promise<Report> {
  if (options.kind === 'named') return withSession(options, edge, {}, runNamed);
  return withSession(options, edge, {}, runGeneric);
}
