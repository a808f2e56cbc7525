import type { Env } from '../base/env.js';
import { createNamespaces, type Namespaces } from './namespaces.js';
import { readProc } from './network/socket-tables.js';
import { requireTools, SandboxError } from './tools.js';

const SYSTEMS: Record<string, string> = { darwin: 'macOS', win32: 'Windows' };
/** What openai/codex-action sets too. From 24.04, Ubuntu's AppArmor keeps plain users from using their namespaces. */
const NAMESPACE_SETTINGS = {
  'kernel.unprivileged_userns_clone': '1',
  'kernel.apparmor_restrict_unprivileged_userns': '0',
};

/** The kernel settings that stand in the way, each as `sysctl -w` takes it. */
function neededSettings(): string[] {
  return Object.entries(NAMESPACE_SETTINGS).flatMap(([name, value]) => {
    const current = readProc(`/proc/sys/${name.replace('.', '/')}`).trim();
    return current && current !== value ? `${name}=${value}` : [];
  });
}

async function apply(settings: string[]): Promise<void> {
  const { exec } = await import('@actions/exec');
  // Where sudo is missing or refuses, the namespaces fail next, and give the cause.
  await exec('sudo', ['-n', 'sysctl', '-w', ...settings], { silent: true }).catch(() => {});
}

function explained({ message }: SandboxError): SandboxError {
  const settings = neededSettings();
  if (settings.length > 0) {
    return new SandboxError(
      `user namespaces are restricted (${message}). Run "sudo sysctl -w ${settings.join(' ')}" first`,
    );
  }
  return new SandboxError(`it needs user namespaces and overlay mounts, which most containers refuse (${message})`);
}

/** Makes the namespaces, or says why this machine cannot. A hosted runner ends with its job, so it may be changed to allow them. */
export async function obtainNamespaces(folder: string, env: Env): Promise<Namespaces> {
  if (process.platform !== 'linux') {
    throw new SandboxError(`it needs Linux, and this is ${SYSTEMS[process.platform] ?? process.platform}`);
  }
  requireTools();
  const settings = env.RUNNER_ENVIRONMENT === 'github-hosted' ? neededSettings() : [];
  if (settings.length > 0) await apply(settings);
  try {
    return await createNamespaces(folder);
  } catch (error) {
    throw error instanceof SandboxError ? explained(error) : error;
  }
}
