import type { LogFacts } from '../agents/reader.js';
import { listOf, quote } from '../base/text.js';
import { rulesFor } from '../scope/grammar/scope.js';
import { approvesServer, namesServer } from '../scope/rules/tool-names.js';
import type { Row } from '../verdict/row.js';
import type { Rules } from '../verdict/ruled-call.js';

function serverIn(target: string): string {
  return target.split('/', 1).join('');
}

/** The servers that the scope names, and that the log neither lists nor shows a call of. */
function absentServers(
  patterns: string[],
  { offeredServers, hasUnnamedDeadServer }: LogFacts,
  rows: readonly Row[],
): string[] {
  if (!offeredServers && !hasUnnamedDeadServer) return [];
  const called = new Set(rows.filter(({ call }) => call.category === 'mcp').map(({ call }) => serverIn(call.target)));
  const known = [...(offeredServers ?? []), ...called];
  return patterns.map(serverIn).filter((name) => !name.includes('*') && !known.some((one) => namesServer(name, one)));
}

/** A model cannot call a tool that it is not offered, so such a run shows no denial and still lacks its work. */
export function missingServerDoubt(
  facts: LogFacts,
  rows: readonly Row[],
  { matcher, redact }: Rules,
): string | undefined {
  const rules = rulesFor(matcher.scope, 'mcp');
  const missing = new Set([...(facts.deadServers ?? []), ...absentServers(rules.approvePatterns, facts, rows)]);
  const approved = [...missing].filter((server) => approvesServer(rules, server));
  if (approved.length > 0) {
    const names = listOf(approved.map((server) => quote(redact(server))));
    return `The approved MCP server ${names} did not start, so its tools were never on offer.`;
  }
  const isAnyApproved = facts.hasUnnamedDeadServer && rules.bareApproved;
  return isAnyApproved ? 'An approved MCP server did not start, so its tools were never on offer.' : undefined;
}
