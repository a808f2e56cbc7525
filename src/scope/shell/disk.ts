import { posix } from 'node:path';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { walk } from '../../base/walk.js';
import type { Paths } from '../disk/paths.js';
import { IGNORE_FILES } from '../disk/search-filter.js';
import type { Effect } from './behaviour.js';
import { OverLimit, type Touch } from './step.js';
import type { Arg, Surroundings } from './words.js';

const MAX_ENTRIES = 200_000;

/** The disk as one line meets it: what is there now, and what the line itself will put there. */
export interface Disk {
  paths: Paths;
  /** Whether the line writes anything. */
  changes(): boolean;
  /** Whether it removes or moves anything, so that what is there now may be gone. */
  removes(): boolean;
  repositoryOf(cwd: string | undefined, folder: Arg): Arg;
  around(cwd: string | undefined, temp: string | undefined): Surroundings;
  /** `owner` tells commands apart: a link that a command makes does not blur that command's own paths. */
  touches(effect: Effect, cwd: string | undefined, owner: string): Touch[];
}

export function createDisk(paths: Paths): Disk {
  /** The names that the line makes, by folder. */
  const created = new Map<string, Set<string>>();
  /** New paths that could be folders. */
  const folders = new Set<string>();
  /** Where links will appear, each with the command that makes it. */
  const links = new Map<string, string>();
  let entries = 0;
  let removes = false;

  function count(more: number): void {
    entries += more;
    if (entries > MAX_ENTRIES) throw new OverLimit(`the line has more than ${MAX_ENTRIES} words and files`);
  }

  function create(path: string | undefined): void {
    for (let at = path && paths.real(path); at && at.lastIndexOf('/') > 0; at = posix.dirname(at)) {
      const names = created.get(posix.dirname(at)) ?? new Set();
      if (names.has(posix.basename(at))) return;
      created.set(posix.dirname(at), names.add(posix.basename(at)));
    }
  }

  function joined(cwd: string | undefined, path: string | undefined): string | undefined {
    if (path === undefined) return undefined;
    const full = paths.join(cwd ?? '?', path);
    return full.startsWith('?') ? undefined : full;
  }

  function locate(cwd: string | undefined, { value }: Arg, owner: string, tree = false): string | undefined {
    const path = joined(cwd, value);
    count(1 + links.size);
    if (path === undefined || links.size === 0) return path;
    const names = path.split('/');
    const passed = names.flatMap((_, at) => paths.real(names.slice(0, at + 1).join('/') || '/') ?? []);
    const crosses = (link: string): boolean =>
      passed.some((step) => paths.beneath(link, step) !== undefined) ||
      (tree && paths.beneath(passed.at(-1) ?? path, link) !== undefined);
    return [...links].some(([link, maker]) => maker !== owner && crosses(link)) ? undefined : path;
  }

  function link(path: string | undefined, owner: string): void {
    create(path);
    const real = path && paths.real(path, false);
    if (real) links.set(real, owner);
  }

  /** The paths beneath `source`, each with whether it is a link. The empty path is the source itself. */
  function contentsOf(source: string): Map<string, boolean> {
    const root = paths.real(source, false) ?? source;
    const found = new Map([['', !!statOf(root)?.isSymbolicLink()]]);
    if (found.get('')) return found;
    walk(root, (path, entry) => {
      count(1);
      found.set(path.slice(root.length), entry.isSymbolicLink());
      return 'enter';
    });
    count(created.size);
    for (const [folder, names] of created) {
      if (paths.beneath(root, folder) === undefined) continue;
      for (const path of [...names].map((name) => childOf(folder, name).slice(root.length))) {
        found.set(path, found.get(path) ?? false);
      }
    }
    return found;
  }

  function copies(effect: Effect & { kind: 'copy' }, cwd: string | undefined, owner: string): Touch[] {
    const [from, to] = [locate(cwd, effect.from, owner, effect.tree), locate(cwd, effect.path, owner, true)];
    if (from === undefined || to === undefined) return [{ kind: 'edit', path: undefined }];
    const real = paths.real(to) ?? to;
    const isFolder = effect.into ?? (to.endsWith('/') || !!statOf(real)?.isDirectory());
    const inside = childOf(to, posix.basename(from));
    // A target that the line itself makes may or may not be a folder by then.
    const isMade = effect.into === undefined && folders.has(real);
    const targets = isFolder && !isMade ? [inside] : isMade ? [to, inside] : [to];
    const contents = effect.tree ? contentsOf(from) : new Map([['', false]]);
    return targets.flatMap((target) =>
      [...contents].flatMap(([rest, isLink]): Touch[] => {
        const path = target + rest;
        if (isLink) link(path, owner);
        else create(path);
        // `cp` writes through a link at the target, and `mv` replaces it.
        const replaced: Touch[] = statOf(path)?.isSymbolicLink() ? [{ kind: 'edit', path, keepLink: true }] : [];
        return [{ kind: 'edit', path }, ...replaced];
      }),
    );
  }

  /** git treats any folder with a HEAD file as a repository, and obeys the config file beside it. */
  function topOf(folder: string): string | undefined | false {
    if (statOf(childOf(folder, '.git/HEAD')) || statOf(childOf(folder, '.git'))?.isFile()) return folder;
    const hasHead = created.get(folder)?.has('HEAD') || statOf(childOf(folder, 'HEAD'));
    if (hasHead && posix.basename(folder) !== '.git') return undefined;
    return folder.lastIndexOf('/') > 0 && topOf(posix.dirname(folder));
  }

  function repositoryOf(cwd: string | undefined, folder: Arg): Arg {
    const path = locate(cwd, folder, '');
    const real = path && paths.real(path);
    const top = real && topOf(real);
    // An audited run's repository may not be on this machine.
    return {
      value: top === false ? (paths.beneath(paths.workspace, real ?? '') === undefined ? real : paths.workspace) : top,
    };
  }

  function touches(effect: Effect, cwd: string | undefined, owner: string): Touch[] {
    if (effect.kind === 'host') return [effect];
    if (effect.kind === 'copy') return copies(effect, cwd, owner);
    const path = locate(cwd, effect.path, owner, effect.kind === 'search' && effect.filter.followLinks);
    switch (effect.kind) {
      case 'link':
        link(joined(cwd, effect.path.value), owner);
        return [];
      case 'search': {
        const rewritten = [...created.values()].some((names) => IGNORE_FILES.some((file) => names.has(file)));
        return [
          {
            kind: 'search',
            path,
            filter: rewritten ? { ...effect.filter, obeyIgnoreFiles: false, skipHidden: false } : effect.filter,
          },
        ];
      }
      case 'remove':
        removes = true;
        return [{ kind: 'remove', path }];
      default:
        if (effect.kind === 'edit' && path && !path.startsWith('/dev/')) {
          create(path);
          for (let at = paths.real(path); at && !statOf(at) && at.lastIndexOf('/') > 0; at = posix.dirname(at))
            folders.add(at);
        }
        return [{ kind: effect.kind, path, keepLink: effect.keepLink }];
    }
  }

  return {
    paths,
    touches,
    repositoryOf,
    removes: () => removes,
    changes: () => created.size > 0,
    around: (cwd, temp) => ({
      count,
      home: paths.home,
      temp,
      list(folder) {
        const path = locate(cwd, { value: folder || '.' }, '');
        const real = path && paths.real(path);
        if (!real) return undefined;
        const names = entriesOf(real).map((entry) => entry.name);
        count(names.length);
        return [...new Set([...names, ...(created.get(real) ?? [])])];
      },
      exists(path) {
        const full = joined(cwd, path) ?? '';
        const real = paths.real(full, false) ?? '';
        return !!statOf(full) || !!created.get(posix.dirname(real))?.has(posix.basename(real));
      },
    }),
  };
}
