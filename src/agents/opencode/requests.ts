import { parseJson, textOf } from '../../base/json.js';
import { type Call, describeAction, targetOf } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { untargeted } from '../shared/tools.js';
import { opencodeCall } from './tools.js';

/** A refusal as stderr tells it. For a subagent's call, nothing else does. */
export interface Request {
  permission: string;
  pattern: string;
  byRule: boolean;
}

const ASKED = /^! permission requested: (\S+) \((.*?)(?:\); auto-rejecting)?$/s;
const RULED =
  /^timestamp=.* message=evaluated permission=(\S+) pattern=("(?:\\.|[^"\\])*"|\S+) .* action\.action=deny\b/;
export const REQUEST_LINE = new RegExp(`${ASKED.source}|${RULED.source}`, 's');

export function requestIn(line: string): Request {
  const asked = ASKED.exec(line);
  const [, permission = '', pattern = ''] = asked ?? RULED.exec(line) ?? [];
  return { permission, pattern: (!asked && textOf(parseJson(pattern))) || pattern, byRule: !asked };
}

function denialOf({ permission, pattern, byRule }: Request): Observation {
  const parts = permission === 'bash' ? [pattern.replaceAll(', ', ' && ')] : pattern.split(', ');
  const calls = parts.map((part) =>
    opencodeCall(
      permission,
      { command: part, filePath: part, url: part, query: part },
      permission === 'doom_loop' ? [] : undefined,
    ),
  );
  const actions =
    permission === 'external_directory' ? untargeted('read', pattern) : calls.flatMap((call) => call.actions);
  const reason = byRule ? 'a deny rule refused it' : 'it needed an approval that nobody could give';
  return {
    call: { tool: permission, actions },
    outcome: 'denied',
    reason,
    refusedByOtherRule: byRule || permission === 'doom_loop',
  };
}

/** The requests that are not just stderr's telling of a denial that stdout shows too. */
export function unmatchedRequests(requests: Request[], denied: Call[]): Observation[] {
  const byKey = new Map<string, Request[]>();
  const left = new Set(requests);
  for (const request of requests.toReversed()) {
    for (const key of [`${request.permission}\0${request.pattern}`, request.permission]) {
      if (!byKey.get(key)?.push(request)) byKey.set(key, [request]);
    }
  }
  const take = (key: string): boolean => {
    const queue = byKey.get(key) ?? [];
    for (let request = queue.pop(); request; request = queue.pop()) if (left.delete(request)) return true;
    return false;
  };
  const permissionOf = ({ tool, actions }: Call): string =>
    actions[0] && describeAction(actions[0]).category === 'edit' ? 'edit' : tool;
  // stdout has absolute paths, and stderr has them from the repository's root.
  const targets = (call: Call): string[] =>
    targetOf(call)
      .split('/', 64)
      .map((_, at, names) => names.slice(at).join('/'));
  const inexact = denied.filter((call) => !targets(call).some((target) => take(`${permissionOf(call)}\0${target}`)));
  for (const call of inexact) if (!take(permissionOf(call))) take('external_directory');
  return [...left].map(denialOf);
}
