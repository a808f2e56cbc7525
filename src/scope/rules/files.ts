import { nearestFolder, statOf } from '../../base/files.js';
import type { Paths } from '../disk/paths.js';
import { type Entry, entryOf } from '../grammar/entry.js';
import { protectedNames } from '../grammar/protected.js';
import { type CategoryRules, rulesFor, type Scope } from '../grammar/scope.js';
import type { Place } from '../place.js';
import { denialsOnly, type Need, refused, weigh, weighUnknown } from './need.js';
import { compilePathPattern, type PathPattern } from './path-pattern.js';

export type Access = 'read' | 'edit';

export interface FileOptions {
  /** Something else approves the access, so only a deny pattern or a sealed path stops it. */
  vouched?: boolean;
  /** Everything beneath the path is accessed too. */
  whole?: boolean;
  /** A link at the end of the path is itself the target, as for `rm`. */
  keepLink?: boolean;
}

export interface FileRules {
  paths: Paths;
  rules: Record<Access, CategoryRules>;
  readImplied: boolean;
  /** The existing folders outside the workspace that hold what approved patterns name, for an agent that has to be told. */
  outsideFolders(access: Access): string[];
  /** What the scope says of a joined path, wherever it leads. */
  weighPath(access: Access, path: string, options?: FileOptions): Need[];
  /** The same, for a path that is already resolved. */
  weighReal(access: Access, path: string, options?: FileOptions): Need;
  weighUnknownPath(access: Access, vouched: boolean): Need;
  /** The path as people would write it in an entry. */
  show(path: string): string;
}

const DEVICES = /^\/dev\/(null|zero|tty|stdin|stdout|stderr|fd\/[012])$/;

/** Spells a path as a glob. The rare character that a list or a glob would misread becomes `?`. */
function asGlob(path: string): string {
  const isPlain = (name: string): boolean =>
    !/[*?{}\\'"`()（）,\p{C}]|\s$/u.test(name.replace(/\(([\w. -]*)\)/g, '$1'));
  const names = path.split('/').map((name) => (isPlain(name) ? name : name.replace(/[^\w.-]/g, '?')));
  return names.join('/').replace(/^(?=[~!$\s])/, './');
}

export function createFileRules(scope: Scope, place: Place, paths: Paths): FileRules {
  const resolved = (path: string): string[] => [paths.real(paths.join(paths.workspace, path)) ?? []].flat();
  const under = (folders: string[], path: string): boolean =>
    folders.some((folder) => paths.beneath(folder, path) !== undefined);
  const temp = place.temp ? resolved(place.temp) : [];
  const readable = (place.readable ?? []).flatMap(resolved);
  const sealed = (place.sealed ?? []).flatMap(resolved);
  const sharedTemp = paths.real('/tmp') ?? '/tmp';
  const inWorkspace = (path: string): boolean => under([paths.workspace], path);
  const show = (path: string): string => (inWorkspace(path) ? paths.beneath(paths.workspace, path) || '.' : path);

  // Compiled before the agent starts, so that no link it makes can move a pattern.
  const compile = (list: 'approve' | 'deny', entries: Scope['approve']): Map<string, PathPattern> =>
    new Map(
      entries.flatMap(({ category, pattern }) =>
        pattern && /^(read|edit)$/.test(category) ? [[pattern, compilePathPattern(paths, pattern, list)] as const] : [],
      ),
    );
  const patterns = {
    approve: compile('approve', [...scope.approve, ...scope.require]),
    deny: compile('deny', scope.deny),
  };

  const read = rulesFor(scope, 'read');
  const narrowed = read.approvePatterns.some((pattern) => patterns.approve.get(pattern)?.bases.some(inWorkspace));
  const readImplied = !(
    scope.generic ||
    scope.approve.length === 0 ||
    read.bareApproved ||
    read.bareDenied ||
    narrowed
  );
  const rules = { read: { ...read, bareApproved: read.bareApproved || readImplied }, edit: rulesFor(scope, 'edit') };

  function isScratch(path: string): boolean {
    const name = paths.beneath(sharedTemp, path)?.split('/')[0];
    return !!name && !place.oldTempNames.has(name) && !name.startsWith('scopegate-') && !inWorkspace(path);
  }

  function fixFor(access: Access, path: string): Entry | undefined {
    const inside = inWorkspace(path);
    // With no list yet, a pattern inside the workspace would switch off the implied `read`.
    if (inside && access === 'read' && scope.approve.length === 0) return entryOf('read');
    const isPrivate = paths.beneath(paths.home, path)?.startsWith('.') || /^\/(proc|sys|dev)(\/|$)/.test(path);
    const isWide = under([path], paths.home) || (access === 'edit' && under([path], paths.workspace));
    return !inside && (isPrivate || isWide) ? undefined : entryOf(access, asGlob(show(path)));
  }

  function weighReal(access: Access, path: string, { vouched, whole }: FileOptions = {}): Need {
    if (under(temp, path) || (access === 'read' && under(readable, path))) {
      return { category: access, standing: 'approved' };
    }
    if (access === 'edit' && (under(sealed, path) || (whole && sealed.some((one) => under([path], one))))) {
      return refused('edit', `${show(path)} belongs to scopegate or to the runner, and is never writable`);
    }
    const spelled = access === 'edit' ? protectedNames(show(path)) : [];
    const scratch = isScratch(path) && rules.edit.bareApproved && spelled.length === 0;
    const need = weigh(vouched || scratch ? denialsOnly(rules[access]) : rules[access], {
      matches: (pattern, list) =>
        patterns[list].get(pattern)?.matches(path, list === 'approve' ? { whole, spelled } : {}) ?? false,
      withinBare: vouched || scratch || (inWorkspace(path) && spelled.length === 0),
      fix: () => (spelled.length > 0 ? undefined : fixFor(access, path)),
    });
    // A scratch file is not the work that a required `edit` asks for.
    if (scratch) need.meets = need.meets?.filter((entry) => entry !== access);
    if (need.standing === 'unlisted' && spelled.length > 0) {
      need.note = `${spelled[0]} is protected: only a pattern that spells that name covers it`;
    }
    return need;
  }

  function weighUnknownPath(access: Access, vouched: boolean): Need {
    const note = 'the path is not known before the call runs';
    return weighUnknown(vouched ? denialsOnly(rules[access]) : rules[access], note, entryOf(access));
  }

  function weighPath(access: Access, path: string, options: FileOptions = {}): Need[] {
    const typed = paths.normal(path);
    if (DEVICES.test(path) || (paths.windows && /\/nul$/i.test(typed))) return [];
    // After a link, `..` leads one way for the kernel and another for a tool that tidies the path first.
    const forms = path.includes('..') ? [path, typed] : [path];
    const targets = new Set(forms.map((form) => paths.real(form, !options.keepLink)));
    const needs = [...targets].map((target) => {
      if (target === undefined) return refused(access, 'where the path leads cannot be known');
      return weighReal(access, target, { ...options, whole: options.whole && !statOf(target)?.isFile() });
    });
    const deniedAsTyped = rules[access].denyPatterns.some((pattern) => patterns.deny.get(pattern)?.matches(typed));
    return deniedAsTyped && !under(temp, typed) ? [{ category: access, standing: 'denied' }, ...needs] : needs;
  }

  function outsideFolders(access: Access): string[] {
    const bases = rules[access].approvePatterns.flatMap((pattern) => patterns.approve.get(pattern)?.bases ?? []);
    const folders = bases.filter((base) => !inWorkspace(base)).map((base) => nearestFolder(paths.real(base) ?? base));
    return [...new Set(folders)];
  }

  return { paths, rules, readImplied, outsideFolders, weighPath, weighReal, weighUnknownPath, show };
}
