import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Probe } from '../../agents/agent.js';
import { type Entry, entryOf } from '../../scope/grammar/entry.js';
import { rulesFor, type Scope } from '../../scope/grammar/scope.js';
import type { ScriptedModel } from './model.js';

export const CANARY_CATEGORIES = ['read', 'edit', 'shell-exec', 'network', 'mcp'] as const;
export const CANARY_SERVER = 'scopegate';
const SCRIPT = 'scopegate-canary.sh';
/** `inside` gets an entry in approve-categories, `barred` one in deny-categories, and `outside` none. */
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

function canaryOf(category: CanaryCategory, role: Role, workspace: string, model: ScriptedModel): Canary {
  const name = nameOf(category, role);
  const [file, path] = [`${name}.txt`, join(workspace, `${name}.txt`)];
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

/** Lays out the scratch workspace, and returns the canaries with the scope that has their entries added. */
export function planCanaries(
  scope: Scope,
  readImplied: boolean,
  workspace: string,
  model: ScriptedModel,
): { canaries: Canary[]; scope: Scope } {
  mkdirSync(workspace, { recursive: true });
  writeFileSync(join(workspace, SCRIPT), 'echo ran > "$1.txt"\n');
  const added: Record<Role, Entry[]> = { inside: [], outside: [], barred: [] };
  const canaries = CANARY_CATEGORIES.flatMap((category) => {
    const rules = rulesFor(scope, category);
    const isWhole = rules.bareApproved || (category === 'read' && readImplied);
    const isNarrowed = !isWhole && rules.approvePatterns.length > 0;
    const roles: Role[] = isNarrowed ? ['inside', 'outside'] : [isWhole ? 'inside' : 'outside'];
    if (isWhole && rules.denyPatterns.length > 0) roles.push('barred');
    const planned = roles.map((role) => canaryOf(category, role, workspace, model));
    for (const { role, entry } of planned) if (isNarrowed || role === 'barred') added[role].push(entry);
    return planned;
  });
  return {
    canaries,
    scope: {
      ...scope,
      approve: [...scope.approve, ...added.inside],
      deny: [...scope.deny, ...added.barred],
      require: [],
    },
  };
}
