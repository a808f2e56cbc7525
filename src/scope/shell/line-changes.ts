import { posix } from 'node:path';

/** What a path that the line makes can be. `anything` covers a folder. */
export type Kind = 'file' | 'anything';

/** Names a copy by its two absolute paths. */
export type CopyName = `${string}\0${string}`;

/** What makes a path. Only copies need telling apart. */
export type Maker = CopyName | 'not a copy';

/** One thing that a line may do to the disk. Each path is absolute, with the links on its way resolved. */
export type Change =
  | { kind: 'made'; path: string; as: Kind }
  | { kind: 'link'; path: string; maker: Maker }
  /** Removed or moved away. Undefined is a path that is only known at run time. */
  | { kind: 'removed'; path: string | undefined }
  /** A shell that is in this folder moves with it. */
  | { kind: 'moved'; path: string }
  /** The folder may get another's mode, as from `cp -a`. */
  | { kind: 'new-mode'; path: string }
  /** The last name of a path that is made or removed. */
  | { kind: 'name'; name: string };

export function copyName(from: string, to: string): CopyName {
  return `${from}\0${to}`;
}

function addTo<T>(known: Set<T>, item: T): boolean {
  const isNew = !known.has(item);
  known.add(item);
  return isNew;
}

/** A set of changes, arranged for looking up. It only grows. */
export class ChangeSet {
  /** The names that are made, by folder, each with the widest kind that it was given. */
  readonly made = new Map<string, Map<string, Kind>>();
  readonly links = new Map<string, Set<Maker>>();
  readonly removed = new Set<string | undefined>();
  readonly moved = new Set<string>();
  readonly withNewMode = new Set<string>();
  readonly names = new Set<string>();

  constructor(changes: readonly Change[]) {
    for (const change of changes) this.add(change);
  }

  get isEmpty(): boolean {
    const { made, links, removed, moved, withNewMode, names } = this;
    return made.size + links.size + removed.size + moved.size + withNewMode.size + names.size === 0;
  }

  /** Returns whether the change was new. */
  add(change: Change): boolean {
    switch (change.kind) {
      case 'made':
        return this.addMade(change.path, change.as);
      case 'link':
        return this.addLink(change.path, change.maker);
      case 'removed':
        return addTo(this.removed, change.path);
      case 'moved':
        return addTo(this.moved, change.path);
      case 'new-mode':
        return addTo(this.withNewMode, change.path);
      case 'name':
        return addTo(this.names, change.name);
    }
  }

  madeKindOf(path: string): Kind | undefined {
    return this.made.get(posix.dirname(path))?.get(posix.basename(path));
  }

  /** Whether this copy, and nothing else, makes the link. */
  isSoleMaker(copy: CopyName, link: string): boolean {
    const makers = this.links.get(link);
    return makers?.size === 1 && makers.has(copy);
  }

  private addMade(path: string, kind: Kind): boolean {
    const known = this.madeKindOf(path);
    if (known === kind || known === 'anything') return false;
    const folder = posix.dirname(path);
    const names = this.made.get(folder) ?? new Map<string, Kind>();
    this.made.set(folder, names.set(posix.basename(path), kind));
    return true;
  }

  private addLink(path: string, maker: Maker): boolean {
    const makers = this.links.get(path) ?? new Set<Maker>();
    this.links.set(path, makers);
    return addTo(makers, maker);
  }
}
