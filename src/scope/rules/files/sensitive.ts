import { posix } from 'node:path';
import { childOf, entriesOf, statOf } from '../../../base/files.js';
import { matchesWildcard } from '../../../base/wildcard.js';
import { holdsToken, userConfigFiles } from '../../disk/git-settings.js';
import type { Paths } from '../../disk/paths.js';

/** A place that holds secrets. Only a pattern that spells its name makes it readable. */
export interface Sensitive {
  /** What a pattern has to spell. */
  name: string;
  /** A pattern for all of it. */
  glob: string;
  reason: string;
}

const STORES_IN_HOME = [
  ...['.ssh', '.gnupg', '.aws', '.azure', '.kube', '.docker/config.json', '.config/gcloud', '.config/gh'],
  ...['.netrc', '.git-credentials', '.npmrc', '.pypirc', '.cargo/credentials.toml', '.gem/credentials'],
  ...['.claude/.credentials.json', '.codex/auth.json', '.gemini/oauth_creds.json', '.local/share/opencode/auth.json'],
  '.config/anthropic',
];
/** google-github-actions/auth leaves its key at the top of the checkout. */
const GOOGLE_KEY: Sensitive = {
  name: 'gha-creds-*',
  glob: 'gha-creds-*.json',
  reason: 'it holds a key to Google Cloud',
};
const PROCESS_FILES = /^\/proc\/(\d+|self|thread-self)\/./;
const PROCESSES: Sensitive = { name: 'proc', glob: '/proc/*/*', reason: "a process's files hold its environment" };

const GIT_CONFIG = /\/\.git\/(modules\/.+\/)?config$/;
const JOB_TOKEN: Sensitive = {
  name: '.git',
  glob: '**/.git/**/config',
  reason: "a step has stored the job's token there",
};

/** A file or folder of the user's, at one of the places where it lies. */
interface UserFile {
  path: string;
  sensitive: Sensitive;
}

type UserFiles = Record<'stores' | 'gitConfigs', UserFile[]>;

const knownUserFiles = new WeakMap<Paths, UserFiles>();

/** Where the links in a folder lead. A key in `~/.ssh` is often a link into a folder of dotfiles. */
export function linkTargetsIn(folder: string, paths: Paths): string[] {
  const links = entriesOf(folder).filter((entry) => entry.isSymbolicLink());
  return links.flatMap(({ name }) => paths.real(childOf(folder, name)) ?? []);
}

/** A user's file or folder may be a link, or hold some. */
function placesOf(usual: string, sensitive: Sensitive, paths: Paths): UserFile[] {
  const real = paths.real(usual) ?? usual;
  return [...new Set([usual, real, ...linkTargetsIn(real, paths)])].map((path) => ({ path, sensitive }));
}

function storePlaces(store: string, paths: Paths): UserFile[] {
  const sensitive = { name: posix.basename(store), glob: `~/${store}`, reason: 'it holds credentials' };
  return placesOf(childOf(paths.home, store), sensitive, paths);
}

function gitConfigPlaces(file: string, paths: Paths): UserFile[] {
  const inHome = paths.beneath(paths.home, file);
  return placesOf(file, { ...JOB_TOKEN, name: posix.basename(file), glob: inHome ? `~/${inHome}` : file }, paths);
}

/** Their links are followed once, since a glob can ask about thousands of paths. */
function userFilesOf(paths: Paths): UserFiles {
  const files = knownUserFiles.get(paths) ?? {
    stores: STORES_IN_HOME.flatMap((store) => storePlaces(store, paths)),
    gitConfigs: userConfigFiles(paths).flatMap((file) => gitConfigPlaces(file, paths)),
  };
  knownUserFiles.set(paths, files);
  return files;
}

function gitConfigAt(path: string, paths: Paths): Sensitive | undefined {
  if (GIT_CONFIG.test(paths.fold(path))) return JOB_TOKEN;
  return userFilesOf(paths).gitConfigs.find((file) => file.path === path)?.sensitive;
}

export function sensitiveAt(path: string, paths: Paths): Sensitive | undefined {
  const gitConfig = gitConfigAt(path, paths);
  if (gitConfig && holdsToken(path)) return gitConfig;
  if (paths.beneath(paths.checkout, path) !== undefined) {
    return matchesWildcard(GOOGLE_KEY.glob, posix.basename(path)) ? GOOGLE_KEY : undefined;
  }
  if (PROCESS_FILES.test(path)) return PROCESSES;
  return userFilesOf(paths).stores.find((store) => paths.beneath(store.path, path) !== undefined)?.sensitive;
}

/** Where tools usually keep their logins. Those in the home folder need not exist. */
export function credentialStores({ home, workspace, checkout }: Paths): string[] {
  const keysIn = (folder: string): string[] =>
    entriesOf(folder).flatMap(({ name }) => (matchesWildcard(GOOGLE_KEY.glob, name) ? childOf(folder, name) : []));
  return [...STORES_IN_HOME.map((name) => childOf(home, name)), ...[...new Set([workspace, checkout])].flatMap(keysIn)];
}

/**
 * The sensitive files that a search from this folder could meet. One file stands for those of every process. A repository's
 * config counts only from `.git`: the agents' own searches pass over that folder, and commands see a copy with no token.
 */
export function sensitiveBeneath(root: string, paths: Paths): string[] {
  const gitConfig = posix.basename(root) === '.git' ? [childOf(root, 'config')] : [];
  const { stores, gitConfigs } = userFilesOf(paths);
  const userFiles = [...stores, ...gitConfigs].map(({ path }) => path);
  const candidates = new Set(['/proc/self/environ', ...credentialStores(paths), ...userFiles, ...gitConfig]);
  return [...candidates].filter((path) => paths.beneath(root, path) && statOf(path));
}
