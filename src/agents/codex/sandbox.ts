import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { gitFoldersOf } from '../../scope/disk/repository.js';
import { isLoopback } from '../../scope/grammar/host.js';
import type { NetworkGrants } from '../../scope/rules/grants.js';
import type { Setup } from '../agent.js';
import { writeConfig } from '../shared/launching.js';
import { configArgs, type Toml } from './toml.js';

// Codex's own sandbox, which it keeps where ours is off.
const PROFILE = 'scopegate';
/** Codex keeps these read-only inside a writable workspace. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents'];
const WRITTEN_CACHES = [
  'XDG_CACHE_HOME',
  'npm_config_cache',
  'PNPM_HOME',
  'YARN_CACHE_FOLDER',
  'GOMODCACHE',
  'PIP_CACHE_DIR',
];

function filesystem({ grants, workspace, configFolder, temp, statusFiles }: Setup): Record<string, Toml> {
  const { writesWorkspace, writesRepository, writableFolders, openedNames } = grants.files;
  const records = statusFiles && { [dirname(statusFiles.records)]: 'write' };
  const own = { [dirname(configFolder)]: 'read', [temp]: 'write', ...records };
  if (!writesWorkspace) return { extends: ':read-only', filesystem: own };
  const opened = GUARDED_FOLDERS.filter((name) => openedNames.includes(name)).map((name) => join(workspace, name));
  // Codex 0.177.4 keeps a linked worktree's own folder read-only, even inside a writable one, unless it is named too.
  const repository = gitFoldersOf(workspace);
  if (writesRepository) opened.push(repository.shared, repository.own);
  const writable = [...writableFolders, ...opened.filter((path) => statOf(path)?.isDirectory())];
  return {
    extends: ':workspace',
    filesystem: { ...Object.fromEntries(writable.map((path) => [path, 'write'])), ...own },
  };
}

function proxiedNetwork({ anyHost, allowedHosts, deniedHosts }: NetworkGrants): Toml {
  const approved = anyHost ? ['*'] : allowedHosts;
  const domains = Object.fromEntries([
    ...[...approved, '127.0.0.1', 'localhost'].map((host) => [host, 'allow']),
    ...deniedHosts.map((host) => [host, 'deny']),
  ]);
  // Local binding gives each command a loopback of its own, where a test finds its own server.
  // A scope that lists a loopback host means the runner's, which only the proxy reaches.
  return { enabled: true, domains, allow_local_binding: !approved.some(isLoopback) };
}

/** The flags that make Codex's sandbox follow the scope. */
export function sandboxArgs(setup: Setup): string[] {
  const { network } = setup.grants;
  // Codex 0.177.4 names a blocked host only with its proxy on. Without it, the network is all open or silently shut.
  const isOpen = network.anyHost && network.deniedHosts.length === 0;
  const profile = { ...filesystem(setup), network: isOpen ? { enabled: true } : proxiedNetwork(network) };
  return [
    ...(isOpen ? [] : ['--enable', 'network_proxy']),
    ...configArgs({ default_permissions: PROFILE, [`permissions.${PROFILE}`]: profile }),
  ];
}

/** Where tools keep what an earlier step installed. They only read it, so it can stay where it is. */
function installedFolders(env: Env): Record<string, string> {
  const home = env.HOME ?? homedir();
  const cache = env.XDG_CACHE_HOME || join(home, '.cache');
  return {
    COREPACK_HOME: join(cache, 'node/corepack'),
    PLAYWRIGHT_BROWSERS_PATH: join(cache, 'ms-playwright'),
    CYPRESS_CACHE_FOLDER: join(cache, 'Cypress'),
    PUPPETEER_CACHE_DIR: join(cache, 'puppeteer'),
    GOMODCACHE: join(env.GOPATH || join(home, 'go'), 'pkg/mod'),
  };
}

/** The sandbox does not open the home folder, so the caches that tools write move. What the step has set or filled stays. */
function cacheVariables({ env, temp }: Setup): Env {
  const moved = WRITTEN_CACHES.map((name) => [name, join(temp, 'cache', name.toLowerCase())]);
  const warm = Object.entries(installedFolders(env)).filter(([, folder]) => statOf(folder));
  return Object.fromEntries([...moved, ...warm].filter(([name = '']) => !env[name]));
}

/** The variables that commands need in the sandbox. */
export function sandboxEnv(setup: Setup): Env {
  // curl needs no entry for the runner's loopback on any agent, and only the proxy leads there.
  return {
    ...cacheVariables(setup),
    CURL_HOME: dirname(writeConfig(setup.configFolder, 'curl/.curlrc', 'noproxy = ""\n')),
  };
}
