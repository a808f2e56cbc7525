/** Notices an agent that ran without our hook, by its process or by the conversation that it saved. */
import { basename } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import { filesMatching } from '../agents/shared/reading/saved.js';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import type { Baseline } from './baseline.js';
import * as thisMachine from './processes.js';

export interface StrayWatch {
  /** Looks at the processes that are running now. */
  look(): void;
  /** Notes that this process has our hook. Returns it with those above it that have started since we attached. */
  vouch(pid: number): number[];
  /** One agent for each sign. `known` has the conversations that a hook has named. */
  strays(known: ReadonlySet<string>): NamedAgent[];
}

export interface ProcessTable {
  listProcesses(): number[];
  argsOf(pid: number): string[];
  /** Nearest first. Empty for a process that has ended. */
  ancestorsOf(pid: number): number[];
}

/** A process that looks like an agent on a task. */
interface Sighting {
  agent: NamedAgent;
  /** Its hook has called, or that of a process beneath it, as under an npm wrapper. */
  isHooked: boolean;
}

/** The agent that this command line starts on a task, if it does. */
export function agentStartedBy([first = '', ...args]: string[]): NamedAgent | undefined {
  const program = /^(node|bun)$/.test(basename(first)) ? args.find((arg) => !arg.startsWith('-')) : first;
  const name = basename(program ?? '').replace(/\.(exe|js)$/, '');
  if (args.some((arg) => /^(-h|--help|--version)$/.test(arg))) return undefined;
  return NAMED_AGENTS.find(
    ({ launcher, attacher }) => launcher.program === name && args.some((arg) => attacher.runArgument.test(arg)),
  );
}

function unknownConversations({ attacher }: NamedAgent, known: ReadonlySet<string>, env: Env, since: number): string[] {
  const saved = attacher.saves?.(env);
  const files = saved ? filesMatching(saved.folder, saved.form) : [];
  return files.filter((file) => !known.has(file) && (statOf(file)?.mtimeMs ?? 0) > since);
}

/** An agent counts as a stray until its hook calls. */
export function watchStrays(env: Env, baseline: Baseline, table: ProcessTable = thisMachine): StrayWatch {
  let older = new Set(baseline.processes);
  const sightings = new Map<number, Sighting>();
  /** The processes whose hook has called, whatever they look like. */
  const askers = new Set<number>();

  function look(): void {
    const running = table.listProcesses();
    // The id of a process that has ended may be given to a new one.
    older = new Set(running.filter((pid) => older.has(pid)));
    for (const pid of running.filter((one) => !older.has(one) && !sightings.has(one))) {
      const agent = agentStartedBy(table.argsOf(pid));
      if (!agent) continue;
      const above = table.ancestorsOf(pid);
      // Beneath an agent are its own binary, its commands, and children that have its command line until they exec.
      const isBeneathAgent = above.some((one) => sightings.has(one) || askers.has(one));
      const hasEnded = above.length === 0;
      if (!hasEnded && !isBeneathAgent) sightings.set(pid, { agent, isHooked: false });
    }
  }

  return {
    look,
    vouch(pid) {
      const step = [pid, ...table.ancestorsOf(pid)].filter((one) => !older.has(one));
      // The agent may have started since the last look.
      look();
      askers.add(pid);
      // A shell above it may yet become another agent, so only what is one now is vouched for.
      for (const sighting of step.flatMap((one) => sightings.get(one) ?? [])) sighting.isHooked = true;
      return step;
    },
    strays(known) {
      const byProcess = [...sightings.values()].filter(({ isHooked }) => !isHooked).map(({ agent }) => agent);
      const byFile = NAMED_AGENTS.flatMap((agent) =>
        unknownConversations(agent, known, env, baseline.time).map(() => agent),
      );
      return [...byProcess, ...byFile];
    },
  };
}
