import { posix } from 'node:path';
import type { Paths } from '../../disk/paths.js';
import { approving, denying, type Fix } from '../need.js';
import type { Zones } from './zones.js';

export type Access = 'read' | 'edit';

/** The path as people would write it in an entry: from the workspace if it lies in the checkout, else in full. */
export function shownPath(path: string, paths: Paths): string {
  const inWorkspace = paths.beneath(paths.workspace, path);
  if (inWorkspace !== undefined) return inWorkspace || '.';
  return paths.beneath(paths.checkout, path) === undefined ? path : posix.relative(paths.workspace, path);
}

function isPlainName(name: string): boolean {
  return !/[*?{}\\'"`()（）,\p{C}]|\s$/u.test(name.replace(/\(([\w. -]*)\)/g, '$1'));
}

/** Spells a path as a glob. The rare character that a list or a glob would misread becomes `?`. */
export function asGlob(path: string): string {
  const names = path.split('/').map((name) => (isPlainName(name) ? name : name.replace(/[^\w.-]/g, '?')));
  return names.join('/').replace(/^(?=[~!$\s])/, './');
}

/** Where package managers keep what they download. A model that looks into one package will look into others. */
const PACKAGE_FOLDERS = [
  ...['go/pkg/mod', '.cargo/bin', '.cargo/git', '.cargo/registry', '.rustup', '.m2/repository', '.nuget/packages'],
  ...['.gradle/caches', '.gradle/wrapper', '.dotnet/tools', '.sdkman', '.nvm', '.pyenv', '.rbenv', '.bun/bin'],
  ...['.local/bin', '.local/lib', '.local/share/uv/python', '.cache/ms-playwright', '.cache/pypoetry/virtualenvs'],
];

/** The entry that refuses a path on purpose. A name with no slash would match at any depth. */
export function denyingPath(access: Access, path: string, paths: Paths): Fix {
  const inHome = paths.beneath(paths.checkout, path) === undefined ? paths.beneath(paths.home, path) : undefined;
  const glob = inHome ? `~/${asGlob(inHome)}` : asGlob(shownPath(path, paths));
  return denying(access, glob.includes('/') ? glob : `./${glob}`);
}

function outsideFix(access: Access, path: string, paths: Paths, zones: Zones): Fix | undefined {
  const inHome = paths.beneath(paths.home, path) ?? '';
  const cache = PACKAGE_FOLDERS.find((folder) => `${inHome}/`.startsWith(`${folder}/`));
  if (cache && access === 'read') return approving(access, `~/${cache}`);
  if (inHome.startsWith('.') || /^\/(proc|sys|dev)(\/|$)/.test(path)) return denyingPath(access, path, paths);
  // A model picks a new name in /tmp each time.
  const holdsOwnFiles = [paths.workspace, paths.home].some((own) => paths.beneath(zones.sharedTemp, own) !== undefined);
  return zones.isScratch(path) && !holdsOwnFiles ? approving(access, '/tmp/**') : undefined;
}

/** As `~/.m2` does. It may hold a login too, and were it denied, the sandbox would hide it from approved programs. */
function holdsPackages(path: string, paths: Paths): boolean {
  const inHome = paths.beneath(paths.home, path) ?? '';
  return inHome.startsWith('.') && PACKAGE_FOLDERS.some((folder) => folder.startsWith(`${inHome}/`));
}

/** Why `pathFix` offers nothing to approve. */
export function whyNoApproval(path: string, paths: Paths): string {
  const shown = shownPath(path, paths);
  if (paths.beneath(path, paths.workspace) !== undefined) return `${shown} holds the whole workspace, and more`;
  if (paths.beneath(path, paths.home) !== undefined) return `${shown} holds all the files of the runner's user`;
  return `${shown} is outside the workspace, and may be private`;
}

/** The entry for a path that is unlisted, and that is neither protected nor sensitive. */
export function pathFix(access: Access, path: string, whole: boolean, paths: Paths, zones: Zones): Fix | undefined {
  const holds = (other: string): boolean => paths.beneath(path, other) !== undefined;
  // Approving such a folder would give too much, and denying it would take the workspace with it.
  const isWide = holds(paths.home) || (access === 'edit' ? holds(paths.workspace) : holdsPackages(path, paths));
  if (isWide && !zones.inWorkspace(path)) return undefined;
  const special = zones.inCheckout(path) ? undefined : outsideFix(access, path, paths, zones);
  const glob = asGlob(shownPath(path, paths));
  // A name with a wildcard in it does not cover what lies beneath it.
  return special ?? approving(access, whole && posix.basename(glob).includes('?') ? `${glob}/**` : glob);
}
