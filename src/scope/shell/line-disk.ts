import { posix } from 'node:path';
import { canEnter, childOf, entriesOf, statOf } from '../../base/files.js';
import { walk } from '../../base/walk.js';
import type { Paths } from '../disk/paths.js';
import { type CopyName, LineLinks, type Maker } from './line-links.js';
import { OverLimit } from './step.js';

const MAX_ENTRIES = 200_000;

/** What a path that the line makes can be. `anything` covers a folder. */
type Kind = 'file' | 'anything';

interface LocateOptions {
  /** What lies beneath the path matters too. */
  tree?: boolean;
  /** The copy that asks, if it runs only once. */
  soleCopy?: CopyName;
}

/** `/`, `/a` and `/a/b`, for `/a/b`. */
function startsOf(path: string): string[] {
  const names = path.split('/');
  return names.map((_, at) => names.slice(0, at + 1).join('/') || '/');
}

/**
 * The disk as one line meets it: what is there now, and what the line's own commands may make or remove.
 * Any command may be skipped or fail, so a note is only ever added, and can only make an answer less certain.
 */
export class LineDisk {
  /** The names that the line makes, by folder, each with the widest kind that it was given. */
  private readonly made: Map<string, Map<string, Kind>>;
  private readonly links: LineLinks;
  /** The last name of each path that the line makes or removes. */
  readonly changedNames: Set<string>;
  /** What the line removes or moves away. Undefined is a path that is only known at run time. */
  private readonly removed: Set<string | undefined>;
  /** The folders that the line moves. A shell that is in one moves with it. */
  private readonly moved: Set<string>;
  /** The folders that may get another's mode, as from `cp -a`. */
  private readonly withNewMode: Set<string>;
  private entries: number;
  /** How many changes have been noted, in this pass and those before it. One that is already known does not count. */
  notes: number;
  /** In this pass, a loop or a pipeline made a change that was not known. Its other commands may meet that too. */
  isUnsettled = false;

  /** It starts with a copy of the changes that an `earlier` pass found, and of the work that it counted. */
  constructor(
    readonly paths: Paths,
    earlier?: LineDisk,
  ) {
    this.made = new Map();
    for (const [folder, names] of earlier?.made ?? []) this.made.set(folder, new Map(names));
    this.links = new LineLinks(earlier?.links);
    this.changedNames = new Set(earlier?.changedNames);
    this.removed = new Set(earlier?.removed);
    this.moved = new Set(earlier?.moved);
    this.withNewMode = new Set(earlier?.withNewMode);
    this.notes = earlier?.notes ?? 0;
    this.entries = earlier?.entries ?? 0;
  }

  get changes(): boolean {
    return this.notes > 0;
  }

  private note<T>(known: Set<T>, item: T): void {
    if (!known.has(item)) this.notes++;
    known.add(item);
  }

  private noteLink(real: string, maker: Maker): void {
    if (!this.links.has(real, maker)) this.notes++;
    this.links.add(real, maker);
  }

  /** Counts work towards the line's limit. */
  count(more: number): void {
    this.entries += more;
    if (this.entries > MAX_ENTRIES) throw new OverLimit(`the line has more than ${MAX_ENTRIES} words and files`);
  }

  /** Notes that a path, and each folder on its way, may come to exist. */
  make(path: string, kind: Kind, maker: Maker): void {
    const real = this.paths.real(path);
    if (real) this.makeReal(real, kind);
    if (this.removed.size > 0) this.noteReplacedLinks(path, maker);
  }

  /** After `rm link; mkdir link`, the disk no longer tells where a path through it leads. That is as good as a new link. */
  private noteReplacedLinks(path: string, maker: Maker): void {
    for (const start of startsOf(path)) {
      const link = statOf(start)?.isSymbolicLink() && this.mayRemove(start) && this.paths.real(start, false);
      if (link) this.noteLink(link, maker);
    }
  }

  private makeReal(real: string, kind: Kind): void {
    const folder = posix.dirname(real);
    const known = this.madeKindOf(real);
    if (folder === real || known === kind || known === 'anything') return;
    const names = this.made.get(folder) ?? new Map<string, Kind>();
    this.made.set(folder, names.set(posix.basename(real), kind));
    this.changedNames.add(posix.basename(real));
    this.notes++;
    this.makeReal(folder, 'anything');
  }

  private madeKindOf(real: string): Kind | undefined {
    return this.made.get(posix.dirname(real))?.get(posix.basename(real));
  }

  makeLink(path: string, maker: Maker): void {
    this.make(path, 'anything', maker);
    const real = this.paths.real(path, false);
    if (real) this.noteLink(real, maker);
  }

  remove(path: string | undefined): void {
    this.note(this.removed, path && this.paths.real(path, false));
    if (path) this.note(this.changedNames, posix.basename(path));
  }

  move(path: string): void {
    const real = this.paths.real(path, false);
    const isSurelyFile = real && statOf(real)?.isFile() && !this.madeKindOf(real);
    if (real && !isSurelyFile) this.note(this.moved, real);
  }

  changeMode(folder: string): void {
    this.note(this.withNewMode, this.paths.real(folder) ?? folder);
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

  /** Joins a path to its folder. It is unknown if it leads through a link that the line makes or, as a `tree`, holds one. */
  locate(cwd: string | undefined, path: string | undefined, options: LocateOptions = {}): string | undefined {
    const joined = this.join(cwd, path);
    return joined === undefined || this.meetsNewLink(joined, options) ? undefined : joined;
  }

  /** The same question, for a path that is already joined. */
  meetsNewLink(path: string, { tree = false, soleCopy }: LocateOptions): boolean {
    const links = this.links.metBy(soleCopy);
    this.count(1 + links.length);
    return links.some((link) => this.meets(path, link, tree));
  }

  /** Whether the way to `path` passes `other` or, as a `tree`, holds it. */
  private meets(path: string, other: string, tree: boolean): boolean {
    const { real, beneath } = this.paths;
    const passed = startsOf(path).flatMap((start) => [real(start, false) ?? [], real(start) ?? []].flat());
    const holdsOther = tree && beneath(passed.at(-1) ?? path, other) !== undefined;
    return holdsOther || passed.some((step) => beneath(other, step) !== undefined);
  }

  /** An unknown path does not. */
  surelyExists(path: string | undefined): boolean {
    return path !== undefined && !!statOf(path) && !this.mayRemove(path);
  }

  /** Whether the line may remove this path, or a folder or a link on its way. */
  mayRemove(path: string): boolean {
    return this.passesAny(path, this.removed);
  }

  mayExist(path: string): boolean {
    if (statOf(path)) return true;
    const real = this.made.size > 0 ? this.paths.real(path, false) : undefined;
    return !!real && !!this.madeKindOf(real);
  }

  /** Whether there may be a folder at this path, or a link to one. */
  mayBeFolder(path: string): boolean {
    const real = this.paths.real(path) ?? path;
    const now = statOf(real);
    if (now?.isDirectory() || this.mayRemove(path)) return true;
    return !now && this.madeKindOf(real) === 'anything';
  }

  isSurelyFolder(path: string): boolean {
    return !!statOf(this.paths.real(path) ?? path)?.isDirectory() && !this.mayRemove(path);
  }

  /** What a copy of this path can be. A file on the disk can give way to something that the line puts in its place. */
  kindOf(path: string): Kind {
    if (!statOf(path)?.isFile()) return 'anything';
    const mayBeReplaced = this.madeKindOf(this.paths.real(path) ?? path) === 'anything' && this.mayRemove(path);
    return mayBeReplaced ? 'anything' : 'file';
  }

  /** The names that a folder may hold. */
  namesIn(folder: string): string[] | undefined {
    const real = this.paths.real(folder);
    if (!real) return undefined;
    const names = entriesOf(real).map((entry) => entry.name);
    this.count(names.length);
    return [...new Set([...names, ...(this.made.get(real)?.keys() ?? [])])];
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
      for (const name of names.keys()) found.set(childOf(folder, name).slice(root.length), false);
    }
    walk(root, (path, entry) => {
      this.count(1);
      found.set(path.slice(root.length), entry.isSymbolicLink());
      return 'enter';
    });
    return found;
  }
}
