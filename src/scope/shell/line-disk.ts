import { posix } from 'node:path';
import { canEnter, childOf, entriesOf, statOf } from '../../base/files.js';
import { walk } from '../../base/walk.js';
import type { Paths } from '../disk/paths.js';
import { OverLimit } from './step.js';

const MAX_ENTRIES = 200_000;

/** The disk as one line meets it: what is there now, and what the line's own commands may make or remove. */
export class LineDisk {
  /** The names that the line makes, by folder. */
  private readonly made: Map<string, Set<string>>;
  /** Where links will appear, each with the command that makes it. */
  private readonly links: Map<string, string>;
  /** The new paths that could be folders. */
  readonly newFolders: Set<string>;
  /** The last name of each path that the line makes or removes. */
  readonly changedNames: Set<string>;
  /** What the line removes or moves away. Undefined is a path that is only known at run time. */
  private readonly removed: Set<string | undefined>;
  /** The folders that the line moves. A shell that is in one moves with it. */
  private readonly moved: Set<string>;
  /** The folders that may get another's mode, as from `cp -a`. */
  private readonly withNewMode: Set<string>;
  private entries: number;

  /** It starts with a copy of the changes that an `earlier` pass found, and of the work that it counted. */
  constructor(
    readonly paths: Paths,
    earlier?: LineDisk,
  ) {
    this.made = new Map();
    for (const [folder, names] of earlier?.made ?? []) this.made.set(folder, new Set(names));
    this.links = new Map(earlier?.links);
    this.newFolders = new Set(earlier?.newFolders);
    this.changedNames = new Set(earlier?.changedNames);
    this.removed = new Set(earlier?.removed);
    this.moved = new Set(earlier?.moved);
    this.withNewMode = new Set(earlier?.withNewMode);
    this.entries = earlier?.entries ?? 0;
  }

  get changes(): boolean {
    return this.removed.size > 0 || this.made.size > 0;
  }

  /** Counts work towards the line's limit. */
  count(more: number): void {
    this.entries += more;
    if (this.entries > MAX_ENTRIES) throw new OverLimit(`the line has more than ${MAX_ENTRIES} words and files`);
  }

  /** Notes that a path, and each folder on its way, may come to exist. */
  make(path: string, { isFile = false } = {}): void {
    const real = this.paths.real(path);
    for (let at = real; at && at !== posix.dirname(at); at = posix.dirname(at)) {
      const names = this.made.get(posix.dirname(at)) ?? new Set();
      if (names.has(posix.basename(at))) return;
      this.made.set(posix.dirname(at), names.add(posix.basename(at)));
      this.changedNames.add(posix.basename(at));
      if (!statOf(at) && !(isFile && at === real)) this.newFolders.add(at);
    }
  }

  makeLink(path: string, command: string): void {
    this.make(path);
    const real = this.paths.real(path, false);
    if (real) this.links.set(real, command);
  }

  remove(path: string | undefined): void {
    this.removed.add(path && this.paths.real(path, false));
    if (path) this.changedNames.add(posix.basename(path));
  }

  move(path: string): void {
    const real = this.paths.real(path, false);
    const isSurelyFile = real && statOf(real)?.isFile() && !this.mayMake(real);
    if (real && !isSurelyFile) this.moved.add(real);
  }

  changeMode(folder: string): void {
    this.withNewMode.add(this.paths.real(folder) ?? folder);
  }

  /** Whether `cd` to this path surely works. */
  canSurelyEnter(path: string): boolean {
    return canEnter(path) && !this.mayRemove(path) && !this.passesAny(path, this.withNewMode);
  }

  private passesAny(path: string, others: Set<string | undefined>): boolean {
    this.count(others.size);
    return [...others].some((other) => other === undefined || this.meets(path, other, false));
  }

  /** The shell's folder, which is unknown if the line may move it. */
  unlessMoved(cwd: string | undefined): string | undefined {
    return cwd === undefined || this.passesAny(cwd, this.moved) ? undefined : cwd;
  }

  join(cwd: string | undefined, path: string | undefined): string | undefined {
    if (path === undefined) return undefined;
    const hasKnownStart = this.paths.isAbsolute(path) || this.unlessMoved(cwd) !== undefined;
    return hasKnownStart ? this.paths.join(cwd ?? '', path) : undefined;
  }

  /**
   * Joins a path to its folder. It is unknown if it leads through a link that the line makes or, as a `tree`, holds one.
   * The links that `command` itself makes do not count, since it has chosen its paths by then.
   */
  locate(cwd: string | undefined, path: string | undefined, { command = '', tree = false } = {}): string | undefined {
    const joined = this.join(cwd, path);
    this.count(1 + this.links.size);
    if (joined === undefined || this.links.size === 0) return joined;
    const links = [...this.links].flatMap(([link, maker]) => (maker === command ? [] : link));
    return links.some((link) => this.meets(joined, link, tree)) ? undefined : joined;
  }

  /** Whether the way to `path` passes `other` or, as a `tree`, holds it. */
  private meets(path: string, other: string, tree: boolean): boolean {
    const { real, beneath } = this.paths;
    const names = path.split('/');
    const passed = names.flatMap((_, at) => {
      const start = names.slice(0, at + 1).join('/') || '/';
      return [real(start, false) ?? [], real(start) ?? []].flat();
    });
    const holdsOther = tree && beneath(passed.at(-1) ?? path, other) !== undefined;
    return holdsOther || passed.some((step) => beneath(other, step) !== undefined);
  }

  surelyExists(path: string): boolean {
    return !!statOf(path) && !this.mayRemove(path);
  }

  /** Whether the line may remove this path, or a folder or a link on its way. */
  mayRemove(path: string): boolean {
    return this.passesAny(path, this.removed);
  }

  mayExist(path: string): boolean {
    if (statOf(path)) return true;
    const real = this.made.size > 0 ? this.paths.real(path, false) : undefined;
    return !!real && this.mayMake(real);
  }

  private mayMake(real: string): boolean {
    return !!this.made.get(posix.dirname(real))?.has(posix.basename(real));
  }

  /** The names that a folder may hold. */
  namesIn(folder: string): string[] | undefined {
    const real = this.paths.real(folder);
    if (!real) return undefined;
    const names = entriesOf(real).map((entry) => entry.name);
    this.count(names.length);
    return [...new Set([...names, ...(this.made.get(real) ?? [])])];
  }

  /** The paths that may lie beneath `source`, each with whether it is a link. The empty path is the source itself. */
  contentsOf(source: string): Map<string, boolean> {
    const root = this.paths.real(source, false) ?? source;
    const isLink = !!statOf(root)?.isSymbolicLink();
    const found = new Map([['', isLink]]);
    if (isLink) return found;
    this.count(this.made.size);
    for (const [folder, names] of this.made) {
      if (this.paths.beneath(root, folder) === undefined) continue;
      for (const name of names) found.set(childOf(folder, name).slice(root.length), false);
    }
    walk(root, (path, entry) => {
      this.count(1);
      found.set(path.slice(root.length), entry.isSymbolicLink());
      return 'enter';
    });
    return found;
  }
}
