import { readFileSync } from 'node:fs';
import type { Env } from './env.js';
import { statOf } from './files.js';

/** What openai/codex-action sets too. From 24.04, Ubuntu's AppArmor keeps plain users from using their namespaces. */
const SETTINGS = {
  'kernel.unprivileged_userns_clone': '1',
  'kernel.apparmor_restrict_unprivileged_userns': '0',
};

/** The kernel settings that user namespaces need and that this machine lacks, each as `sysctl -w` takes it. */
function neededSettings(): string[] {
  return Object.entries(SETTINGS).flatMap(([name, value]) => {
    const file = `/proc/sys/${name.replace('.', '/')}`;
    return statOf(file) && readFileSync(file, 'utf8').trim() !== value ? `${name}=${value}` : [];
  });
}

/** A hosted runner ends with its job, so its settings may be changed. Those of any other machine are left alone. */
export async function allowUserNamespaces(env: Env): Promise<void> {
  const settings = env.RUNNER_ENVIRONMENT === 'github-hosted' ? neededSettings() : [];
  if (settings.length === 0) return;
  const { exec } = await import('@actions/exec');
  // Where sudo is missing or refuses, the namespaces fail next, with the remedy.
  await exec('sudo', ['-n', 'sysctl', '-w', ...settings], { silent: true }).catch(() => {});
}

/** What to do where a user namespace could not be made or used. */
export function userNamespaceRemedy(): string {
  const settings = neededSettings();
  if (settings.length === 0) return 'it needs user namespaces, which most containers refuse';
  return `it needs user namespaces, which "sudo sysctl -w ${settings.join(' ')}" allows`;
}
