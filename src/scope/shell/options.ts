import type { Arg } from './words.js';

/**
 * The options of a program that are known to be safe, separated by spaces:
 *
 *     -abc     three flags          --long    a flag
 *     -n=      takes a value        --long?   takes a value only when it is attached
 *     -f<      takes a file to read --arg==   takes two values; with `=<` the second is a file to read
 *     -o>      takes a file to write, which makes it an ordinary command
 *     -#       a number, as in `head -5`
 *
 * Any other option makes the command an ordinary one, which `shell-exec` has to approve.
 */
export type OptionSpec = string;

export interface Parsed {
  options: { name: string; value?: Arg }[];
  operands: Arg[];
  /** How many operands stood before `--`. */
  dashesAt?: number;
  /** The options that are not in the spec. */
  unknown: string[];
  reads: Arg[];
  writes: Arg[];
  /** An option was not in the spec, or an unknown argument could be one. */
  unsafe: boolean;
  /** An option is unknown or lacks a clear value, so the other arguments may have been misread. */
  strange: boolean;
  has(...names: string[]): boolean;
  values(...names: string[]): Arg[];
}

const compiled = new Map<OptionSpec, Map<string, string>>();

function kindsOf(spec: OptionSpec): Map<string, string> {
  const known = compiled.get(spec);
  if (known) return known;
  const kinds = new Map<string, string>();
  for (const [, dashes, names = '', kind = ''] of spec.matchAll(/(--?)([\w#.-]+)([=<>?]*)/g)) {
    for (const name of dashes === '--' ? [names] : names) kinds.set(dashes + name, kind);
  }
  compiled.set(spec, kinds);
  return kinds;
}

/** Parses arguments as getopt does. With `stopAtOperand`, everything from the first operand on is left as it is. */
export function parseOptions(spec: OptionSpec, args: Arg[], stopAtOperand = false): Parsed {
  const kinds = kindsOf(spec);
  const parsed: Parsed = {
    options: [],
    operands: [],
    unknown: [],
    reads: [],
    writes: [],
    unsafe: false,
    strange: false,
    has: (...names) => parsed.options.some(({ name }) => names.includes(name)),
    values: (...names) => parsed.options.flatMap(({ name, value }) => (names.includes(name) && value) || []),
  };
  let at = 0;

  /** Records an option, and says whether it used up the rest of its word. */
  function take(typed: string, attached: Arg | undefined): boolean {
    if (!kinds.has(typed)) parsed.unknown.push(typed);
    // An abbreviation is not known to be safe, but it has the effects of what it may stand for.
    const name =
      kinds.has(typed) || typed.length < 4
        ? typed
        : ([...kinds.keys()].find((known) => known.startsWith(typed)) ?? typed);
    const kind = kinds.get(name);
    let value = kind ? attached : undefined;
    if (kind && kind !== '?') {
      value ??= args[at++];
      if (kind.length > 1)
        [parsed.unsafe, value] = [parsed.unsafe || !!value?.splits || !!value?.unordered, args[at++]];
      if (!value || value.splits || value.unordered) parsed.strange = true;
    }
    if (value && kind?.endsWith('<')) parsed.reads.push(value);
    if (value && kind === '>') parsed.writes.push(value);
    parsed.options.push({ name, value });
    return !!kind;
  }

  while (at < args.length) {
    const arg = args[at++] ?? {};
    const text = arg.value ?? arg.prefix ?? '';
    const tail = (from: number): Arg =>
      arg.value === undefined ? { ...arg, prefix: text.slice(from) } : { value: text.slice(from) };
    const ended = parsed.dashesAt !== undefined || (stopAtOperand && parsed.operands.length > 0);
    if (ended || !text.startsWith('-') || arg.value === '-') {
      if (!ended && arg.value === undefined && (arg.splits || !text)) parsed.unsafe = true;
      parsed.operands.push(arg);
    } else if (arg.value === '--') {
      parsed.dashesAt = parsed.operands.length;
    } else if (text.startsWith('--')) {
      const equals = text.indexOf('=');
      if (equals < 0 && arg.value === undefined) parsed.strange = true;
      take(equals < 0 ? text : text.slice(0, equals), equals < 0 ? undefined : tail(equals + 1));
    } else if (!(kinds.has('-#') && /^-\d+$/.test(arg.value ?? ''))) {
      let used = false;
      for (let index = 1; index < text.length && !used; index++) {
        used = take(
          `-${text[index]}`,
          index + 1 < text.length || arg.value === undefined ? tail(index + 1) : undefined,
        );
      }
      if (!used && arg.value === undefined) parsed.strange = true;
    }
  }
  parsed.strange ||= parsed.unknown.length > 0;
  parsed.unsafe ||= parsed.strange || parsed.writes.length > 0;
  return parsed;
}

/** The value of an argument whose meaning hangs on its position. */
export function positional(arg: Arg | undefined): string | undefined {
  return arg?.unordered ? undefined : arg?.value;
}
