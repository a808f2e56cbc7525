import { join } from 'node:path';
import type { Launch, Launcher } from '../agents/agent.js';
import { modelKeysOf } from '../agents/registry.js';
import { unset } from '../base/env.js';
import { statOf } from '../base/files.js';
import { messageOf } from '../base/input-error.js';
import type { Json } from '../base/json.js';
import { quote } from '../base/text.js';
import { createGuard } from '../guard/guard.js';
import { startGuardServer } from '../guard/server.js';
import { doubtText, endingOf, noteFault } from '../logs/ending.js';
import { grantsOf, isReadDenied } from '../scope/rules/grants.js';
import { loopbackUnproxied } from './environment.js';
import { findAgent } from './install.js';
import type { Outcome } from './outcome.js';
import { askVersion, findOnPath, installedVersion } from './program.js';
import type { Session } from './session.js';
import { watchAgent } from './watch.js';

/** Launches one of the named agents, with the guard answering its hook. */
export async function launchGuarded(session: Session, launcher: Launcher): Promise<Outcome> {
  const { options, matcher, ledger, redact, signal, home, temp } = session;
  const { agent, workspace, prompt, model, args, servers } = options;
  const isRehearsal = options.mode === 'dry-run';
  const guard = createGuard(matcher, ledger, signal);
  const faults: string[] = [];
  let launch: Launch | undefined;
  const server = await startGuardServer(
    (message) => launch?.answer(message),
    (error) =>
      noteFault(faults, `The guard could not decide a call, and refused it: ${quote(redact(messageOf(error)))}.`),
  );
  try {
    const { endpoint } = server;
    session.hide(endpoint.token);
    launch = await launcher.prepare({
      grants: grantsOf(matcher, Object.keys(servers)),
      isReadDenied: (path) => isReadDenied(matcher, path),
      workspace,
      configFolder: home,
      temp,
      endpoint,
      guard,
      prompt,
      model,
      args,
      servers,
      env: session.env,
      commandEnv: unset(modelKeysOf(launcher, { args, model, env: session.env })),
      dist: session.host.dist,
    });
    const command = await findAgent(session, launcher);
    if (!command) return { ending: { failures: [], doubts: [] } };
    const leftOut = launcher.checkoutConfig.filter((name) => statOf(join(workspace, name)));
    if (leftOut.length > 0) session.say(`Left out, as the checkout's own configuration: ${leftOut.join(', ')}`);
    // The matcher reads lines as bash does, so that is the shell that must run them.
    const bash = process.platform === 'win32' ? undefined : findOnPath('bash', session.env);
    const env = { ...session.env, ...(bash && { SHELL: bash }), ...loopbackUnproxied(session.env), ...launch.env };
    let version = installedVersion(command, launcher);

    const doubt = await launch.preflight?.(command, env, signal);
    if (doubt && !(doubt.hookless && isRehearsal))
      return { version, ending: { failures: [], doubts: [doubtText(doubt, redact)] } };
    let isUnguarded = !!doubt;
    const onEvent = (event: Json): void => {
      if (guard.hasLoaded || !launcher.provesHookShouldHaveLoaded(event)) return;
      isUnguarded = true;
      if (!isRehearsal) session.stop('guard');
    };
    const watched = await watchAgent(session, {
      program: command.program,
      args: [...command.args, ...launch.args],
      env,
      input: launch.input,
      onEvent,
    });
    if (signal.reason !== 'max-denials') launch.collect?.();
    ledger.close();

    const { facts, exit, commandLine } = watched;
    facts.deadServers = [...(facts.deadServers ?? []), ...guard.deadServers];
    const ending = signal.aborted
      ? { failures: [], doubts: watched.faults }
      : endingOf({ agent, matcher, redact, ...watched });
    ending.doubts.unshift(...faults);
    if (
      isUnguarded ||
      (!guard.hasLoaded && facts.finished && !facts.error) ||
      ledger.recorded.some(({ unasked }) => unasked)
    ) {
      const why = guard.hasLoaded ? 'ran a call without asking the guard' : 'did not load our hook';
      ending.doubts.unshift(
        `${agent.name} ${why}, so the scope was not enforced. Check for a wrapper or a managed setting that turns hooks off.`,
      );
    }
    if (guard.hasLoaded && ledger.recorded.some(({ unanswered }) => unanswered)) {
      ending.doubts.unshift(`${agent.name} refused a call without reaching the guard.`);
    }
    version = facts.version ?? version;
    if (!version && !options.command && !signal.aborted) version = await askVersion(command, temp, env);
    return { ending, version, result: facts.result, exitCode: exit.code, commandLine };
  } finally {
    server.close();
  }
}
