import { readlinkSync } from 'node:fs';
import { posix } from 'node:path';
import { childOf } from '../../base/files.js';
import type { Place } from '../place.js';
import { isLinkNow, resolve, rootOf } from './links.js';
import { topOf } from './repository.js';

const MAX_PATH_LENGTH = 4096;
/** No name in it is empty, `.` or `..`. */
const PLAIN_PATH = /^\/(?!\.*(\/|$)|.*\/\.*(\/|$))/s;

/** Path arithmetic for one workspace. Every result is absolute and has forward slashes, on Windows too. */
export interface Paths {
  windows: boolean;
  workspace: string;
  /** The top of the repository that the workspace is a folder of, or else the workspace. */
  checkout: string;
  home: string;
  /** Where programs may look for the user's settings: `~/.config`, and the step's XDG_CONFIG_HOME. */
  configFolders: string[];
  /** The system's git config, and those that the step names in GIT_CONFIG_SYSTEM and GIT_CONFIG_GLOBAL. */
  otherGitConfigs: string[];
  isAbsolute(path: string): boolean;
  /** Joins `path` to `cwd`, leaving `..` and links as they are. */
  join(cwd: string, path: string): string;
  /** Takes `..` out of a joined path by its spelling alone. */
  normal(path: string): string;
  /** Where a joined path really leads. Undefined when that cannot be known. */
  real(path: string, followLast?: boolean): string | undefined;
  /** Each real path that is passed on the way to a joined one, the links among them too. The last is where it leads. */
  wayTo(path: string): string[];
  /** The form in which paths are compared. */
  fold(path: string): string;
  /** The part of `path` beneath `folder`: empty for the folder itself, undefined outside it. */
  beneath(folder: string, path: string): string | undefined;
}

function windowsForm(path: string): string {
  if (path.length > MAX_PATH_LENGTH) return path;
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/[?.]\//, '')
    .replace(/^\/([a-z])(\/|$)/i, '$1:/') // Git Bash writes C:\w as /c/w.
    .replace(/(?<=[^/:]{2}):[^/]*/g, '') // `file:stream` is that file.
    .replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, ''); // Windows drops trailing dots and spaces.
}

function normal(path: string): string {
  if (PLAIN_PATH.test(path)) return path;
  return rootOf(path) + posix.normalize(`/${path.slice(rootOf(path).length)}`).replace(/^\/|\/$/g, '');
}

function exactlyBeneath(folder: string, path: string): string | undefined {
  if (!path.startsWith(folder)) return undefined;
  const rest = path.slice(folder.length);
  if (rest === '' || folder.endsWith('/')) return rest;
  return rest.startsWith('/') ? rest.slice(1) : undefined;
}

/** The workspace's spelling tells the platform, so a log from Windows can be audited anywhere. */
export function createPaths(place: Place): Paths {
  const windows = /^[a-z]:[\\/]/i.test(place.workspace);
  const ignoresCase = windows || process.platform === 'darwin';
  const isOnThisDisk = windows === (process.platform === 'win32');
  const plain = windows ? windowsForm : (path: string): string => path;
  const isLink = place.isLink ?? isLinkNow;
  const fold = (path: string): string => (ignoresCase ? path.normalize().toLowerCase() : path);
  const isAbsolute = (path: string): boolean => (windows ? !!rootOf(plain(path)) : path.startsWith('/'));

  function targetOf(path: string): string | undefined {
    if (path.startsWith('/proc/') || !isLink(path)) return undefined;
    const target = plain(readlinkSync(path));
    // Off Windows, `c:/` is a plain name, which `resolve` would take for a root.
    return isAbsolute(target) ? target : `./${target}`;
  }

  function real(path: string, followLast = true): string | undefined {
    // The kernel counts bytes, with a NUL at the end. It would not tell us of a link at a longer path.
    if (Buffer.byteLength(path) >= MAX_PATH_LENGTH || path.includes('\0')) return undefined;
    const isShareOrDriveRelative = windows && /^\/\/|\/[a-z]:/i.test(path);
    if (isShareOrDriveRelative) return undefined;
    return isOnThisDisk ? resolve(path, followLast, targetOf) : normal(path);
  }

  function wayTo(path: string): string[] {
    const passed = [rootOf(path)];
    const end = resolve(path.slice(0, MAX_PATH_LENGTH), true, (next) => {
      passed.push(next);
      return isOnThisDisk ? targetOf(next) : undefined;
    });
    return end === undefined ? passed : [...passed, end];
  }

  function beneath(folder: string, path: string): string | undefined {
    const rest = exactlyBeneath(fold(folder), fold(path));
    if (rest === undefined || !ignoresCase) return rest;
    // Folding can change the length of a name.
    const depth = childOf(folder, '').split('/').length - 1;
    return path.split('/').slice(depth).join('/');
  }

  const workspace = real(plain(place.workspace)) ?? plain(place.workspace);
  const home = real(plain(place.home)) ?? plain(place.home);
  const { XDG_CONFIG_HOME: configHome, GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL } = place.variables ?? {};
  const namedGitConfigs = [GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL].flatMap((file) => (file ? plain(file) : []));
  const top = isOnThisDisk ? topOf(workspace) : undefined;
  // Some people keep their whole home folder in git.
  const isCheckout = top !== undefined && beneath(top, home) === undefined;
  return {
    windows,
    workspace,
    checkout: isCheckout ? top : workspace,
    home,
    configFolders: [childOf(home, '.config'), ...(configHome ? [plain(configHome)] : [])],
    otherGitConfigs: windows ? namedGitConfigs : ['/etc/gitconfig', ...namedGitConfigs],
    join: (cwd, path) => (isAbsolute(path) ? plain(path) : childOf(cwd, plain(path))),
    isAbsolute,
    normal,
    real,
    wayTo,
    fold,
    beneath,
  };
}

/** Expands the `~` that people and file tools write for the home folder. */
export function expandHome(paths: Paths, path: string): string {
  return /^~([\\/]|$)/.test(path) ? paths.home + path.slice(1) : path;
}

/** The folder that a call is made in. Its own `cwd`, if it has one, starts at the workspace. */
export function folderOfCall(paths: Paths, cwd: string | undefined): string {
  return cwd ? paths.normal(paths.join(paths.workspace, cwd)) : paths.workspace;
}

/** The path that a file tool means by what a call names, with its `..` and links as they are. */
export function pathOfCall(paths: Paths, cwd: string | undefined, path: string): string {
  return paths.join(folderOfCall(paths, cwd), expandHome(paths, path));
}
