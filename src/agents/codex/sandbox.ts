import { dirname, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { protectedNames } from '../../scope/grammar/protected.js';
import { canGrant, rulesFor } from '../../scope/grammar/scope.js';
import { hostsAmong, isLoopback } from '../../scope/rules/hosts.js';
import type { Setup } from '../agent.js';
import { writeConfig } from '../shared/launching.js';
import { gitFolder } from '../shared/repository.js';
import { configArgs, type Toml } from './toml.js';

const PROFILE = 'scopegate';
/** Codex keeps these read-only inside a writable workspace. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents'];

function filesystem({ matcher, workspace, configFolder, temp }: Setup): Record<string, Toml> {
  const { scope, files } = matcher;
  const own = { [dirname(configFolder)]: 'read', [temp]: 'write' };
  if (!canGrant(scope, 'edit') && !canGrant(scope, 'shell-exec')) return { extends: ':read-only', filesystem: own };
  const spelled = files.rules.edit.approvePatterns.flatMap(protectedNames);
  const opened = [
    ...GUARDED_FOLDERS.filter((name) => spelled.includes(name)).map((name) => join(workspace, name)),
    ...(canGrant(scope, 'shell-exec') ? [gitFolder(workspace)] : []),
  ];
  // The sandbox opens whole folders. The guard still holds each call to the pattern itself.
  const writable = [...files.outsideFolders('edit'), ...opened.filter((path) => statOf(path)?.isDirectory())];
  return {
    extends: ':workspace',
    filesystem: { ...Object.fromEntries(writable.map((path) => [path, 'write'])), ...own },
  };
}

/** The flags that make Codex's sandbox follow the scope. */
export function sandboxArgs(setup: Setup): string[] {
  const rules = rulesFor(setup.matcher.scope, 'network');
  const denied = hostsAmong(rules.denyPatterns);
  // With its proxy, a blocked host is named in the log. Without it, the network is all open or silently shut.
  const isOpen = rules.bareApproved && denied.length === 0;
  const allowed = [...(rules.bareApproved ? ['*'] : hostsAmong(rules.approvePatterns)), '127.0.0.1', 'localhost'];
  const domains = Object.fromEntries([
    ...allowed.map((host) => [host, 'allow']),
    ...denied.map((host) => [host, 'deny']),
  ]);
  // Behind the proxy, a command has a loopback of its own, where a test finds its own server. An entry for it means the runner's.
  const allow_local_binding = !allowed.slice(0, -2).some(isLoopback);
  const profile = {
    ...filesystem(setup),
    network: isOpen ? { enabled: true } : { enabled: true, domains, allow_local_binding },
  };
  return [
    ...(isOpen ? [] : ['--enable', 'network_proxy']),
    ...configArgs({ default_permissions: PROFILE, [`permissions.${PROFILE}`]: profile }),
  ];
}

/** The variables that commands need in the sandbox. */
export function sandboxEnv({ configFolder, temp }: Setup): Env {
  // Package managers keep their caches under the home folder, which the sandbox does not open.
  const names = ['XDG_CACHE_HOME', 'npm_config_cache', 'PNPM_HOME', 'YARN_CACHE_FOLDER', 'GOMODCACHE', 'PIP_CACHE_DIR'];
  const caches = Object.fromEntries(names.map((name) => [name, join(temp, 'cache', name.toLowerCase())]));
  // curl needs no entry for the runner's loopback on any agent, and only the proxy leads there.
  return { ...caches, CURL_HOME: dirname(writeConfig(configFolder, 'curl/.curlrc', 'noproxy = ""\n')) };
}
