import { readlinkSync, realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { MAX_NAME_LENGTH } from '../grammar/glob.js';
import type { Place } from '../place.js';

const MAX_PATH_LENGTH = 4096;
const MAX_LINKS = 40;
/** These lead somewhere else for each process, so our view of them says nothing about the agent's. */
const PER_PROCESS = /^\/(dev\/fd|proc\/[^/]+\/(cwd|root|fd|task|map_files))(\/|$)/;

/** Path arithmetic for one workspace. Every result is absolute and has forward slashes, on Windows too. */
export interface Paths {
  windows: boolean;
  workspace: string;
  home: string;
  /** Joins `path` to `cwd`, leaving `..` and links as they are. */
  join(cwd: string, path: string): string;
  /** Takes `..` out of a joined path by its spelling alone. */
  normal(path: string): string;
  /** Where a joined path really leads. Undefined when that cannot be known. */
  real(path: string, followLast?: boolean): string | undefined;
  /** The form in which paths are compared. */
  fold(path: string): string;
  /** The part of `path` beneath `folder`: empty for the folder itself, undefined outside it. */
  beneath(folder: string, path: string): string | undefined;
}

function windowsForm(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/[?.]\//, '')
    .replace(/^\/([a-z])(\/|$)/i, '$1:/') // Git Bash writes C:\w as /c/w.
    .replace(/(?<=[^/:]{2}):[^/]*/g, '') // `file:stream` is that file.
    .replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, ''); // Windows drops trailing dots and spaces.
}

function rootOf(path: string): string {
  return /^([a-z]:\/|\/)/i.exec(path)?.[0] ?? '';
}

/** Asking the disk would be the main cost of an audit with a scope, so each folder is listed once. */
function rememberingLinks(): (path: string) => boolean {
  const linksIn = new Map<string, Set<string>>();
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const known =
      linksIn.get(folder) ?? new Set(entriesOf(folder).flatMap((entry) => (entry.isSymbolicLink() ? entry.name : [])));
    linksIn.set(folder, known);
    return known.size > 0 && known.has(path.slice(folder.length));
  };
}

function isLink(path: string): boolean {
  return !!statOf(path)?.isSymbolicLink();
}

function followLinks(
  path: string,
  followLast: boolean,
  plain: (path: string) => string,
  leadsOn: typeof isLink,
): string | undefined {
  let current = rootOf(path);
  const pending = path.slice(current.length).split('/').reverse();
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    if (name === '' || name === '.') continue;
    const next = name === '..' ? current.slice(0, current.lastIndexOf('/')) : childOf(current, name);
    if (PER_PROCESS.test(next)) return undefined;
    if (!next.startsWith('/proc/') && (followLast || pending.length > 0) && leadsOn(next)) {
      if (++links > MAX_LINKS) return undefined;
      const target = plain(readlinkSync(next));
      current = rootOf(target) || current;
      pending.push(...target.slice(rootOf(target).length).split('/').reverse());
    } else if (process.platform === 'win32' && /~\d/.test(name) && statOf(next)) {
      current = plain(realpathSync.native(next)); // GIT~1 is the short name of .git.
    } else {
      current = next.includes('/') ? next : rootOf(current);
    }
  }
  return current;
}

/** The workspace's spelling tells the platform, so a log from Windows can be audited anywhere. */
export function createPaths({ workspace, home, isPast }: Place): Paths {
  const windows = /^[a-z]:[\\/]/i.test(workspace);
  const ignoreCase = windows || process.platform === 'darwin';
  const leadsOn = isPast ? rememberingLinks() : isLink;
  const plain = (path: string): string => (windows && path.length <= MAX_PATH_LENGTH ? windowsForm(path) : path);
  const fold = (path: string): string => (ignoreCase ? path.normalize().toLowerCase() : path);
  const normal = (path: string): string =>
    rootOf(path) + posix.normalize(`/${path.slice(rootOf(path).length)}`).replace(/^\/|\/$/g, '');
  const real = (path: string, followLast = true): string | undefined => {
    if (path.length > MAX_PATH_LENGTH || path.includes('\0')) return undefined;
    if (windows && /^\/\/|\/[a-z]:/i.test(path)) return undefined; // A network share, or a drive's own directory.
    return windows === (process.platform === 'win32') ? followLinks(path, followLast, plain, leadsOn) : normal(path);
  };
  return {
    windows,
    workspace: real(plain(workspace)) ?? plain(workspace),
    home: real(plain(home)) ?? plain(home),
    join(cwd, path) {
      const typed = plain(path);
      return (windows ? rootOf(typed) : typed.startsWith('/')) ? typed : childOf(cwd, typed);
    },
    normal,
    real,
    fold,
    beneath(folder, path) {
      const [outer, inner] = [fold(childOf(folder, '')), fold(childOf(path, ''))];
      if (!inner.startsWith(outer)) return undefined;
      // Folding can change the length of a name.
      return ignoreCase
        ? path
            .split('/')
            .slice(outer.split('/').length - 1)
            .join('/')
        : path.slice(outer.length);
    },
  };
}

/** Expands the `~` that people and file tools write for the home folder. */
export function expandHome(paths: Paths, path: string): string {
  return /^~([\\/]|$)/.test(path) ? paths.home + path.slice(1) : path;
}
