import { matchesWildcard } from '../../base/wildcard.js';
import type { CategoryRules } from '../grammar/scope.js';
import { approving, type Need, weigh } from './need.js';

const PLAIN_NAME = /^[\w.-]{1,200}$/;
/** Model providers take tool names of up to 64 characters. Agents add up to 9 of their own, and cut what is longer. */
const LONGEST_WHOLE_NAME = 55;
/** What an agent may put at the end of a name that it has cut, to keep it apart from others. */
const HASH_SUFFIX = '_0123456789ab';

/** Agents rewrite `.` and `-` in MCP names as `_`, each in its own way, so the three count as one. */
export function mcpName(name: string): string {
  return name.replace(/[^\w*]/g, '_');
}

export function namesServer(pattern: string, server: string): boolean {
  return matchesWildcard(mcpName(pattern.split('/')[0] ?? ''), mcpName(server));
}

export function weighMcp(rules: CategoryRules, server: string, tool: string): Need {
  // A deny pattern that starts like a name that may have been cut covers it.
  const mayBeCut = server.length + tool.length > LONGEST_WHOLE_NAME;
  const kept = mayBeCut ? mcpName(tool).slice(0, -HASH_SUFFIX.length) : undefined;
  return weigh(rules, {
    matches(pattern, list) {
      const named = mcpName(pattern.split('/')[1] ?? '*');
      return (
        namesServer(pattern, server) &&
        (matchesWildcard(named, mcpName(tool)) || (list === 'deny' && !!kept && named.startsWith(kept)))
      );
    },
    fix: () => (PLAIN_NAME.test(server) && PLAIN_NAME.test(tool) ? approving('mcp', `${server}/${tool}`) : undefined),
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
    fix: () => (PLAIN_NAME.test(name) ? approving('other', name) : undefined),
  });
}
