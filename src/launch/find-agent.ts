import { basename } from 'node:path';
import type { Command, Launcher } from '../agents/agent.js';
import { InputError } from '../base/input-error.js';
import type { NamedOptions } from '../inputs/options.js';
import { install } from './npm/install.js';
import { installedVersion } from './npm/package.js';
import { askVersion, findOnPath, resolveCommand } from './program.js';
import type { Session } from './session.js';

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
  // The tested version is supported, and one that was asked for is checked above.
  return install(session, launcher, agentVersion ?? launcher.testedVersion);
}
