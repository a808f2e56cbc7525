/**
 * The options of a program whose meaning we know, separated by spaces:
 *
 *     -abc     three flags          --long    a flag
 *     -n=      takes a value        --long?   takes a value only when it is attached
 *     -f<      takes a file to read --arg==   takes two values; with `=<` the second is a file to read
 *     -o>      takes a file to write
 *     -#       a number, as in `head -5`
 */
export type OptionSpec = string;

export interface OptionKind {
  values: 0 | 1 | 2 | 'attached';
  file?: 'read' | 'write';
}

export const FLAG: OptionKind = { values: 0 };
const KINDS: Record<string, OptionKind> = {
  '': FLAG,
  '?': { values: 'attached' },
  '=': { values: 1 },
  '<': { values: 1, file: 'read' },
  '>': { values: 1, file: 'write' },
  '==': { values: 2 },
  '=<': { values: 2, file: 'read' },
};

const compiled = new Map<OptionSpec, Map<string, OptionKind>>();

export function kindsOf(spec: OptionSpec): Map<string, OptionKind> {
  const known = compiled.get(spec);
  if (known) return known;
  const kinds = new Map<string, OptionKind>();
  for (const [, dashes, names = '', mark = ''] of spec.matchAll(/(--?)([\w#.:-]+)([=<>?]*)/g)) {
    for (const name of dashes === '--' ? [names] : names) kinds.set(dashes + name, KINDS[mark] ?? FLAG);
  }
  compiled.set(spec, kinds);
  return kinds;
}
