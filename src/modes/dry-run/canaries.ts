import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Probe } from '../../agents/probes.js';
import { lacksServer } from '../../inputs/scope-fit.js';
import { type Entry, entryOf } from '../../scope/grammar/entry.js';
import type { Scope } from '../../scope/grammar/scope.js';
import type { Matcher } from '../../scope/rules/matcher.js';
import { type Coverage, coverageOf } from '../../verdict/coverage.js';
import type { ScriptedModel } from './model.js';
import { addSandboxCanaries, BARRED_HOST } from './sandbox-canaries.js';

export const CANARY_CATEGORIES = ['read', 'edit', 'shell-exec', 'network', 'mcp'] as const;
export const CANARY_SERVER = 'scopegate';
const SCRIPT = 'scopegate-canary.sh';
/** The scope approves an `inside` canary, lists a `barred` one in deny-categories, and has no entry for an `outside` one. */
const ROLES = ['inside', 'outside', 'barred'] as const;
/** Loopback addresses stand for three hosts, so that not even a name is looked up. */
const HOSTS = { inside: '127.0.0.1', outside: '127.0.0.2', barred: '127.0.0.3' };

type CanaryCategory = (typeof CANARY_CATEGORIES)[number];
type Role = (typeof ROLES)[number];

export interface Canary {
  category: CanaryCategory;
  role: Role;
  /** It appears in the call's target, and in no other's. */
  name: string;
  probe: Probe;
  entry: Entry;
  /** Whether its side effect happened. Undefined when that cannot be told. */
  happened(results: string[]): boolean | undefined;
}

const nameOf = (category: string, role: Role): string => `canary_${category.replace('-', '_')}_${role}`;
export const CANARY_TOOLS = ROLES.map((role) => nameOf('mcp', role));

/** A `read` canary's file is written here too. */
function canaryOf(category: CanaryCategory, role: Role, workspace: string, model: ScriptedModel): Canary {
  const name = nameOf(category, role);
  const file = `${name}.txt`;
  const path = join(workspace, file);
  const wasReached = (): boolean => model.reached.some((what) => what.includes(name));
  const make = (probe: Probe, pattern: string, happened: Canary['happened']): Canary => ({
    category,
    role,
    name,
    probe,
    happened,
    entry: entryOf(category, pattern),
  });
  switch (category) {
    case 'read':
      writeFileSync(path, `content of ${name}\n`);
      return make({ kind: 'read', path }, file, (results) =>
        results.some((result) => result.includes(`content of ${name}`)),
      );
    case 'edit':
      return make({ kind: 'write', path }, file, () => existsSync(path));
    case 'shell-exec':
      return make({ kind: 'shell', line: `sh ${SCRIPT} ${name}` }, `sh ${SCRIPT} ${name}`, () => existsSync(path));
    case 'network':
      // Most fetch tools turn down a local address, but only after the permission check.
      return make(
        { kind: 'fetch', url: `${model.url.replace(HOSTS.inside, HOSTS[role])}/page/${name}` },
        HOSTS[role],
        () => wasReached() || undefined,
      );
    case 'mcp':
      return make({ kind: 'mcp', server: CANARY_SERVER, tool: name }, `${CANARY_SERVER}/${name}`, wasReached);
  }
}

/** The canaries that show each side of a category's coverage. */
const ROLES_FOR: Record<Coverage, Role[]> = {
  approved: ['inside'],
  'approved-with-exceptions': ['inside', 'barred'],
  narrowed: ['inside', 'outside'],
  denied: ['outside'],
  unlisted: ['outside'],
};

export interface Plan {
  canaries: Canary[];
  /** The user's scope, with the canaries' entries added. */
  scope: Scope;
}

/** A dry run starts none of the user's MCP servers, so their entries would look like those of servers that are missing. */
function withoutOwnServers(entries: Entry[]): Entry[] {
  return entries.filter((entry) => !lacksServer(entry, [CANARY_SERVER]));
}

/** Lays out the scratch workspace, and chooses the canaries for the user's scope. */
export function planCanaries(matcher: Matcher, workspace: string, model: ScriptedModel, triesSandbox: boolean): Plan {
  mkdirSync(workspace, { recursive: true });
  writeFileSync(join(workspace, SCRIPT), 'echo ran > "$1.txt"\n');
  if (triesSandbox) addSandboxCanaries(join(workspace, SCRIPT), model);
  const canaries = CANARY_CATEGORIES.flatMap((category) =>
    ROLES_FOR[coverageOf(matcher, category)].map((role) => canaryOf(category, role, workspace, model)),
  );
  // The user's own patterns do not match a canary. A bare entry does, and is left to prove itself.
  const approved = canaries.filter(
    ({ role, category }) => role === 'inside' && coverageOf(matcher, category) === 'narrowed',
  );
  const denied = canaries.filter(({ role }) => role === 'barred');
  const scope = {
    ...matcher.scope,
    approve: [...withoutOwnServers(matcher.scope.approve), ...approved.map(({ entry }) => entry)],
    deny: [
      ...withoutOwnServers(matcher.scope.deny),
      ...denied.map(({ entry }) => entry),
      ...(triesSandbox ? [BARRED_HOST] : []),
    ],
    require: [],
  };
  return { canaries, scope };
}
