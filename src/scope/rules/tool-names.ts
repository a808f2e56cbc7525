import { matchesWildcard } from '../../base/wildcard.js';
import { entryOf } from '../grammar/entry.js';
import type { CategoryRules } from '../grammar/scope.js';
import { type Need, weigh } from './need.js';

const PLAIN_NAME = /^[\w.-]{1,200}$/;

/** Agents rewrite `.` and `-` in MCP names as `_`, each in its own way, so the three count as one. */
export function mcpName(name: string): string {
  return name.replace(/[^\w*]/g, '_');
}

export function namesServer(pattern: string, server: string): boolean {
  return matchesWildcard(mcpName(pattern.split('/')[0] ?? ''), mcpName(server));
}

export function weighMcp(rules: CategoryRules, server: string, tool: string): Need {
  // Agents cut a name of over 64 characters, some with a hash at its end. A deny pattern that starts like such a name covers it.
  const kept = server.length + tool.length > 55 ? mcpName(tool).slice(0, -13) : undefined;
  return weigh(rules, {
    matches(pattern, list) {
      const named = mcpName(pattern.split('/')[1] ?? '*');
      return (
        namesServer(pattern, server) &&
        (matchesWildcard(named, mcpName(tool)) || (list === 'deny' && !!kept && named.startsWith(kept)))
      );
    },
    fix: () => (PLAIN_NAME.test(server) && PLAIN_NAME.test(tool) ? entryOf('mcp', `${server}/${tool}`) : undefined),
  });
}

/** Whether the scope could approve some tool of this server. */
export function approvesServer(rules: CategoryRules, server: string): boolean {
  const shutOut = rules.denyPatterns.some((pattern) => /^[^/]+(\/\*)?$/.test(pattern) && namesServer(pattern, server));
  return !shutOut && (rules.bareApproved || rules.approvePatterns.some((pattern) => namesServer(pattern, server)));
}

export function weighOther(rules: CategoryRules, name: string): Need {
  return weigh(rules, {
    matches: (pattern) => matchesWildcard(pattern.toLowerCase(), name.toLowerCase()),
    fix: () => (PLAIN_NAME.test(name) ? entryOf('other', name) : undefined),
  });
}
