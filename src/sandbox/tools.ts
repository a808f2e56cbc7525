import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The sandbox cannot be built here. The message is the cause. */
export class SandboxError extends Error {}

/** The step's PATH can hold folders that commands write to, so the sandbox's own programs never come from it. */
const SYSTEM_FOLDERS = ['/usr/sbin', '/usr/bin', '/sbin', '/bin', '/usr/local/sbin', '/usr/local/bin'];
export const SYSTEM_PATH = SYSTEM_FOLDERS.join(':');

const PACKAGES = {
  bash: 'bash',
  chmod: 'coreutils',
  env: 'coreutils',
  git: 'git',
  ip: 'iproute2',
  mount: 'mount',
  nsenter: 'util-linux',
  pivot_root: 'util-linux',
  rm: 'coreutils',
  setpriv: 'util-linux',
  sleep: 'coreutils',
  unshare: 'util-linux',
};
type Tool = keyof typeof PACKAGES;

export function toolPath(name: Tool): string {
  const path = SYSTEM_FOLDERS.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (!path) throw new SandboxError(`"${name}" is missing, which the package ${PACKAGES[name]} provides`);
  return path;
}

export function requireTools(): void {
  for (const name of Object.keys(PACKAGES)) toolPath(name as Tool);
}

/** Go makes its cache read-only, and an overlay its work folder. Unlike Node's own `rm`, this is quick on a large cache. */
export async function removeSandboxFolder(folder: string): Promise<void> {
  const script = 'chmod -R u+rwX "$0"; exec rm -rf "$0"';
  await promisify(execFile)(toolPath('bash'), ['--norc', '-c', script, folder], { env: { PATH: SYSTEM_PATH } });
}
