/** Guards one process of an agent, from the first call of its hook to its end. */
import { rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import type { AgentProcess } from '../agents/attacher.js';
import type { Guard } from '../agents/guarding.js';
import { barredImports, refuseImporting } from '../agents/shared/imports/barred.js';
import type { Json } from '../base/json.js';
import { createGuard } from '../guard/guard.js';
import { type Launched, withSandboxOutcome } from '../launch/launched.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { startStatusRecorder, withStatusFiles } from '../launch/statuses/recorder.js';
import { endingOf } from '../logs/ending.js';
import type { SocketAddress } from '../sandbox/network/socket-tables.js';
import { openSandbox } from '../sandbox/run/open.js';
import type { Call } from '../scope/call.js';
import { createMatcher } from '../scope/rules/matcher.js';
import { createLedger } from '../verdict/ledger.js';
import { type Ending, endingWith } from '../verdict/observation.js';
import { type Row, ranUnasked } from '../verdict/row.js';
import type { Rules } from '../verdict/ruled-call.js';
import { type Conversations, followConversations } from './conversations.js';
import { type AttachedJob, commandEnvOf, keyVariables, placeOfProcess, routeOf } from './job.js';
import { isOtherUsers } from './processes.js';
import { type EndedRun, joinEndings } from './verdict.js';

export interface RunRequest {
  job: AttachedJob;
  agent: NamedAgent;
  pid: number;
  agentProcess: AgentProcess;
  /** What listened on loopback before we attached. Commands reach nothing else there. */
  services: SocketAddress[];
  /** The files that its step is writing. */
  outputs: string[];
}

export interface Run {
  answer(message: Json): Promise<unknown>;
  /** Call it once. */
  end(): Promise<EndedRun>;
}

/** What holds the agent's commands. An `other-user` cannot enter our sandbox. */
type Confinement = 'none' | 'our-sandbox' | 'own-sandbox' | 'other-user';

function confinementOf({ job, agent, agentProcess, pid }: RunRequest): Confinement {
  if (!job.options.sandbox) return 'none';
  if (agent.attacher.hasOwnSandbox?.(agentProcess)) return 'own-sandbox';
  return isOtherUsers(pid) ? 'other-user' : 'our-sandbox';
}

function otherUserDoubt({ name }: NamedAgent): string {
  return `${name} ran as another user, who cannot enter the sandbox, so its calls were refused. Run it as the job's user, or set sandbox: false.`;
}

/** Why all its calls are refused, if they are. */
function lockoutOf({ agent, agentProcess }: RunRequest, confinement: Confinement): string | undefined {
  if (confinement === 'other-user') return otherUserDoubt(agent);
  if (confinement !== 'own-sandbox') return undefined;
  return agent.attacher.keyLeak?.(agentProcess, keyVariables(agent, agentProcess));
}

/** A step may start its agent in another folder than the workspace, and most calls do not say so. */
function guardFrom(cwd: string, guard: Guard): Guard {
  const located = (call: Call): Call => ({ ...call, cwd: resolve(cwd, call.cwd ?? '.') });
  return {
    ...guard,
    ask: (call, ...rest) => guard.ask(located(call), ...rest),
    askAgain: (call) => guard.askAgain(located(call)),
    observe: (seen) => guard.observe({ ...seen, call: located(seen.call) }),
  };
}

function endingOfRun(agent: NamedAgent, { read, doubts }: Conversations, rows: readonly Row[], rules: Rules): Ending {
  const unasked = `${agent.name} ran a call without asking the guard, so the scope was not enforced.`;
  const endings = read.map((evidence) => ({
    ...endingOf(agent, evidence, rows, rules),
    mayOmitDenials: evidence.facts.mayOmitDenials,
  }));
  return joinEndings([endingWith(rows.some(ranUnasked) ? [unasked, ...doubts] : doubts), ...endings]);
}

export async function openRun(request: RunRequest): Promise<Run> {
  const { job, agent, pid, agentProcess, services, outputs } = request;
  const { options, edge, redact, sample } = job;
  const { attacher } = agent;
  const confinement = confinementOf(request);
  const isSandboxed = confinement === 'our-sandbox';
  const place = { ...placeOfProcess(job, agent, agentProcess, isSandboxed), outputs };
  const rules = { matcher: createMatcher(job.matcher.scope, place), redact, sample };
  const ledger = createLedger({ ...rules, isGuarded: true });
  const stopping = new AbortController();
  const lockout = lockoutOf(request, confinement);
  if (lockout) stopping.abort();
  const runFolder = createPrivateFolder(edge.env);

  const forSandbox = { ...rules, place, ledger, runFolder, services, dist: edge.dist, env: agentProcess.env };
  const opened = await openSandbox(
    { ...options, sandbox: isSandboxed },
    { ...forSandbox, onFault: () => stopping.abort() },
  );
  const sandbox = opened.state === 'on' ? opened.service : undefined;
  // Only our sandbox can give an attached agent's commands the profile that records them.
  const needsStatuses = sandbox && job.matcher.scope.require.length > 0;
  const recorder = needsStatuses ? startStatusRecorder(join(runFolder, 'statuses'), agentProcess.env) : undefined;
  const followers = [sandbox, recorder].filter((follower) => !!follower);
  const guard = createGuard(rules.matcher, ledger, stopping.signal, followers);
  const conversations = followConversations(agent);
  const importSite = { ...agentProcess, importer: agent.importer, matcher: rules.matcher, isAttached: true };
  const joined = attacher.join({
    ...agentProcess,
    guard: guardFrom(agentProcess.cwd, guard),
    standingOf: (call) => rules.matcher.rule(call).standing,
    barredImports: barredImports(importSite),
    sandbox: sandbox?.route,
  });
  if (sandbox) {
    const fit = withStatusFiles(joined.sandboxFit ?? {}, recorder?.files);
    const profile = recorder && { BASH_ENV: recorder.files.profile };
    sandbox.start(fit, { ...commandEnvOf(job, agentProcess, place), ...profile });
    // Last, since the job's shell stays plain bash until this link leads to the stand-in that `start` has written.
    symlinkSync(sandbox.route.shell, routeOf(job, pid));
  }

  async function conclude(): Promise<EndedRun> {
    // This comes first, since the sandbox looks for escapes among the calls that the ledger knows to have run.
    const saved = conversations.joinIntoLedger(joined);
    const { version, result, usage } = saved.read.at(-1)?.facts ?? {};
    const ending = lockout ? endingWith([lockout]) : endingOfRun(agent, saved, ledger.rows, rules);
    const launched: Launched = { ending, version, result, usage, sightings: recorder?.sightings() };
    // The report has words only for our sandbox being on or off.
    const hasSandboxState = confinement === 'our-sandbox' || confinement === 'none';
    const outcome = hasSandboxState ? await withSandboxOutcome(launched, opened) : launched;
    const hasConversed = saved.read.length > 0;
    return { ...outcome, agent, rows: ledger.rows, files: saved.files, hasConversed };
  }

  return {
    async answer(message) {
      const file = joined.evidence.kind === 'saved' && joined.evidence.fileIn(message);
      if (file) conversations.note(file);
      // The vendor's action looks at the checkout as soon as the agent has ended, so its commits must be real by then.
      if (joined.endsWork(message)) await sandbox?.settle();
      return refuseImporting(importSite, guard, message) ?? joined.answer(message);
    },
    async end() {
      stopping.abort();
      try {
        return await conclude();
      } finally {
        recorder?.close();
        await sandbox?.close();
        for (const path of [routeOf(job, pid), runFolder]) rmSync(path, { recursive: true, force: true });
      }
    },
  };
}
