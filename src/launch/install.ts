import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { Command, Launcher } from '../agents/agent.js';
import { modelKeysOf } from '../agents/registry.js';
import type { Env } from '../base/env.js';
import { unset } from '../base/env.js';
import { statOf } from '../base/files.js';
import { InputError } from '../base/input-error.js';
import { runProcess } from '../base/process.js';
import type { NamedOptions } from '../inputs/options.js';
import { agentEnv } from './environment.js';
import { askVersion, findOnPath, installedVersion, resolveCommand } from './program.js';
import type { Session } from './session.js';

function programIn(folder: string, { program }: Launcher): Command | undefined {
  const found = findOnPath(program, { PATH: join(folder, 'node_modules', '.bin') });
  return found ? { program: found, args: [] } : undefined;
}

async function npmInstall(
  { edge, signal, redact, runFolder }: Session,
  launcher: Launcher,
  spec: string,
  folder: string,
): Promise<void> {
  // The step's own environment: a dry run points the session's proxy variables at the scripted model.
  const env = agentEnv(edge.env, folder, runFolder.temp);
  const advice = `Install it in an earlier step, so that "${launcher.program}" is on PATH, or check agent-version.`;
  const npm = findOnPath('npm', env);
  if (!npm) throw new InputError(`${spec} cannot be installed, since npm is not on PATH. ${advice}`);
  // Claude Code and OpenCode put their binary in place with an install script, which newer npm runs only when told to.
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { [launcher.npmPackage]: true } }),
  );
  let output = '';
  const keep = (chunk: Buffer): void => {
    output = (output + chunk).slice(0, 100_000);
  };
  // It runs in its own folder, so that the checkout's .npmrc cannot choose the registry.
  const { code } = await runProcess({
    program: npm,
    args: ['install', '--prefix', folder, '--no-audit', '--no-fund', '--loglevel=error', spec],
    cwd: folder,
    env: { ...env, ...unset(modelKeysOf(launcher, { args: [], env })) },
    input: '',
    stdout: keep,
    stderr: keep,
    signal,
  });
  if (code === 0 || signal.aborted) return;
  const said = redact(output).trim().split('\n').slice(0, 3).join(' ').slice(0, 600);
  throw new InputError(`npm could not install ${spec}: ${said} ${advice}`);
}

function cacheFolder({ RUNNER_TOOL_CACHE, XDG_CACHE_HOME }: Env, { program }: Launcher): string {
  return join(
    RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), '.cache'),
    'scopegate',
    `${program}-${process.platform}-${process.arch}`,
  );
}

/** A tag such as `latest` moves on, so no later run may find it in the cache. */
function cacheNameFor(version: string): string {
  const isTag = !/^\d/.test(version);
  return isTag ? `${version}-${Date.now()}` : version;
}

/** Another run may have installed the same version meanwhile. */
function moveUnlessPresent(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!statOf(to)) throw error;
  }
}

async function install(session: Session, launcher: Launcher, version: string): Promise<Command | undefined> {
  const cache = cacheFolder(session.env, launcher);
  const cached = programIn(join(cache, version), launcher);
  if (cached) return cached;
  const spec = `${launcher.npmPackage}@${version}`;
  session.say(`Installing ${spec} from npm...`);
  mkdirSync(cache, { recursive: true });
  // It appears under its version only when it is whole, so that two runs at once do not meet.
  const staging = mkdtempSync(join(cache, 'installing-'));
  try {
    await npmInstall(session, launcher, spec, staging);
    if (session.signal.aborted) return undefined;
    const staged = programIn(staging, launcher);
    if (!staged)
      throw new InputError({ input: 'agent-version', message: `${spec} has no "${launcher.program}" command.` });
    const final = join(cache, installedVersion(staged, launcher) ?? cacheNameFor(version));
    moveUnlessPresent(staging, final);
    return programIn(final, launcher);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function refuseUnsupported({ whyUnsupported }: Launcher, version: string | undefined): void {
  const why = version && whyUnsupported?.(version);
  if (why) throw new InputError(why);
}

/** A user's own command could do anything with `--version`, so only a program with the agent's name is asked. */
async function checked(found: Command, { options, runFolder, env }: Session<NamedOptions>): Promise<Command> {
  const { launcher } = options.agent;
  if (!launcher.whyUnsupported || !basename(found.program).startsWith(launcher.program)) return found;
  refuseUnsupported(launcher, installedVersion(found, launcher) ?? (await askVersion(found, runFolder.temp, env)));
  return found;
}

/** The user's command, else the version asked for, else the agent on PATH, else the tested version. Undefined when cancelled. */
export async function findAgent(session: Session<NamedOptions>): Promise<Command | undefined> {
  const { agent, command, agentVersion } = session.options;
  const { launcher } = agent;
  refuseUnsupported(launcher, agentVersion);
  if (command) return checked(resolveCommand(command, session.commandFolder, session.env), session);
  const program = findOnPath(launcher.program, session.env);
  const onPath = program ? { program, args: [] } : undefined;
  if (onPath && (!agentVersion || agentVersion === installedVersion(onPath, launcher))) return checked(onPath, session);
  return install(session, launcher, agentVersion ?? launcher.testedVersion);
}
