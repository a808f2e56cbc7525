import { type Action, type Call, describeAction } from '../call.js';
import { createPaths, folderOfCall, pathOfCall } from '../disk/paths.js';
import { entryOf } from '../grammar/entry.js';
import { hostOf } from '../grammar/host.js';
import { type CategoryRules, rulesFor, type Scope } from '../grammar/scope.js';
import type { Place } from '../place.js';
import { TooSlow } from './deadline.js';
import { createFileRules, type FileRules } from './files/files.js';
import { weighSearch } from './files/search.js';
import { impliedHosts, weighHost, weighWebSearch } from './hosts.js';
import { approving, type Need, refused, weighUnknown } from './need.js';
import { combine, type Ruling } from './ruling.js';
import { createShellRules } from './shell/rules.js';
import { weighMcp, weighOther } from './tool-names.js';

export interface Matcher {
  scope: Scope;
  /** The entries that are approved though nobody wrote them: `read`, and the job's GitHub hosts. */
  implied: string[];
  /** The approved entries, with the implied `read`. */
  approved: string[];
  files: FileRules;
  /** What the scope says of a category, with what it implies. */
  rulesOf(category: string): CategoryRules;
  rule(call: Call): Ruling;
  /** The matcher for another scope, in the same place. */
  under(scope: Scope): Matcher;
}

const CATEGORY_NAME = /^\w[\w.:-]{0,99}$/;

/** The need of a call of which only the category is known. */
function weighUntargeted(
  { category, label }: Action & { kind: 'untargeted' },
  rules: CategoryRules,
  isGeneric: boolean,
): Need {
  if (!isGeneric && !label) return weighUnknown(rules, 'its input does not name a target');
  // Of a named agent's bare categories, only `edit` is narrow enough to offer.
  const isOffered = isGeneric ? CATEGORY_NAME.test(category) : category === 'edit';
  return weighUnknown(rules, undefined, { fix: isOffered ? approving(category) : undefined });
}

export function createMatcher(scope: Scope, place: Place): Matcher {
  const paths = createPaths(place);
  const files = createFileRules(scope, place, paths);
  const impliedRead = files.readImplied ? [entryOf('read')] : [];
  const impliedNetwork = impliedHosts(scope, place.variables ?? {}).map((host) => entryOf('network', host));
  const whole = { ...scope, approve: [...impliedRead, ...scope.approve, ...impliedNetwork] };
  const known = new Map(
    ['read', 'edit', 'shell-exec', 'network', 'mcp', 'other'].map((name) => [name, rulesFor(whole, name)]),
  );
  const rulesOf = (category: string): CategoryRules => known.get(category) ?? rulesFor(whole, category);
  const weighLine = createShellRules(rulesOf('shell-exec'), rulesOf('network'), files, place);

  function needsOf(action: Action, cwd: Call['cwd']): Need[] {
    const located = (path: string): string => pathOfCall(paths, cwd, path);
    switch (action.kind) {
      case 'read':
      case 'edit':
        return files.weighPath(action.kind, located(action.path));
      case 'search':
        return weighSearch(files, located(action.path), {
          ...action.filter,
          runsIn: paths.isAbsolute(action.path) ? folderOfCall(paths, cwd) : undefined,
        });
      case 'shell':
        return weighLine(action, folderOfCall(paths, cwd));
      case 'fetch':
        return [weighHost(rulesOf('network'), hostOf(action.url.trim()))];
      case 'web-search':
        return [weighWebSearch(rulesOf('network'))];
      case 'mcp':
        return [weighMcp(rulesOf('mcp'), action.server, action.tool)];
      case 'other':
        return [weighOther(rulesOf('other'), action.name)];
      case 'untargeted':
        return [weighUntargeted(action, rulesOf(action.category), scope.generic)];
    }
  }

  function needsInTime(action: Action, cwd: Call['cwd']): Need[] {
    try {
      return needsOf(action, cwd);
    } catch (error) {
      if (error instanceof TooSlow) return [refused(describeAction(action).category, error.message)];
      throw error;
    }
  }

  return {
    scope,
    files,
    rulesOf,
    under: (other) => createMatcher(other, place),
    implied: [...impliedRead, ...impliedNetwork].map((entry) => entry.text),
    approved: [...impliedRead, ...scope.approve].map((entry) => entry.text),
    rule({ actions, cwd }) {
      // One deadline for the whole call. Starting it also forgets the last call's answers about the disk.
      files.deadline.start();
      const needs = actions.flatMap((action) => needsInTime(action, cwd));
      return combine(needs, actions[0] ? describeAction(actions[0]).category : 'other');
    },
  };
}
