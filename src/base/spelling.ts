import { closest, distance } from 'fastest-levenshtein';

export function nearest(name: string, known: readonly string[]): string | undefined {
  const guess = closest(name.slice(0, 64), known);
  return distance(name.slice(0, 64), guess) <= 2 ? guess : undefined;
}
