/** What anthropics/claude-code-action adds to the agent. It is known from the agent's process, which a checkout cannot set. */
import { join } from 'node:path';
import { shellQuote } from '../../../base/bash-text.js';
import type { Env } from '../../../base/env.js';
import { recordOf, textsOf } from '../../../base/json.js';
import type { Action, Call } from '../../../scope/call.js';
import type { Visit } from '../../attacher.js';
import type { Guard } from '../../guarding.js';
import { optionValues, serversIn } from '../../shared/attaching.js';

/** They write to the thread that started the run, or read its checks. */
const FREE_SERVERS = ['github_comment', 'github_inline_comment', 'github_ci'];
/** The script's path holds the action's version, so an entry names it without its folder. */
const PUSH_SCRIPT = 'git-push.sh';
const BETWEEN_COMMANDS = /( && |(?<!\\); )/;

function actionPathIn(env: Env): string | undefined {
  return env.CLAUDE_CODE_ACTION ? env.GITHUB_ACTION_PATH : undefined;
}

/** Where the action puts the images of a thread, and its CI server the logs of a job. */
export function actionsFolders(env: Env): string[] {
  return actionPathIn(env) ? ['/tmp/github-images', join(env.RUNNER_TEMP || '/tmp', 'github-ci-logs')] : [];
}

function freeServers({ args, cwd }: Visit, actionPath: string): string[] {
  const configs = optionValues(args, '--mcp-config').filter((config) => /^\s*\{/.test(config));
  const servers = Object.fromEntries(configs.flatMap((config) => Object.entries(serversIn(config, cwd))));
  const isActionsOwn = (name: string): boolean =>
    textsOf(recordOf(servers[name]).args).some((arg) => arg.startsWith(`${actionPath}/src/mcp/`));
  return FREE_SERVERS.filter(isActionsOwn);
}

/** The line with another name for the script, wherever that starts a command. */
function renameScript(line: string, script: string, name: string): string {
  const spellings = [shellQuote(script), `"${script}"`, `'${script}'`];
  const renamed = (command: string): string => {
    const spelling = spellings.find((one) => command.startsWith(`${one} `));
    return spelling ? name + command.slice(spelling.length) : command;
  };
  return line.split(BETWEEN_COMMANDS).map(renamed).join('');
}

/** The guard, given each call as a scope would name it. */
export function guardUnderAction(visit: Visit): Guard {
  const { guard, env } = visit;
  const actionPath = actionPathIn(env);
  if (!actionPath) return guard;
  const free = freeServers(visit, actionPath);
  const script = `${actionPath}/scripts/${PUSH_SCRIPT}`;

  /** These servers need no entry, but one that the scope has for them counts. */
  function isFree(call: Call): boolean {
    const isOwnServers = call.actions.every((action) => action.kind === 'mcp' && free.includes(action.server));
    return isOwnServers && visit.standingOf(call) === 'unlisted';
  }

  function withScriptAs(name: string, call: Call): Call {
    const renamed = (action: Action): Action =>
      action.kind === 'shell' ? { ...action, line: renameScript(action.line, script, name) } : action;
    return { ...call, actions: call.actions.map(renamed) };
  }

  /** An entry for the script grants less than one for `git push`, but a deny entry for that covers the script. */
  function named(call: Call): Call {
    if (isFree(call)) return { ...call, actions: [] };
    const asPush = withScriptAs('git push', call);
    const mayPush = call.actions.some((action) => action.kind === 'shell' && action.line.includes(script));
    return mayPush && visit.standingOf(asPush) === 'denied' ? asPush : withScriptAs(PUSH_SCRIPT, call);
  }

  return {
    ...guard,
    ask: (call, ...rest) => guard.ask(named(call), ...rest),
    askAgain: (call) => guard.askAgain(named(call)),
    observe: (seen) => guard.observe({ ...seen, call: named(seen.call) }),
  };
}
