import { createHash } from 'node:crypto';

/** Choices that depend on the seed alone. */
export function randomFrom(seed) {
  const bytes = createHash('shake256', { outputLength: 1024 }).update(String(seed)).digest();
  let drawn = 0;
  const below = (limit) => bytes.readUInt16LE((2 * drawn++) % bytes.length) % limit;
  const pick = (items) => items[below(items.length)];
  return {
    below,
    pick,
    oneIn: (odds) => below(odds) === 0,
    /** Picks up to `most` items. */
    some: (items, most) => Array.from({ length: below(most + 1) }, () => pick(items)),
  };
}
