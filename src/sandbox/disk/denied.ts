import type { Dirent } from 'node:fs';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import type { SandboxGrants } from '../grants.js';
import { SandboxError } from '../tools.js';
import { isKernelPath } from './cover.js';
import { existing, outermost, visitTree } from './paths.js';

/** Each takes a mount. */
export const MAX_DENIED = 5000;

/** The files and folders that the deny list keeps from being read. They are looked for once, before any command runs. */
export async function findDenied(grants: SandboxGrants, signal: AbortSignal): Promise<string[]> {
  const { deniedReadBases, home, isReadDenied } = grants;
  if (deniedReadBases.length === 0) return [];
  const found = new Set<string>();

  /** Returns whether to look beneath the path. */
  function check(path: string, entry?: Dirent): boolean {
    if (isKernelPath(path)) return false;
    if (!isReadDenied(path)) return true;
    // A denied link hides the file that it leads to. A whole folder would be too much.
    const targets = existing([path]).filter((target) => !entry?.isSymbolicLink() || statOf(target)?.isFile());
    for (const target of targets) found.add(target);
    if (found.size > MAX_DENIED) {
      throw new SandboxError(`deny-categories keeps more than ${MAX_DENIED} files from being read. Deny their folders`);
    }
    return false;
  }

  for (const base of outermost(existing(deniedReadBases))) {
    if (check(base)) await visitTree(base, signal, check);
  }
  // A bare name, such as `.env`, is denied anywhere. Outside the workspace, this is where such a file usually is.
  for (const entry of entriesOf(home)) check(childOf(home, entry.name), entry);
  return [...found];
}
