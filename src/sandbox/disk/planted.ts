/**
 * Nothing can be mounted on a name that is not there. So what commands made under a new protected name was real, and is
 * removed before any later step.
 */
import { rm } from 'node:fs/promises';
import { statOf } from '../../base/files.js';
import type { SandboxGrants } from '../grants.js';
import { unlock, visitTree } from './paths.js';
import type { Protected } from './protected.js';

/**
 * The paths that commands made. One with a known identity has only moved with its folder. One in a known place was
 * replaced from outside, as by an editor, since a command cannot replace what is covered.
 */
export function plantedAmong(now: Protected[], before: Protected[]): string[] {
  const identities = new Set(before.map(({ identity }) => identity));
  const places = new Set(before.flatMap(({ place }) => place ?? []));
  const isKnown = ({ identity, place }: Protected): boolean =>
    identities.has(identity) || (!!place && places.has(place));
  return now.filter((found) => !isKnown(found)).map(({ path }) => path);
}

/** What to remove of a planted path that holds these files. A folder stays if `edit` covers some of them. */
export function unapprovedParts(path: string, files: string[], mayEdit: (file: string) => boolean): string[] {
  const unapproved = files.filter((file) => !mayEdit(file));
  const isAllOfIt = unapproved.length > 0 && unapproved.length === files.length;
  return isAllOfIt ? [path] : unapproved;
}

async function filesAt(path: string, signal: AbortSignal): Promise<string[]> {
  if (!statOf(path)?.isDirectory()) return [path];
  unlock(path);
  const files: string[] = [];
  await visitTree(path, signal, (file, entry) => {
    if (entry.isDirectory()) unlock(file);
    else files.push(file);
    return true;
  });
  return files;
}

/** Removes what `edit` does not cover of these paths, and returns what it removed. */
export async function removePlanted(paths: string[], grants: SandboxGrants, signal: AbortSignal): Promise<string[]> {
  const removed: string[] = [];
  for (const path of paths) {
    for (const part of unapprovedParts(path, await filesAt(path, signal), grants.mayEdit)) {
      await rm(part, { recursive: true, force: true });
      removed.push(part);
    }
  }
  return removed;
}
