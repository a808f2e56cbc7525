import { join } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import type { AgentProcess } from '../agents/attacher.js';
import { modelKeysOf, NAMED_AGENTS } from '../agents/registry.js';
import { type Env, unset } from '../base/env.js';
import { secretsIn } from '../base/secrets/names.js';
import type { AttachOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { agentEnv, withoutShellVariables } from '../launch/environment.js';
import { placeOf } from '../launch/place.js';
import { type Prepared, prepareAt, redactorOf } from '../launch/prepare.js';
import { parseScope } from '../scope/grammar/scope.js';
import type { Place } from '../scope/place.js';
import { type JobFolder, jobFolderOf } from './folder.js';

/** A shorter value is a placeholder, and would be found in many variables by chance. */
const MIN_KEY_LENGTH = 8;
const SHELL_NAME = /^[a-z_]\w*$/i;

/** What all the agents of a job share. Its matcher is for the job as a whole; each agent's process gets its own. */
export interface AttachedJob extends Prepared {
  options: AttachOptions;
  edge: Edge;
  folder: JobFolder;
}

export function prepareJob(options: AttachOptions, edge: Edge): AttachedJob {
  const folder = jobFolderOf(edge.env);
  const own = placeOf(options.workspace, edge.env, edge.dist);
  const configFiles = NAMED_AGENTS.flatMap(({ attacher }) => Object.keys(attacher.configs));
  const place = { ...own, sealed: [...(own.sealed ?? []), folder.root, ...configFiles] };
  const prepared = prepareAt(parseScope(options.scope, false), place, redactorOf(secretsIn(edge.env)));
  return { ...prepared, options, edge, folder };
}

/** The variables that hold a model key. A vendor's action may pass its key on in one of its own, such as ALL_INPUTS. */
export function keyVariables({ launcher, attacher }: NamedAgent, process: AgentProcess): string[] {
  const { env } = process;
  const args = [...(attacher.savedProviderArgs?.(process) ?? []), ...process.args];
  const named = modelKeysOf(launcher, { args, env, model: env.MODEL });
  // OpenCode's variables hold JSON, with the key inside.
  const keys = secretsIn(Object.fromEntries(named.map((name) => [name, env[name]]))).filter(
    ({ length }) => length >= MIN_KEY_LENGTH,
  );
  const holders = Object.keys(env).filter((name) => keys.some((key) => env[name]?.includes(key)));
  return [...new Set([...named, ...holders])];
}

/** The place as one process of an agent has it. Only our sandbox can give its commands a TMPDIR, or take variables from them. */
export function placeOfProcess(
  job: AttachedJob,
  agent: NamedAgent,
  process: AgentProcess,
  isSandboxed: boolean,
): Place {
  const { options, edge, folder } = job;
  const { env } = process;
  const now = placeOf(options.workspace, isSandboxed ? withoutShellVariables(env) : env, edge.dist);
  return {
    ...now,
    home: env.HOME || now.home,
    temp: isSandboxed ? folder.temp : undefined,
    sealed: job.place.sealed,
    agentsFiles: agent.ownFiles,
    readable: agent.attacher.readable(env),
    modelKeys: keyVariables(agent, process),
  };
}

/** The changes that give a command the environment that it would have in a launched run. */
export function commandEnvOf({ options, folder }: AttachedJob, { env }: AgentProcess, { modelKeys = [] }: Place): Env {
  const kept = agentEnv(env, options.workspace, folder.temp);
  const dropped = [...modelKeys, ...Object.keys(env).filter((name) => !(name in kept))];
  return { ...unset(dropped.filter((name) => SHELL_NAME.test(name))), TMPDIR: folder.temp };
}

export function routeOf({ folder }: AttachedJob, pid: number): string {
  return join(folder.routes, `${pid}`);
}
