import { dirname, join } from 'node:path';
import { hostsAmong } from '../../scope/hosts.js';
import { statOf } from '../../scope/paths.js';
import { protectedNames } from '../../scope/protected.js';
import { canGrant, rulesFor } from '../../scope/scope.js';
import type { Env, Setup } from '../agent.js';
import { configArgs, type Toml } from './toml.js';

const PROFILE = 'scopegate';
/** Codex keeps these read-only inside a writable workspace. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents'];

function filesystem({ matcher, workspace, home, temp }: Setup): Record<string, Toml> {
  const { scope, files } = matcher;
  const own = { [dirname(home)]: 'read', [temp]: 'write' };
  if (!canGrant(scope, 'edit') && !canGrant(scope, 'shell-exec')) return { extends: ':read-only', filesystem: own };
  const spelled = files.rules.edit.approvePatterns.flatMap(protectedNames);
  const opened = GUARDED_FOLDERS.filter(
    (name) => spelled.includes(name) || (name === '.git' && canGrant(scope, 'shell-exec')),
  );
  // The sandbox opens whole folders. The guard still holds each call to the pattern itself.
  const writable = [
    ...files.outsideFolders('edit'),
    ...opened.map((name) => join(workspace, name)).filter((path) => statOf(path)?.isDirectory()),
  ];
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
  const profile = { ...filesystem(setup), network: { enabled: true, domains: isOpen ? undefined : domains } };
  return [
    ...(isOpen ? [] : ['--enable', 'network_proxy']),
    ...configArgs({ default_permissions: PROFILE, [`permissions.${PROFILE}`]: profile }),
  ];
}

/** Package managers keep their caches under the home folder, which the sandbox does not open. */
export function privateCaches({ temp }: Setup): Env {
  const names = [
    'XDG_CACHE_HOME',
    'npm_config_cache',
    'npm_config_store_dir',
    'YARN_CACHE_FOLDER',
    'GOMODCACHE',
    'PIP_CACHE_DIR',
  ];
  return Object.fromEntries(names.map((name) => [name, join(temp, 'cache', name.toLowerCase())]));
}
