import { mkdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { SandboxFit, SandboxRoute } from '../../agents/guarding.js';
import { type Env, unset } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { messageOf } from '../../base/input-error.js';
import { cut, quote } from '../../base/text.js';
import type { Follower } from '../../guard/guard.js';
import type { Call } from '../../scope/call.js';
import { type Paths, pathOfCall } from '../../scope/disk/paths.js';
import type { Place } from '../../scope/place.js';
import { shownPath } from '../../scope/rules/files/path-fix.js';
import type { Ledger } from '../../verdict/ledger.js';
import type { SandboxSummary } from '../../verdict/report.js';
import type { Rules } from '../../verdict/ruled-call.js';
import { isWithin } from '../disk/paths.js';
import type { Aftermath, Block } from '../evidence.js';
import { sandboxGrantsOf } from '../grants.js';
import { createSandbox, type Fitting, type Sandbox, type SandboxRequest } from '../sandbox.js';
import { agentPath, keyFilesOf, preludeOf } from './environment.js';
import { watchEscapes } from './escapes.js';
import { createRecorder } from './recorder.js';
import { noticeOf } from './rows.js';
import { createShellCalls } from './shell-calls.js';

export interface SandboxServiceRequest extends Rules {
  place: Place;
  ledger: Ledger;
  /** The folder of the run, which commands do not see. */
  runFolder: string;
  dist: string;
  /** The environment that the agent starts from. */
  env: Env;
  services?: SandboxRequest['services'];
  /** The scope can no longer be enforced. */
  onFault(): void;
}

/** The sandbox of one run, joined to its ledger. It follows the guard, to expect each allowed shell call inside. */
export interface SandboxService extends Follower {
  route: SandboxRoute;
  /** The environment that is safe for the agent, which stays outside. */
  agentEnv(env: Env): Env;
  /** Call it once. It builds the sandbox while the agent starts. `commandEnv` holds the changes to every command's environment. */
  start(fit: SandboxFit, commandEnv: Env): void;
  /** Ends every command, and records what they did to the disk. Further commands may follow. */
  settle(): Promise<void>;
  /** Settles, and sums up the run. The whole log must be in the ledger by then, since that shows which calls ran. */
  finish(): Promise<{ summary: SandboxSummary; doubts: string[]; changedFiles?: string[] }>;
  close(): Promise<void>;
}

const MAX_NAMED = 20;
const ESCAPED =
  'A shell call ran outside the sandbox, so the scope was not enforced. Check for a wrapper or a managed setting that chooses the shell, and use the tested version of the agent.';

function summaryOf(aftermath: Aftermath | undefined, { redact, place }: SandboxServiceRequest): SandboxSummary {
  const fromHome = (path: string): string =>
    isWithin(place.home, path) ? join('~', relative(place.home, path)) : path;
  const shown = (paths: string[] = []): string[] =>
    paths.slice(0, MAX_NAMED).map((path) => cut(redact(fromHome(path))));
  return {
    state: 'on',
    droppedWrites: aftermath?.dropped.count ?? 0,
    droppedIn: shown(aftermath?.dropped.folders),
    withheld: shown(aftermath?.withheld),
  };
}

/** A program may try one host many times, and the model needs to hear of that only once. */
function tellingOnce(sandbox: Sandbox): Sandbox['tell'] {
  const told = new Set<string>();
  return (shellId, notice) => {
    const key = `${shellId} ${notice}`;
    if (!told.has(key)) sandbox.tell(shellId, notice);
    told.add(key);
  };
}

/** A layer that holds an edited file is refreshed before the next command, by when the edit has been made. */
function editFollower(sandbox: Sandbox, paths: Paths): (allowed: Call) => void {
  const edited: string[] = [];
  return ({ actions, cwd }) => {
    for (const action of actions) {
      if (action.kind === 'edit') edited.push(paths.normal(pathOfCall(paths, cwd, action.path)));
      if (action.kind === 'shell') sandbox.refresh(edited.splice(0));
    }
  };
}

/** Makes the folders that the agent will use, too: nothing can be mounted later, when it makes them itself. */
function prepareFitting(
  fit: SandboxFit,
  commandEnv: Env,
  commandPath: string,
  request: SandboxServiceRequest,
): Fitting {
  const { place, env, matcher } = request;
  const { writable = [], secrets = [], outsideLine } = fit;
  const readable = [...(place.readable ?? []), ...(fit.readable ?? [])];
  for (const folder of [...readable, ...writable]) {
    if (!statOf(folder)) mkdirSync(folder, { recursive: true });
  }
  const changes = { ...commandEnv, ...fit.env, ...unset(secrets) };
  return {
    readable,
    writable: [place.temp ?? [], writable].flat(),
    outsideLine,
    prelude: preludeOf(changes, commandPath),
    keyFiles: keyFilesOf(changes, env, matcher.files.paths.workspace),
  };
}

/** With no new command, a second look would blame the agent for what others have done since. */
function oncePerShellCount<T>(sandbox: Sandbox, look: () => T): () => T {
  let last: { shellCount: number; seen: T } | undefined;
  return () => {
    const shellCount = sandbox.shellStarts().length;
    if (last?.shellCount !== shellCount) last = { shellCount, seen: look() };
    return last.seen;
  };
}

/** Call it before anything of the run listens on loopback: what listens by then is taken for a service of the job. */
export async function startSandbox(request: SandboxServiceRequest): Promise<SandboxService> {
  const { matcher, redact, place, ledger, runFolder, dist, env, services } = request;
  const grants = sandboxGrantsOf(matcher, place, env);
  const sandbox = await createSandbox({ grants, runFolder, dist, env, services });
  const commandPath = `${dirname(sandbox.shell)}:${env.PATH ?? ''}`;
  const calls = createShellCalls(sandbox.shellStarts, grants.workspace);
  const recorder = createRecorder(ledger, calls, request);
  const doubts = new Set<string>();
  const tell = tellingOnce(sandbox);
  const followEdits = editFollower(sandbox, matcher.files.paths);
  const settleOnce = oncePerShellCount(sandbox, settleNow);
  const escapes = watchEscapes(calls, () => fail(ESCAPED));

  function onBlock(block: Block): void {
    const row = recorder.block(block);
    if (block.shellId) tell(block.shellId, noticeOf(row));
  }

  function fail(why: string): void {
    doubts.add(why);
    request.onFault();
  }

  const causeOf = (error: unknown): string => quote(redact(messageOf(error)), 400);

  /** Undefined if it failed, which leaves a doubt. */
  async function settleNow(): Promise<Aftermath | undefined> {
    const aftermath = await sandbox.settle().catch((error: unknown) => {
      doubts.add(`What the commands changed on the disk is not known: ${causeOf(error)}.`);
      return undefined;
    });
    if (aftermath) recorder.aftermath(aftermath);
    return aftermath;
  }

  return {
    route: { shell: sandbox.shell, commandPath },
    agentEnv: (given) => ({ ...given, PATH: agentPath(given.PATH ?? '', grants.workspace) }),
    beforeCall: escapes.look,
    onAnswer(row, call) {
      calls.add(row, call);
      if (row.guard === 'allowed') followEdits(call);
    },
    start(fit, commandEnv) {
      sandbox.start(prepareFitting(fit, commandEnv, commandPath, request), onBlock).then(
        () => sandbox.lost.then(() => fail('The sandbox ended before the agent did.')),
        (error: unknown) =>
          fail(`The sandbox could not be built: ${causeOf(error)}. To run without it, set sandbox: false.`),
      );
      escapes.start();
    },
    async settle() {
      await settleOnce();
    },
    async finish() {
      escapes.finish();
      const aftermath = await settleOnce();
      const changedFiles = aftermath?.allChanged.map((file) => cut(redact(shownPath(file, matcher.files.paths))));
      return { summary: summaryOf(aftermath, request), doubts: [...doubts], changedFiles };
    },
    close() {
      escapes.stop();
      return sandbox.close();
    },
  };
}
