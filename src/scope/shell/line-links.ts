/** Names a copy by its two absolute paths. */
export type CopyName = `${string}\0${string}`;

/** What makes a path. Only copies need telling apart. */
export type Maker = CopyName | 'not a copy';

export function copyName(from: string, to: string): CopyName {
  return `${from}\0${to}`;
}

/** The places where a line may make links, as one pass knows them. */
export class LineLinks {
  /** Those that this pass has come to so far. */
  private readonly made = new Map<string, Set<Maker>>();
  /** Those that earlier passes found, anywhere in the line. */
  private readonly foreseen = new Map<string, ReadonlySet<Maker>>();

  constructor(earlier?: LineLinks) {
    for (const [link, makers] of [...(earlier?.foreseen ?? []), ...(earlier?.made ?? [])]) {
      this.foreseen.set(link, new Set([...(this.foreseen.get(link) ?? []), ...makers]));
    }
  }

  has(path: string, maker: Maker): boolean {
    return [this.made, this.foreseen].some((links) => links.get(path)?.has(maker));
  }

  add(path: string, maker: Maker): void {
    const makers = this.made.get(path) ?? new Set();
    this.made.set(path, makers.add(maker));
  }

  /**
   * The links that a command may meet. A copy that runs once does not meet a foreseen link that it alone makes.
   * Two copies with one name hide nothing that way: the later one finds the link among those already made.
   */
  metBy(soleCopy?: CopyName): string[] {
    const links = new Set(this.made.keys());
    for (const [link, makers] of this.foreseen) {
      const isOwn = soleCopy !== undefined && makers.size === 1 && makers.has(soleCopy);
      if (!isOwn) links.add(link);
    }
    return [...links];
  }
}
