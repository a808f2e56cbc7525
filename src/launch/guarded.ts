import { join } from 'node:path';
import type { Command, Launch, Setup } from '../agents/agent.js';
import { modelKeysOf } from '../agents/registry.js';
import { type ImportSite, refuseImporting } from '../agents/shared/imports/barred.js';
import { refuseBarredImports } from '../agents/shared/imports/problems.js';
import { type Env, unset } from '../base/env.js';
import { statOf } from '../base/files.js';
import type { Json } from '../base/json.js';
import { type GuardService, startGuard } from '../guard/service.js';
import type { NamedOptions } from '../inputs/options.js';
import { doubtText, endingOf } from '../logs/ending.js';
import { type OpenedSandbox, openSandbox } from '../sandbox/run/open.js';
import type { SandboxService } from '../sandbox/run/service.js';
import { grantsOf, isReadDenied } from '../scope/rules/grants.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import { ranUnasked, wasRefusedUnasked } from '../verdict/row.js';
import { loopbackUnproxied } from './environment.js';
import { findAgent } from './find-agent.js';
import { type Launched, withSandboxOutcome } from './launched.js';
import { installedVersion, onOurNode } from './npm/package.js';
import { askVersion, findOnPath } from './program.js';
import { withServices } from './services.js';
import type { Session } from './session.js';
import { type StatusRecorder, startStatusRecorder, withStatusFiles } from './statuses/recorder.js';
import { type Watched, watchAgent } from './watch.js';

type NamedSession = Session<NamedOptions>;

/** An agent that is installed and configured, with its services listening. */
interface Ready {
  guard: GuardService;
  launch: Launch;
  command: Command;
  env: Env;
}

interface Guarded {
  watched: Watched;
  /** The log got to a point by which the hook should have loaded, and it had not. */
  missedHook: boolean;
}

function setupOf(session: NamedSession, guard: GuardService, sandbox: SandboxService | undefined): Setup {
  const { options, matcher, runFolder, env, edge } = session;
  const { workspace, prompt, model, args, servers } = options;
  return {
    grants: grantsOf(matcher, Object.keys(servers)),
    isReadDenied: (path) => isReadDenied(matcher, path),
    workspace,
    configFolder: runFolder.config,
    temp: runFolder.temp,
    endpoint: guard.endpoint,
    guard: guard.state,
    prompt,
    model,
    args,
    servers,
    env,
    commandEnv: unset(modelKeysOf(options.agent.launcher, { args, model, env })),
    sandbox: sandbox?.route,
    dist: edge.dist,
  };
}

function importSiteOf({ options, matcher, env }: NamedSession): ImportSite {
  return { importer: options.agent.importer, matcher, cwd: options.workspace, env, isAttached: false };
}

function launchEnv({ env }: NamedSession, launch: Launch): Env {
  // The matcher reads lines as bash does, so that is the shell that must run them.
  const bash = process.platform === 'win32' ? undefined : findOnPath('bash', env);
  return { ...env, ...(bash && { SHELL: bash }), ...loopbackUnproxied(env), ...launch.env };
}

function sayWhatIsLeftOut({ options, say }: NamedSession): void {
  const leftOut = options.agent.launcher.checkoutConfig.filter((name) => statOf(join(options.workspace, name)));
  if (leftOut.length > 0) say(`Left out, as the checkout's own configuration: ${leftOut.join(', ')}`);
}

/** The signs that calls got past the guard, or never reached it. */
function enforcementDoubts({ options, ledger }: NamedSession, { state }: GuardService, missedHook: boolean): string[] {
  const { name } = options.agent;
  const doubts: string[] = [];
  if (state.hasLoaded && ledger.rows.some(wasRefusedUnasked)) {
    doubts.push(`${name} refused a call without reaching the guard.`);
  }
  if (missedHook || ledger.rows.some(ranUnasked)) {
    const what = state.hasLoaded ? 'ran a call without asking the guard' : 'did not load our hook';
    const advice = 'Check for a wrapper or a managed setting that turns hooks off.';
    doubts.push(`${name} ${what}, so the scope was not enforced. ${advice}`);
  }
  return doubts;
}

function endingOfRun(session: NamedSession, guard: GuardService, watched: Watched, missedHook: boolean): Ending {
  const deadServers = [...(watched.facts.deadServers ?? []), ...guard.state.deadServers];
  const facts = { ...watched.facts, deadServers };
  // An agent that we stopped has an unfinished log and an odd exit, which say nothing of it.
  const ending = session.stopped()
    ? endingWith(watched.faults)
    : endingOf(session.options.agent, { ...watched, facts }, session.ledger.rows, session);
  // An agent that failed early may never have got to its hooks, and its error is the finding.
  const finishedWithoutHook = !guard.state.hasLoaded && facts.finished && !facts.error;
  const unenforced = enforcementDoubts(session, guard, missedHook || finishedWithoutHook);
  return { ...ending, doubts: [...unenforced, ...guard.faults(), ...ending.doubts] };
}

/** Asking the program is the last resort: it is slow, and a user's own command could do anything with `--version`. */
async function versionOf(
  session: NamedSession,
  { command, env }: Ready,
  { facts }: Watched,
): Promise<string | undefined> {
  const { options, runFolder } = session;
  const known = facts.version ?? installedVersion(command, options.agent.launcher);
  if (known || options.command || session.stopped()) return known;
  return askVersion(command, runFolder.temp, env);
}

/** A run stops as soon as the hook is known to be missing. A dry run goes on, to show what that lets through. */
function needsHook({ options }: NamedSession): boolean {
  return options.mode === 'run';
}

/** Runs the agent to its end, and reads all that it wrote. */
async function watchGuarded(session: NamedSession, { guard, launch, env }: Ready, started: Command): Promise<Guarded> {
  const { launcher } = session.options.agent;
  let missedHook = false;
  function onEvent(event: Json): void {
    if (guard.state.hasLoaded || !launcher.provesHookShouldHaveLoaded(event)) return;
    missedHook = true;
    if (needsHook(session)) session.stop('guard');
  }

  const args = [...started.args, ...launch.args];
  const watched = await watchAgent(session, { program: started.program, args, env, input: launch.input, onEvent });
  launch.cleanUp?.();
  // `afterExit` can add rows, and the count of denials is final once the limit is reached.
  if (session.stopped() !== 'max-denials') launch.afterExit?.(watched.facts);
  return { watched, missedHook };
}

async function runAgent(session: NamedSession, ready: Ready): Promise<Launched> {
  const { options, redact, signal } = session;
  const { launcher } = options.agent;
  const { guard, launch, command, env } = ready;
  const installed = installedVersion(command, launcher);
  if (installed === launcher.testedVersion) launch.checkOnTestedRelease?.();
  const started = onOurNode(command, launcher);
  const doubt = await launch.preflight?.(started, env, signal);
  // A missing hook is the one doubt with which a dry run goes on.
  if (doubt && (needsHook(session) || !doubt.hookless)) {
    return { version: installed, ending: endingWith([doubtText(doubt, redact)]) };
  }

  const { watched, missedHook } = await watchGuarded(session, ready, started);
  return {
    ending: endingOfRun(session, guard, watched, missedHook || !!doubt?.hookless),
    version: await versionOf(session, ready, watched),
    result: watched.facts.result,
    usage: watched.facts.usage,
    lacksWebSearch: watched.facts.lacksWebSearch,
    exitCode: watched.exit.code,
    commandLine: watched.commandLine,
  };
}

function openSandboxFor(session: NamedSession): Promise<OpenedSandbox> {
  const { options, runFolder, edge, stop } = session;
  return openSandbox(options, { ...session, runFolder: runFolder.root, dist: edge.dist, onFault: () => stop('guard') });
}

/** On Windows the shell may be PowerShell, and only a line's own status is used. */
function needsStatuses({ options, matcher }: NamedSession): boolean {
  return options.mode === 'run' && matcher.scope.require.length > 0 && process.platform !== 'win32';
}

function recordStatuses({ runFolder, env }: NamedSession): StatusRecorder {
  return startStatusRecorder(join(runFolder.config, 'scopegate-statuses'), env);
}

/** Launches one of the named agents, with the guard answering its hook. */
export function launchGuarded(session: NamedSession): Promise<Launched> {
  return withServices(async (keep) => {
    const importSite = importSiteOf(session);
    refuseBarredImports(importSite, session.options.agent.name);
    // The sandbox comes first: it takes all that listens on loopback by then for a service of the job.
    const opened = await openSandboxFor(session);
    const sandbox = opened.state === 'on' ? keep(opened.service) : undefined;
    const recorder = needsStatuses(session) ? keep(recordStatuses(session)) : undefined;
    const followers = [sandbox, recorder].filter((follower) => !!follower);
    const guard = keep(await startGuard(session, session.ledger, session.signal, followers));
    session.hide(guard.endpoint.token);
    const setup = { ...setupOf(session, guard, sandbox), statusFiles: recorder?.files };
    const launch = await session.options.agent.launcher.prepare(setup);
    guard.answerWith((message) => refuseImporting(importSite, guard.state, message) ?? launch.answer(message));

    const command = await findAgent(session);
    // It was cancelled during the install.
    if (!command) return { ending: endingWith([]) };
    sayWhatIsLeftOut(session);
    const fit = withStatusFiles(launch.sandboxFit ?? {}, setup.statusFiles);
    sandbox?.start(fit, setup.commandEnv);
    const env = launchEnv(session, launch);
    const launched = await runAgent(session, { guard, launch, command, env: sandbox?.agentEnv(env) ?? env });
    // Only now is the whole log in the ledger, as the sandbox needs it to be.
    return withSandboxOutcome({ ...launched, sightings: recorder?.sightings() }, opened);
  });
}
