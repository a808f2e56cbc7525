import type { Env } from '../base/env.js';
import { allowUserNamespaces, userNamespaceRemedy } from '../base/user-namespaces.js';
import { createNamespaces, type Namespaces } from './namespaces.js';
import { requireTools, SandboxError } from './tools.js';

const SYSTEMS: Record<string, string> = { darwin: 'macOS', win32: 'Windows' };

/** Makes the namespaces, or says why this machine cannot. */
export async function obtainNamespaces(folder: string, env: Env): Promise<Namespaces> {
  if (process.platform !== 'linux') {
    throw new SandboxError(`it needs Linux, and this is ${SYSTEMS[process.platform] ?? process.platform}`);
  }
  requireTools();
  await allowUserNamespaces(env);
  try {
    return await createNamespaces(folder);
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    const isOverlay = error.message.includes('trial/lower');
    const need = isOverlay
      ? `it needs Linux 5.11 or later, and a disk that takes an overlay at ${folder}`
      : userNamespaceRemedy();
    throw new SandboxError(`${need} (${error.message})`);
  }
}
