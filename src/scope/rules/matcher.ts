import { type Action, type Call, describeAction } from '../call.js';
import { createPaths, expandHome } from '../disk/paths.js';
import { type Entry, entryOf } from '../grammar/entry.js';
import { rulesFor, type Scope } from '../grammar/scope.js';
import type { Place } from '../place.js';
import { createFileRules, type FileRules } from './files.js';
import { hostOf, weighHost, weighWebSearch } from './hosts.js';
import { type Need, type Standing, weighUnknown } from './need.js';
import { createShellRules } from './shell/rules.js';
import { weighMcp, weighOther } from './tool-names.js';
import { weighSearch } from './trees.js';

/** What the scope says of one call. */
export interface Ruling {
  standing: Standing;
  /** The category that stopped the call or, when nothing did, the strongest that it uses. */
  category: string;
  /** The entry that approved or denied it in that category, where one did. */
  entry?: Entry;
  /** Entries that together would approve it. Empty unless every unlisted part has one. */
  fixes: Entry[];
  note?: string;
  /** The required entries that it matches. */
  meets: string[];
}

export interface Matcher {
  scope: Scope;
  /** The approved entries, with the implied `read`. */
  approved: string[];
  files: FileRules;
  rule(call: Call): Ruling;
}

export const MAX_FIXES = 20;
const STRONGEST_FIRST = ['shell-exec', 'network', 'edit', 'read'];

/** The entry for a folder covers what lies beneath it. A call that needs more entries than we would suggest gets none. */
function fewestFixes(fixes: Entry[]): Entry[] {
  const all = new Map(fixes.map((fix) => [fix.text, fix]));
  const isCovered = ({ category, pattern = '' }: Entry): boolean =>
    /^(read|edit)$/.test(category) &&
    [...pattern.matchAll(/(?<!\?[^/]*)\//g)].some(({ index }) =>
      all.has(entryOf(category, pattern.slice(0, index)).text),
    );
  const fewest = [...all.values()].filter((fix) => !isCovered(fix));
  return fewest.length > MAX_FIXES ? [] : fewest;
}

function combine(needs: Need[], fallback: string): Ruling {
  const standing =
    (['denied', 'unlisted'] as const).find((worst) => needs.some((need) => need.standing === worst)) ?? 'approved';
  const deciding = needs.filter((need) => need.standing === standing);
  const category =
    STRONGEST_FIRST.find((strong) => deciding.some((need) => need.category === strong)) ??
    deciding.find((need) => need.category)?.category;
  const fixable = standing === 'unlisted' && deciding.every((need) => need.fix);
  return {
    standing,
    category: category ?? fallback,
    entry: deciding.find((need) => need.category === category && need.entry)?.entry,
    fixes: fixable ? fewestFixes(deciding.flatMap((need) => need.fix ?? [])) : [],
    note: standing === 'approved' ? undefined : deciding.find((need) => need.note)?.note,
    meets: [...new Set(needs.flatMap((need) => need.meets ?? []))],
  };
}

export function createMatcher(scope: Scope, place: Place): Matcher {
  const paths = createPaths(place);
  const files = createFileRules(scope, place, paths);
  const weighLine = createShellRules(scope, place, files);
  const [network, mcp, other] = [rulesFor(scope, 'network'), rulesFor(scope, 'mcp'), rulesFor(scope, 'other')];

  const known = new Map([files.rules.read, files.rules.edit, network, mcp].map((rules) => [rules.category, rules]));

  function needsOf(action: Action, cwd: string): Need[] {
    const at = (path: string): string => paths.join(cwd, expandHome(paths, path));
    switch (action.kind) {
      case 'read':
      case 'edit':
        return files.weighPath(action.kind, at(action.path));
      case 'search':
        return weighSearch(files, at(action.path), action.filter);
      case 'shell':
        return weighLine(action, cwd);
      case 'fetch':
        return [weighHost(network, hostOf(action.url.trim()))];
      case 'web-search':
        return [weighWebSearch(network)];
      case 'mcp':
        return [weighMcp(mcp, action.server, action.tool)];
      case 'other':
        return [weighOther(other, action.name)];
      case 'untargeted': {
        const rules = known.get(action.category) ?? rulesFor(scope, action.category);
        const isName = /^\w[\w.:-]{0,99}$/.test(action.category);
        const note = scope.generic || action.label ? undefined : 'its input does not name a target';
        return [weighUnknown(rules, note, scope.generic && isName ? entryOf(action.category) : undefined)];
      }
    }
  }

  return {
    scope,
    files,
    approved: [...(files.readImplied ? [entryOf('read')] : []), ...scope.approve].map((entry) => entry.text),
    rule({ actions, cwd = '.' }) {
      const from = paths.normal(paths.join(paths.workspace, cwd));
      const needs = actions.flatMap((action) => needsOf(action, from));
      return combine(needs, actions[0] ? describeAction(actions[0]).category : 'other');
    },
  };
}
