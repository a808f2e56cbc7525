/** Follows the agents of a job from step to step. The scope and the ledgers are only in its memory. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'smol-toml';
import which from 'which';
import type { AgentProcess } from '../agents/attacher.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import { messageOf } from '../base/input-error.js';
import type { Json } from '../base/json.js';
import { quote } from '../base/text.js';
import { STALLED, watchStalls } from '../guard/stalls.js';
import type { AttachOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { noteFault } from '../logs/ending.js';
import type { Report } from '../verdict/report.js';
import type { Baseline } from './baseline.js';
import { prepareJob } from './job.js';
import { argsOf, cwdOf, envOf, isRunning, outputsOf } from './processes.js';
import { openRun, type Run } from './run.js';
import { secretsOfStep } from './secrets.js';
import { watchStrays } from './strays.js';
import { type EndedRun, judgeJob } from './verdict.js';

export interface JobGuard {
  /** `path` is `/AGENT/AGENT_PID/HOOK_PID`. */
  answer(message: Json, path: string): Promise<unknown>;
  noteError(error: unknown): void;
  hide(secret: string): void;
  /** Ends every run. `isNew` says whether anything has happened since the last verdict. */
  verdict(): Promise<{ report: Report; isNew: boolean }>;
}

const LOOK_MS = 100;
/** An agent can outlive its step by a moment, and still be saving its conversation. */
const EXIT_GRACE_MS = 3000;

function strayDoubt(name: string): string {
  return `${name} started without our hook, so the scope was not enforced. Check for an option that turns hooks off, a container, or an error as it started.`;
}

function parseToml(text: string): Json {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return {};
  }
}

/** An agent may hide its environment and its folder, but its hook has inherited them. */
function agentProcessOf(pid: number, hookPid: number, workspace: string): AgentProcess {
  const env = { ...envOf(hookPid), ...envOf(pid) };
  return {
    args: argsOf(pid),
    env,
    cwd: cwdOf(pid) ?? cwdOf(hookPid) ?? workspace,
    hasOnPath: (program) => !!which.sync(program, { path: env.PATH ?? '', nothrow: true }),
    parseToml,
  };
}

export function guardJob(options: AttachOptions, edge: Edge, baseline: Baseline): JobGuard {
  const job = prepareJob(options, edge);
  const watch = watchStrays(edge.env, baseline);
  const live = new Map<number, Promise<Run>>();
  const ended: Promise<EndedRun | undefined>[] = [];
  const stalls = watchStalls();
  const faults: string[] = [];
  let happenedAtLastVerdict: string | undefined;

  function noteError(error: unknown): undefined {
    noteFault(faults, `The guard could not follow the agent: ${quote(job.redact(messageOf(error)), 400)}.`);
  }

  function open(id: string, pid: number, hookPid: number): Promise<Run> {
    const agent = NAMED_AGENTS.find((one) => one.id === id);
    if (!agent || !isRunning(pid)) throw new Error('a hook named no running agent');
    const step = watch.vouch(pid);
    const agentProcess = agentProcessOf(pid, hookPid, options.workspace);
    const { args, env } = agentProcess;
    for (const secret of secretsOfStep(args, [env, ...step.map(envOf)])) job.hide(secret);
    const run = openRun({ job, agent, pid, agentProcess, services: baseline.services, outputs: outputsOf(step) });
    // Nothing is awaited before this, so two hooks that ask at once share one run.
    live.set(pid, run);
    return run;
  }

  function endRuns(isOver: (pid: number) => boolean): void {
    for (const [pid, run] of [...live].filter(([one]) => isOver(one))) {
      live.delete(pid);
      ended.push(run.then(({ end }) => end()).catch(noteError));
    }
  }

  setInterval(() => {
    watch.look();
    endRuns((pid) => !isRunning(pid));
  }, LOOK_MS);

  return {
    noteError,
    hide: job.hide,
    async answer(message, path) {
      const [, id = '', pid, hookPid] = path.split('/');
      const run = await (live.get(Number(pid)) ?? open(id, Number(pid), Number(hookPid)));
      return run.answer(message);
    },
    async verdict() {
      for (let waited = 0; waited < EXIT_GRACE_MS && [...live.keys()].some(isRunning); waited += LOOK_MS)
        await sleep(LOOK_MS);
      endRuns(() => true);
      const runs = (await Promise.all(ended)).filter((run) => run !== undefined);
      const strays = watch.strays(new Set(runs.flatMap(({ files }) => files)));
      const doubts = [
        ...strays.map(({ name }) => strayDoubt(name)),
        ...faults,
        ...(stalls.hasStalled() ? [STALLED] : []),
      ];
      const report = judgeJob(job, runs, doubts);
      // Every verdict is on the whole job so far. Runs only add up, so these counts tell whether there is news.
      const happened = `${ended.length} runs, ${doubts.length} doubts`;
      const isNew = happened !== happenedAtLastVerdict;
      happenedAtLastVerdict = happened;
      return { report, isNew };
    },
  };
}
