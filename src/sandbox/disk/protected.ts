import { basename, dirname, join } from 'node:path';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { protectedNames } from '../../scope/grammar/protected.js';
import type { SandboxGrants } from '../grants.js';
import { isPlainFolder, isWithin, pacer } from './paths.js';

/** A protected file or folder, as it was found. */
export interface Protected {
  path: string;
  identity: string;
  /** Its name, in the very folder that holds it. A link has none, since no mount keeps a command from replacing it. */
  place?: string;
}

const PROFILE =
  /^\/(\.(bash_(profile|login|logout|aliases)|bashrc|profile|z(shenv|shrc|profile|login|logout)|[ck]shrc)|\.config\/fish(\/.*)?)$/;

/** Whether a later shell, git or agent would obey what is written here. Deep in a cache, such a name means nothing. */
export function isObeyed({ workspace, home, sealed }: SandboxGrants, path: string): boolean {
  if (sealed.some((folder) => isWithin(folder, path))) return true;
  if (isWithin(workspace, path)) return protectedNames(path.slice(workspace.length)).length > 0;
  if (!isWithin(home, path)) return false;
  const inHome = path.slice(home.length);
  return PROFILE.test(inHome) || protectedNames(inHome.split('/')[1] ?? '').length > 0;
}

/** A new file can get the inode of one that was just removed. */
function identityOf(path: string): string {
  const stat = statOf(path);
  return `${stat?.ino} ${stat?.birthtimeMs}`;
}

function protectedAt(path: string): Protected {
  const place = statOf(path)?.isSymbolicLink() ? undefined : `${identityOf(dirname(path))} ${path}`;
  return { path, identity: identityOf(path), place };
}

/** A protected folder of which `edit` names a part stays real, so that commands and the agent's file tools see the same. */
function partsOf(path: string, grants: SandboxGrants): string[] {
  const isPartlyOpen = basename(path) !== '.git' && grants.editBases.some((base) => isWithin(path, base));
  if (!isPartlyOpen || !isPlainFolder(path)) return [path];
  return entriesOf(path).flatMap(({ name }) => partsOf(childOf(path, name), grants));
}

/** The protected names in these folders, whether git ignores them or not. */
export async function findProtected(
  grants: SandboxGrants,
  folders: Iterable<string>,
  signal: AbortSignal,
): Promise<Protected[]> {
  const { workspace } = grants;
  const pace = pacer(signal);
  const found: Protected[] = [];
  const isProtected = (path: string): boolean => protectedNames(path.slice(workspace.length)).length > 0;
  for (const folder of new Set([workspace, join(workspace, '.github'), ...folders])) {
    await pace();
    // It is found as a whole, from the folder above.
    if (isProtected(folder)) continue;
    const paths = entriesOf(folder)
      .map(({ name }) => childOf(folder, name))
      .filter((path) => isProtected(path) && isPlainFolder(folder));
    found.push(...paths.flatMap((path) => partsOf(path, grants)).map(protectedAt));
  }
  return found;
}
