import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command, Launcher } from '../../agents/agent.js';
import { modelKeysOf } from '../../agents/registry.js';
import { type Env, unset } from '../../base/env.js';
import { InputError } from '../../base/input-error.js';
import { type Output, runForOutput } from '../../base/process/process.js';
import { agentEnv } from '../environment.js';
import { findOnPath, runVersion } from '../program.js';
import type { Session } from '../session.js';
import { cacheFolder, createStaging, moveIfFree } from './cache.js';
import { installedVersion, onOurNode } from './package.js';

/** The runner's own npm settings may turn these off. An agent's binary is an optional package, placed by a script. */
const NEEDED_SETTINGS = ['--ignore-scripts=false', '--include=optional', '--bin-links=true'];
const QUIET_SETTINGS = ['--no-audit', '--no-fund', '--loglevel=error'];

interface Wanted {
  launcher: Launcher;
  /** As npm takes it: `NAME@VERSION`. */
  spec: string;
}

function programIn(folder: string, { program }: Launcher): Command | undefined {
  const found = findOnPath(program, { PATH: join(folder, 'node_modules', '.bin') });
  return found ? { program: found, args: [] } : undefined;
}

function failure({ redact }: Session, { launcher }: Wanted, what: string, { errors, printed }: Output): InputError {
  const said = redact(errors || printed)
    .trim()
    .split('\n')
    .slice(0, 3)
    .join(' ')
    .slice(0, 600);
  return new InputError(`${what}: ${said} ${adviceFor(launcher)}`);
}

function adviceFor({ program }: Launcher): string {
  return `Install it in an earlier step, so that "${program}" is on PATH, or check agent-version.`;
}

/** The step's own environment, less the keys: a dry run points the session's proxy variables at the scripted model. */
function installEnv({ edge, runFolder }: Session, { launcher }: Wanted, folder: string): Env {
  const env = agentEnv(edge.env, folder, runFolder.temp);
  return { ...env, ...unset(modelKeysOf(launcher, { args: [], env })) };
}

async function npmInstall(session: Session, wanted: Wanted, folder: string): Promise<void> {
  const { launcher, spec } = wanted;
  const { signal } = session;
  const env = installEnv(session, wanted, folder);
  const npm = findOnPath('npm', env);
  if (!npm) throw new InputError(`${spec} cannot be installed, since npm is not on PATH. ${adviceFor(launcher)}`);
  // Newer npm runs an install script only when told to.
  const manifest = { private: true, allowScripts: { [launcher.npmPackage]: true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const args = ['install', '--prefix', folder, ...NEEDED_SETTINGS, ...QUIET_SETTINGS, spec];
  // It runs in its own folder, so that the checkout's .npmrc cannot choose the registry.
  const ran = await runForOutput({ program: npm, args, cwd: folder, env, signal });
  if (ran.code !== 0 && !signal.aborted) throw failure(session, wanted, `npm could not install ${spec}`, ran);
}

/** npm succeeds when it could not fetch an optional package, and what is cached then would fail every later job. */
async function checkStarts(session: Session, wanted: Wanted, command: Command): Promise<void> {
  const { temp } = session.runFolder;
  const env = { ...installEnv(session, wanted, temp), HOME: temp };
  const ran = await runVersion(onOurNode(command, wanted.launcher), temp, env, session.signal);
  // One that was stopped, as for being slow, has no code, and is not known to be broken.
  if (ran.code) throw failure(session, wanted, `${wanted.spec} was installed, but does not start`, ran);
}

/** Undefined when cancelled. */
async function installInto(session: Session, wanted: Wanted, folder: string): Promise<Command | undefined> {
  const { launcher, spec } = wanted;
  await npmInstall(session, wanted, folder);
  if (session.signal.aborted) return undefined;
  const command = programIn(folder, launcher);
  if (!command)
    throw new InputError({ input: 'agent-version', message: `${spec} has no "${launcher.program}" command.` });
  await checkStarts(session, wanted, command);
  return session.signal.aborted ? undefined : command;
}

/** A tag such as `latest` moves on, so no later run may find it in the cache. */
function cacheNameFor(version: string): string {
  const isTag = !/^\d/.test(version);
  return isTag ? `${version}-${Date.now()}` : version;
}

function keepInCache(staging: string, final: string, launcher: Launcher): Command {
  moveIfFree(staging, final);
  const command = programIn(final, launcher);
  if (!command) throw new InputError(`${final} is in the tool cache, but holds no agent that can be used. Remove it.`);
  return command;
}

/** Finds a version in the tool cache, or installs it from npm. Undefined when cancelled. */
export async function install(session: Session, launcher: Launcher, version: string): Promise<Command | undefined> {
  const cache = cacheFolder(session.env, launcher);
  const cached = programIn(join(cache, version), launcher);
  if (cached) return cached;
  const wanted = { launcher, spec: `${launcher.npmPackage}@${version}` };
  session.say(`Installing ${wanted.spec} from npm...`);
  const staging = createStaging(cache);
  if (!staging) {
    session.say(`${cache} cannot be written, so the install is for this run alone.`);
    mkdirSync(session.runFolder.agent);
    return installInto(session, wanted, session.runFolder.agent);
  }
  try {
    const staged = await installInto(session, wanted, staging);
    if (!staged) return undefined;
    return keepInCache(staging, join(cache, installedVersion(staged, launcher) ?? cacheNameFor(version)), launcher);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
