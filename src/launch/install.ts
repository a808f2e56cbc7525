import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command, Launcher } from '../agents/agent.js';
import { modelKeysOf } from '../agents/registry.js';
import type { Env } from '../base/env.js';
import { unset } from '../base/env.js';
import { statOf } from '../base/files.js';
import { InputError } from '../base/input-error.js';
import { runProcess } from '../base/process.js';
import { agentEnv } from './environment.js';
import { findOnPath, installedVersion, resolveCommand } from './program.js';
import type { Session } from './session.js';

function programIn(folder: string, { program }: Launcher): Command | undefined {
  const found = findOnPath(program, { PATH: join(folder, 'node_modules', '.bin') });
  return found ? { program: found, args: [] } : undefined;
}

async function npmInstall(
  { host, signal, redact, temp }: Session,
  launcher: Launcher,
  spec: string,
  folder: string,
): Promise<void> {
  // A dry run's own environment leads nowhere.
  const env = agentEnv(host.env, folder, temp);
  const advice = `Install it in an earlier step, so that "${launcher.program}" is on PATH, or check agent-version.`;
  const npm = findOnPath('npm', env);
  if (!npm) throw new InputError(`${spec} cannot be installed, since npm is not on PATH. ${advice}`);
  // Some agents put their binary in place with an install script, which newer npm runs only when told to.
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
    if (!staged) throw new InputError(`agent-version: ${spec} has no "${launcher.program}" command.`);
    const final = join(
      cache,
      installedVersion(staged, launcher) ?? (/^\d/.test(version) ? version : `${version}-${Date.now()}`),
    );
    try {
      renameSync(staging, final);
    } catch (error) {
      if (!statOf(final)) throw error;
    }
    return programIn(final, launcher);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** The user's command, else the version asked for, else the agent on PATH, else the tested version. Undefined when cancelled. */
export async function findAgent(session: Session, launcher: Launcher): Promise<Command | undefined> {
  const { command, agentVersion } = session.options;
  if (command) return resolveCommand(command, session.commandFolder, session.env);
  const program = findOnPath(launcher.program, session.env);
  const onPath = program ? { program, args: [] } : undefined;
  if (onPath && (!agentVersion || agentVersion === installedVersion(onPath, launcher))) return onPath;
  return install(session, launcher, agentVersion ?? launcher.testedVersion);
}
