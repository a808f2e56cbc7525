import { realpathSync } from 'node:fs';
import { childOf, entriesOf, isUndecodable, statOf } from '../../base/files.js';
import { MAX_NAME_LENGTH } from '../grammar/glob.js';

export type LinkTest = (path: string) => boolean;

const MAX_LINKS = 40;
/** These lead somewhere else for each process, so our view of them says nothing about the agent's. */
const PER_PROCESS = /^\/(dev\/fd|proc\/[^/]+\/(cwd|root|exe|fd|task|map_files))(\/|$)/;

/** Asks the disk each time, since an agent can make a link between two calls. */
export const isLinkNow: LinkTest = (path) => !!statOf(path)?.isSymbolicLink();

/** For calls that are over: lists each folder once. Asking the disk would be the main cost of an audit with a scope. */
export function rememberLinks(): LinkTest {
  const linksIn = new Map<string, Set<string>>();
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const known =
      linksIn.get(folder) ?? new Set(entriesOf(folder).flatMap((entry) => (entry.isSymbolicLink() ? entry.name : [])));
    linksIn.set(folder, known);
    return known.size > 0 && known.has(path.slice(folder.length));
  };
}

export function rootOf(path: string): string {
  return /^([a-z]:\/|\/)/i.exec(path)?.[0] ?? '';
}

/** The names after a path's root, last first. */
function pendingNames(path: string): string[] {
  return path.slice(rootOf(path).length).split('/').reverse();
}

/** Where one more name leads, links aside. Undefined when that cannot be known. */
function stepFrom(folder: string, name: string): string | undefined {
  if (name === '' || name === '.') return folder;
  if (name.length > MAX_NAME_LENGTH || isUndecodable(name)) return undefined;
  // We follow no link in /proc, and /proc/net/.. is the folder of the process itself.
  if (name === '..' && folder.startsWith('/proc/')) return undefined;
  const next = name === '..' ? folder.slice(0, folder.lastIndexOf('/')) : childOf(folder, name);
  if (PER_PROCESS.test(next)) return undefined;
  // GIT~1 is the short name of .git.
  const isShortName = process.platform === 'win32' && /~\d/.test(name) && statOf(next);
  if (isShortName) return realpathSync.native(next).replaceAll('\\', '/');
  return next.includes('/') ? next : rootOf(folder);
}

/** Where a path really leads. `targetOf` gives a link's target, and undefined for any other path. */
export function resolve(
  path: string,
  followLast: boolean,
  targetOf: (path: string) => string | undefined,
): string | undefined {
  const pending = pendingNames(path);
  let current = rootOf(path);
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    const next = stepFrom(current, name);
    if (next === undefined || links > MAX_LINKS) return undefined;
    const target = next !== current && (followLast || pending.length > 0) ? targetOf(next) : undefined;
    if (target === undefined) {
      current = next;
      continue;
    }
    current = rootOf(target) || current;
    pending.push(...pendingNames(target));
    links++;
  }
  return current;
}
