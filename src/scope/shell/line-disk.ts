import { canEnter, childOf, entriesOf, statOf } from '../../base/files.js';
import { walk } from '../../base/walk.js';
import type { Paths } from '../disk/paths.js';
import { type Change, ChangeSet, type CopyName, type Kind } from './line-changes.js';
import { OverLimit } from './step.js';

const MAX_ENTRIES = 200_000;

export interface FoundChange {
  change: Change;
  /** See `Site.isUnordered`. */
  isUnordered: boolean;
}

interface LocateOptions {
  /** What lies beneath the path matters too. */
  tree?: boolean;
  /** The copy that asks, if it runs only once. */
  soleCopy?: CopyName;
}

/** Makes the function that counts work towards the limit of one line, over all its passes. */
export function createWorkCounter(): (more: number) => void {
  let entries = 0;
  return (more) => {
    entries += more;
    if (entries > MAX_ENTRIES) throw new OverLimit(`the line has more than ${MAX_ENTRIES} words and files`);
  };
}

/**
 * The disk as one pass over a line meets it: what is there now, and what the line's own commands may make or remove.
 * Any command may be skipped or fail, so a change is only ever added, and can only make an answer less certain.
 */
export class LineDisk {
  /** Those that the pass assumes, and those that it has noted so far. Add to them only through `note`. */
  readonly changes: ChangeSet;
  readonly newChanges: FoundChange[] = [];
  /** The links that commands have made so far in this pass, whether or not they were assumed. */
  private readonly linksSoFar = new Set<string>();

  constructor(
    readonly paths: Paths,
    assumed: readonly Change[],
    readonly count: (more: number) => void,
  ) {
    this.changes = new ChangeSet(assumed);
  }

  /** Returns whether the change was new. */
  note(change: Change, isUnordered: boolean): boolean {
    if (change.kind === 'link') this.linksSoFar.add(change.path);
    const isNew = this.changes.add(change);
    if (isNew) this.newChanges.push({ change, isUnordered });
    return isNew;
  }

  /** Whether `cd` to this path surely works. */
  canSurelyEnter(path: string): boolean {
    return canEnter(path) && !this.mayRemove(path) && !this.passesAny(path, this.changes.withNewMode);
  }

  private passesAny(path: string, others: Set<string | undefined>): boolean {
    this.count(others.size);
    return [...others].some((other) => other === undefined || this.meets(path, other, false));
  }

  /** The shell's folder, which is unknown if the line may move it. */
  unlessMoved(cwd: string | undefined): string | undefined {
    return cwd === undefined || this.passesAny(cwd, this.changes.moved) ? undefined : cwd;
  }

  join(cwd: string | undefined, path: string | undefined): string | undefined {
    if (path === undefined) return undefined;
    const hasKnownStart = this.paths.isAbsolute(path) || this.unlessMoved(cwd) !== undefined;
    return hasKnownStart ? this.paths.join(cwd ?? '', path) : undefined;
  }

  /** Joins a path to its folder. It is unknown if it leads through a link that the line makes. */
  locate(cwd: string | undefined, path: string | undefined): string | undefined {
    const joined = this.join(cwd, path);
    return joined === undefined || this.meetsNewLink(joined) ? undefined : joined;
  }

  /** The same question, for a path that is already joined. */
  meetsNewLink(path: string, { tree = false, soleCopy }: LocateOptions = {}): boolean {
    const links = this.linksMetBy(soleCopy);
    this.count(1 + links.length);
    return links.some((link) => this.meets(path, link, tree));
  }

  /**
   * A copy that runs once does not meet an assumed link that it alone makes. Two copies with one name hide nothing that
   * way: the later one finds the link among those made so far.
   */
  private linksMetBy(soleCopy: CopyName | undefined): string[] {
    const links = [...this.changes.links.keys()];
    if (soleCopy === undefined) return links;
    return links.filter((link) => this.linksSoFar.has(link) || !this.changes.isSoleMaker(soleCopy, link));
  }

  /** Whether the way to `path` passes `other` or, as a `tree`, holds it. */
  private meets(path: string, other: string, tree: boolean): boolean {
    const { wayTo, beneath } = this.paths;
    const passed = wayTo(path);
    const holdsOther = tree && beneath(passed.at(-1) ?? path, other) !== undefined;
    return holdsOther || passed.some((step) => beneath(other, step) !== undefined);
  }

  /** An unknown path does not. */
  surelyExists(path: string | undefined): boolean {
    return path !== undefined && !!statOf(path) && !this.mayRemove(path);
  }

  /** Whether the line may remove this path, or a folder or a link on its way. */
  mayRemove(path: string): boolean {
    return this.passesAny(path, this.changes.removed);
  }

  mayExist(path: string): boolean {
    if (statOf(path)) return true;
    const real = this.changes.made.size > 0 ? this.paths.real(path, false) : undefined;
    return !!real && !!this.changes.madeKindOf(real);
  }

  /** Whether there may be a folder at this path, or a link to one. */
  mayBeFolder(path: string): boolean {
    const real = this.paths.real(path) ?? path;
    const now = statOf(real);
    if (now?.isDirectory() || this.mayRemove(path)) return true;
    return !now && this.changes.madeKindOf(real) === 'anything';
  }

  isSurelyFolder(path: string): boolean {
    return !!statOf(this.paths.real(path) ?? path)?.isDirectory() && !this.mayRemove(path);
  }

  /** What a copy of this path can be. A file on the disk can give way to something that the line puts in its place. */
  kindOf(path: string): Kind {
    if (!statOf(path)?.isFile()) return 'anything';
    const mayBeReplaced = this.changes.madeKindOf(this.paths.real(path) ?? path) === 'anything' && this.mayRemove(path);
    return mayBeReplaced ? 'anything' : 'file';
  }

  /** The names that a folder may hold. */
  namesIn(folder: string): string[] | undefined {
    const real = this.paths.real(folder);
    if (!real) return undefined;
    const names = entriesOf(real).map((entry) => entry.name);
    this.count(names.length);
    return [...new Set([...names, ...(this.changes.made.get(real)?.keys() ?? [])])];
  }

  /** The paths that may lie beneath `source`, each with whether it is a link. The empty path is the source itself. */
  contentsOf(source: string): Map<string, boolean> {
    const root = this.paths.real(source, false) ?? source;
    const isLink = !!statOf(root)?.isSymbolicLink();
    const found = new Map([['', isLink]]);
    if (isLink) return found;
    this.count(this.changes.made.size);
    for (const [folder, names] of this.changes.made) {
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
