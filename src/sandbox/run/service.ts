import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { SandboxFit, SandboxRoute } from '../../agents/guarding.js';
import { type Env, unset } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { messageOf } from '../../base/input-error.js';
import { cut, quote } from '../../base/text.js';
import type { Follower } from '../../guard/guard.js';
import type { Call } from '../../scope/call.js';
import type { Place } from '../../scope/place.js';
import { shownPath } from '../../scope/rules/files/path-fix.js';
import type { Ledger } from '../../verdict/ledger.js';
import type { SandboxSummary } from '../../verdict/report.js';
import type { Rules } from '../../verdict/ruled-call.js';
import type { Aftermath, Block } from '../evidence.js';
import { type SandboxGrants, sandboxGrantsOf } from '../grants.js';
import { createSandbox, type Sandbox, type SandboxRequest } from '../sandbox.js';
import { agentPath, keyFilesOf, preludeOf } from './environment.js';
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

const CHECK_MS = 100;
const MAX_NAMED = 20;
const ESCAPED =
  'A shell call ran outside the sandbox, so the scope was not enforced. Check for a wrapper or a managed setting that chooses the shell, and use the tested version of the agent.';

function summaryOf(aftermath: Aftermath | undefined, { redact, place }: SandboxServiceRequest): SandboxSummary {
  const shown = (paths: string[] = []): string[] =>
    paths.slice(0, MAX_NAMED).map((path) => cut(redact(`${path}/`.replace(`${place.home}/`, '~/').slice(0, -1))));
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
function editFollower(sandbox: Sandbox, { workspace, home }: SandboxGrants): (allowed: Call) => void {
  const edited: string[] = [];
  return ({ actions, cwd = '.' }) => {
    for (const action of actions) {
      if (action.kind === 'edit') edited.push(resolve(workspace, cwd, action.path.replace(/^~(?=\/)/, home)));
      if (action.kind === 'shell') sandbox.refresh(edited.splice(0));
    }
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
  const sandbox = await createSandbox({ grants, runFolder, dist, env, services, onBlock });
  const commandPath = `${dirname(sandbox.shell)}:${env.PATH ?? ''}`;
  const calls = createShellCalls(sandbox.shellStarts, grants.workspace);
  const recorder = createRecorder(ledger, calls, request);
  const doubts = new Set<string>();
  const tell = tellingOnce(sandbox);
  const followEdits = editFollower(sandbox, grants);
  const settleOnce = oncePerShellCount(sandbox, settleNow);
  let timer: NodeJS.Timeout | undefined;

  /** No command runs before `start`, so nothing is blocked while the sandbox is still being made. */
  function onBlock(block: Block): void {
    const row = recorder.block(block);
    if (block.shellId) tell(block.shellId, noticeOf(row));
  }

  function fail(why: string): void {
    doubts.add(why);
    request.onFault();
  }

  /** An escape is looked for only until one is found, since each look would wait for it again. */
  function checkCalls(): void {
    if (!doubts.has(ESCAPED) && calls.someEscaped()) fail(ESCAPED);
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
    beforeCall: checkCalls,
    onAnswer(row, call) {
      calls.add(row, call);
      if (row.guard === 'allowed') followEdits(call);
    },
    start({ readable = [], writable = [], secrets = [], env: shellEnv, outsideLine }, commandEnv) {
      const folders = {
        readable: [...(place.readable ?? []), ...readable],
        writable: [place.temp ?? [], writable].flat(),
      };
      // Nothing can be mounted later, when the agent makes them.
      for (const folder of [...folders.readable, ...writable]) {
        if (!statOf(folder)) mkdirSync(folder, { recursive: true });
      }
      const changes = { ...commandEnv, ...shellEnv, ...unset(secrets) };
      const prelude = preludeOf(changes, commandPath);
      const keyFiles = keyFilesOf(changes, env, grants.workspace);
      sandbox.start({ ...folders, outsideLine, prelude, keyFiles }).then(
        () => sandbox.lost.then(() => fail('The sandbox ended before the agent did.')),
        (error: unknown) =>
          fail(`The sandbox could not be built: ${causeOf(error)}. To run without it, set sandbox: false.`),
      );
      timer = setInterval(checkCalls, CHECK_MS);
    },
    async settle() {
      await settleOnce();
    },
    async finish() {
      clearInterval(timer);
      checkCalls();
      if (calls.allFailedOutside()) fail(ESCAPED);
      const aftermath = await settleOnce();
      const changedFiles = aftermath?.allChanged.map((file) => cut(redact(shownPath(file, matcher.files.paths))));
      return { summary: summaryOf(aftermath, request), doubts: [...doubts], changedFiles };
    },
    close() {
      clearInterval(timer);
      return sandbox.close();
    },
  };
}
