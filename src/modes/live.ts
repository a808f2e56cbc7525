import { InputError } from '../base/input-error.js';
import type { Options } from '../inputs/options.js';
import { launchGuarded } from '../launch/guarded.js';
import type { Host } from '../launch/host.js';
import { reportOn } from '../launch/outcome.js';
import { openSession } from '../launch/session.js';
import { launchTasks } from '../launch/tasks.js';
import { rulesFor, type Scope } from '../scope/grammar/scope.js';
import { namesServer } from '../scope/rules/tool-names.js';
import type { Report } from '../verdict/report.js';

/** Approved MCP patterns that name no configured server. The agent would never be offered those tools. */
export function unconfiguredServers({ servers }: Options, scope: Scope): string[] {
  return rulesFor(scope, 'mcp').approvePatterns.filter(
    (pattern) => !Object.keys(servers).some((name) => namesServer(pattern, name)),
  );
}

function checkReady(options: Options, scope: Scope, { env }: Host): void {
  const { name, launcher } = options.agent;
  const problems = unconfiguredServers(options, scope).map(
    (pattern) => `approve-categories: "mcp(${pattern})" names no server in mcp-config.`,
  );
  if (launcher && !launcher.canSignIn(env, options.args)) {
    problems.push(
      `${name} has no key. Set ${launcher.keyHint} in the step's env. A pull request from a fork gets no secrets; a dry run needs none.`,
    );
  }
  if (problems.length > 0) throw new InputError(...problems);
}

export async function runLive(options: Options, scope: Scope, host: Host): Promise<Report> {
  checkReady(options, scope, host);
  const { launcher } = options.agent;
  const session = openSession(options, scope, host);
  return session.finish(async () => {
    const outcome = await (launcher
      ? launchGuarded(session, launcher)
      : launchTasks(session, session.matcher.approved));
    return reportOn(session, outcome, session.ledger.recorded);
  });
}
