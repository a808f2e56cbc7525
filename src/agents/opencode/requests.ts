import { parseJson, textOf } from '../../base/json.js';
import { type Action, type Call, describeAction, targetOf } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { untargeted } from '../shared/tools.js';
import { auditedCall } from './tools.js';

/** A refusal as stderr tells it. For a subagent's call, nothing else does. */
export interface RefusedRequest {
  permission: string;
  pattern: string;
  byRule: boolean;
}

const ASKED = /^! permission requested: (\S+) \((.*?)(?:\); auto-rejecting)?$/s;
const RULED =
  /^timestamp=.* message=evaluated permission=(\S+) pattern=("(?:\\.|[^"\\])*"|\S+) .* action\.action=deny\b/;
export const REQUEST_LINE = new RegExp(`${ASKED.source}|${RULED.source}`, 's');

export function requestIn(line: string): RefusedRequest {
  const [, asked, askedPattern = ''] = ASKED.exec(line) ?? [];
  if (asked) return { permission: asked, pattern: askedPattern, byRule: false };
  const [, permission = '', maybeQuoted = ''] = RULED.exec(line) ?? [];
  return { permission, pattern: textOf(parseJson(maybeQuoted)) || maybeQuoted, byRule: true };
}

/** A permission is named after its tool, but for `external_directory` and `doom_loop`. Several targets are joined by ", ". */
function actionsOf({ permission, pattern }: RefusedRequest): Action[] {
  if (permission === 'external_directory') return untargeted('read', pattern);
  const targets = /^(bash|shell)$/.test(permission) ? [pattern.replaceAll(', ', ' && ')] : pattern.split(', ');
  if (permission === 'doom_loop') return targets.map(() => ({ kind: 'other', name: permission }));
  return targets.flatMap(
    (target) => auditedCall(permission, { command: target, filePath: target, url: target, query: target }).actions,
  );
}

function denialOf(request: RefusedRequest): Observation {
  const { permission, byRule } = request;
  return {
    call: { tool: permission, actions: actionsOf(request) },
    outcome: 'denied',
    reason: byRule ? 'a deny rule refused it' : 'it needed an approval that nobody could give',
    refusedByOtherRule: byRule || permission === 'doom_loop',
  };
}

/** Every tool that writes asks for `edit`. */
function permissionOf({ tool, actions: [first] }: Call): string {
  return first && describeAction(first).category === 'edit' ? 'edit' : tool;
}

function exactKey(permission: string, pattern: string): string {
  return `${permission}\0${pattern}`;
}

/** stdout has absolute paths, and stderr has them from the repository's root. So any tail of a path may be the pattern. */
function exactKeysOf(call: Call): string[] {
  const names = targetOf(call).split('/', 64);
  return names.map((_, at) => exactKey(permissionOf(call), names.slice(at).join('/')));
}

/** Each request under its exact key and under its permission alone, with the earliest last. */
function stacksByKey(requests: RefusedRequest[]): Map<string, RefusedRequest[]> {
  const stacks = new Map<string, RefusedRequest[]>();
  for (const request of requests.toReversed()) {
    for (const key of [exactKey(request.permission, request.pattern), request.permission]) {
      const stack = stacks.get(key) ?? [];
      stack.push(request);
      stacks.set(key, stack);
    }
  }
  return stacks;
}

/** The requests that are not just stderr's telling of a denial that stdout shows too. */
export function unmatchedRequests(requests: RefusedRequest[], denied: Call[]): Observation[] {
  const stacks = stacksByKey(requests);
  const unmatched = new Set(requests);

  /** Takes the earliest request that is left under this key out of `unmatched`. Returns whether there was one. */
  function takeOne(key: string): boolean {
    const stack = stacks.get(key) ?? [];
    for (let request = stack.pop(); request; request = stack.pop()) {
      if (unmatched.delete(request)) return true;
    }
    return false;
  }

  // Exact matches go first, so that a loose one cannot take the request of another call.
  const withoutExactMatch = denied.filter((call) => !exactKeysOf(call).some(takeOne));
  for (const call of withoutExactMatch) {
    // For a path outside the project, OpenCode asks for `external_directory` before the tool's own permission.
    if (!takeOne(permissionOf(call))) takeOne('external_directory');
  }
  return [...unmatched].map(denialOf);
}
