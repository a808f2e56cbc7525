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

function gitConfigAt(path: string, paths: Paths): Sensitive | undefined {
  if (GIT_CONFIG.test(paths.fold(path))) return JOB_TOKEN;
  if (!userConfigFiles(paths).includes(path)) return undefined;
  const inHome = paths.beneath(paths.home, path);
  return { ...JOB_TOKEN, name: posix.basename(path), glob: inHome ? `~/${inHome}` : path };
}

export function sensitiveAt(path: string, paths: Paths): Sensitive | undefined {
  const gitConfig = gitConfigAt(path, paths);
  if (gitConfig && holdsToken(path)) return gitConfig;
  if (paths.beneath(paths.checkout, path) !== undefined) {
    return matchesWildcard(GOOGLE_KEY.glob, posix.basename(path)) ? GOOGLE_KEY : undefined;
  }
  if (PROCESS_FILES.test(path)) return PROCESSES;
  const store = STORES_IN_HOME.find((name) => paths.beneath(childOf(paths.home, name), path) !== undefined);
  return store ? { name: posix.basename(store), glob: `~/${store}`, reason: 'it holds credentials' } : undefined;
}

/** Where tools usually keep their logins. Those in the home folder need not exist. */
export function credentialStores({ home, workspace, checkout }: Paths): string[] {
  const keysIn = (folder: string): string[] =>
    entriesOf(folder).flatMap(({ name }) => (matchesWildcard(GOOGLE_KEY.glob, name) ? childOf(folder, name) : []));
  return [...STORES_IN_HOME.map((name) => childOf(home, name)), ...[...new Set([workspace, checkout])].flatMap(keysIn)];
}

/**
 * The sensitive files that a search from this folder could meet. One file stands for those of every process. git's
 * config counts only from `.git`: the agents' own searches pass over that folder, and commands see a copy with no token.
 */
export function sensitiveBeneath(root: string, paths: Paths): string[] {
  const gitConfig = posix.basename(root) === '.git' ? [childOf(root, 'config')] : [];
  const candidates = ['/proc/self/environ', ...credentialStores(paths), ...gitConfig];
  return candidates.filter((path) => paths.beneath(root, path) && statOf(path));
}
