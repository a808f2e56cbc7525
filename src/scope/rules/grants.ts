import { CATEGORIES } from '../grammar/category.js';
import { protectedNames } from '../grammar/protected.js';
import { canGrant, rulesFor } from '../grammar/scope.js';
import { hostsAmong, weighWebSearch } from './hosts.js';
import type { Matcher } from './matcher.js';
import { approvesServer } from './tool-names.js';

/**
 * The most that a scope can allow, as plain data, for an agent's own settings or a sandbox to follow.
 * It is coarser than the scope: the guard still holds each call to the patterns themselves.
 */
export interface Grants {
  /** The categories in which the approve list has an entry. */
  categories: string[];
  files: FileGrants;
  network: NetworkGrants;
  /** The configured MCP servers of which some tool could be approved. */
  mcpServers: string[];
  /** The patterns of approved `other(...)` entries. */
  otherTools: string[];
}

export interface FileGrants {
  /** An edit or an approved command may write in the workspace. */
  writesWorkspace: boolean;
  /** An approved command, such as `git commit`, may write in the repository's own folder. */
  writesRepository: boolean;
  /** Bare `edit` covers new names in /tmp. */
  writesSharedTemp: boolean;
  /** The existing folders outside the workspace that hold what approved `read` patterns name. */
  readableFolders: string[];
  /** The same for `edit` patterns. */
  writableFolders: string[];
  /** The protected names, such as `.git`, that an approved `edit` pattern spells. */
  openedNames: string[];
}

export interface NetworkGrants {
  /** Bare `network`: every host but the denied ones. */
  anyHost: boolean;
  /** Each is a host, or `*.host`. */
  allowedHosts: string[];
  deniedHosts: string[];
  webSearch: boolean;
}

function fileGrants({ scope, files }: Matcher): FileGrants {
  const edit = rulesFor(scope, 'edit');
  const runsCommands = canGrant(scope, 'shell-exec');
  return {
    writesWorkspace: runsCommands || canGrant(scope, 'edit'),
    writesRepository: runsCommands,
    writesSharedTemp: edit.bareApproved,
    readableFolders: files.outsideFolders('read'),
    writableFolders: files.outsideFolders('edit'),
    openedNames: edit.approvePatterns.flatMap(protectedNames),
  };
}

function networkGrants({ rulesOf }: Matcher): NetworkGrants {
  const rules = rulesOf('network');
  return {
    anyHost: rules.bareApproved,
    allowedHosts: hostsAmong(rules.approvePatterns),
    deniedHosts: hostsAmong(rules.denyPatterns),
    webSearch: weighWebSearch(rules).standing === 'approved',
  };
}

/** `servers` names the configured MCP servers. */
export function grantsOf(matcher: Matcher, servers: string[]): Grants {
  const { scope } = matcher;
  const mcp = rulesFor(scope, 'mcp');
  return {
    categories: CATEGORIES.filter((category) => canGrant(scope, category)),
    files: fileGrants(matcher),
    network: networkGrants(matcher),
    mcpServers: servers.filter((server) => approvesServer(mcp, server)),
    otherTools: rulesFor(scope, 'other').approvePatterns,
  };
}

/** Whether the deny list covers reading this file. */
export function isReadDenied(matcher: Matcher, path: string): boolean {
  return matcher.rule({ tool: 'read', actions: [{ kind: 'read', path }] }).standing === 'denied';
}
