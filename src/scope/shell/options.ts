import { type Arg, knownStart, shiftsOthers } from './arg.js';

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

interface OptionKind {
  values: 0 | 1 | 2 | 'attached';
  file?: 'read' | 'write';
}

const FLAG: OptionKind = { values: 0 };
const KINDS: Record<string, OptionKind> = {
  '': FLAG,
  '?': { values: 'attached' },
  '=': { values: 1 },
  '<': { values: 1, file: 'read' },
  '>': { values: 1, file: 'write' },
  '==': { values: 2 },
  '=<': { values: 2, file: 'read' },
};
/** `--x` is too short to stand for a longer option. */
const MIN_ABBREVIATION = 4;

export interface Parsed {
  options: { name: string; value?: Arg }[];
  operands: Arg[];
  /** The values of options that may be operands instead, since the option may itself be a value. */
  doubtedValues: Arg[];
  /** How many operands stood before `--`. */
  dashesAt?: number;
  /** The options that are not in the spec. */
  unknown: string[];
  /** The files that options name. */
  reads: Arg[];
  writes: Arg[];
  /** An option is unknown or lacks a clear value, so the other arguments may have been misread. */
  mayBeMisparsed: boolean;
  /** An argument that is only known at run time could turn out to be any option. */
  mayHideOption: boolean;
  has(...names: string[]): boolean;
  values(...names: string[]): Arg[];
}

/** Where a program departs from GNU getopt. */
export interface Quirks {
  /** Everything from the first operand on is left as it is. */
  stopAtOperand?: boolean;
  /** `-f=x` is `-f x`. */
  dropsEquals?: boolean;
  /** An option may not take the next word as we expect, so a value that looks like an option is read as one too. */
  doubtsValues?: boolean;
}

interface Parser {
  quirks: Quirks;
  kinds: Map<string, OptionKind>;
  parsed: Parsed;
  /** The arguments that are left, last first. */
  pending: Arg[];
  /** The word at hand may just be the value of an option before it, so not even a `--` surely ends the options. */
  mayBeValue: boolean;
}

const compiled = new Map<OptionSpec, Map<string, OptionKind>>();

function kindsOf(spec: OptionSpec): Map<string, OptionKind> {
  const known = compiled.get(spec);
  if (known) return known;
  const kinds = new Map<string, OptionKind>();
  for (const [, dashes, names = '', mark = ''] of spec.matchAll(/(--?)([\w#.:-]+)([=<>?]*)/g)) {
    for (const name of dashes === '--' ? [names] : names) kinds.set(dashes + name, KINDS[mark] ?? FLAG);
  }
  compiled.set(spec, kinds);
  return kinds;
}

function couldBeOption(arg: Arg): boolean {
  if (arg.value !== undefined) return arg.value.startsWith('-') && arg.value !== '-';
  return knownStart(arg).startsWith('-') || (!arg.isTame && (!!arg.splits || !arg.prefix));
}

/** Takes the next word as an option's value. Where it may be an option itself, it stays to be read as one too. */
function takeValue(parser: Parser): Arg | undefined {
  const { pending, parsed } = parser;
  const value = pending.at(-1);
  if (shiftsOthers(value)) parsed.mayBeMisparsed = true;
  // In `--unknown -e -f FILE`, `-e` may be the value of `--unknown`. Then `-f` is an option, and FILE is read.
  const mayTakeNoValue = parser.mayBeValue || parser.quirks.doubtsValues;
  if (value && mayTakeNoValue && couldBeOption(value)) {
    parsed.mayBeMisparsed = true;
    return value;
  }
  // An unquoted `$X` may give the value and then an option. It may also give nothing, and leave that to the next word.
  if (value && parser.mayBeValue) parsed.doubtedValues.push(value);
  if (value?.splits && !value.isTame) parsed.mayHideOption = true;
  parser.mayBeValue = !!value?.splits;
  return pending.pop();
}

/** Takes as many words as an option has values. Of two values, only the second can name a file, so that is the one given. */
function takeValues(parser: Parser, { values }: OptionKind, attached: Arg | undefined): Arg | undefined {
  if (values === 0) return undefined;
  if (values === 'attached') return attached;
  const first = attached ?? takeValue(parser);
  return values === 1 ? first : takeValue(parser);
}

/** An abbreviation is not known to be safe, but it has the effects of what it may stand for. */
function fullName({ kinds }: Parser, typed: string): string {
  if (kinds.has(typed) || typed.length < MIN_ABBREVIATION) return typed;
  return [...kinds.keys()].find((known) => known.startsWith(typed)) ?? typed;
}

function doubtNextWord(parser: Parser): void {
  parser.parsed.mayBeMisparsed = true;
  parser.mayBeValue = true;
}

/** Records one option, and says whether it used up the rest of its word. */
function takeOption(parser: Parser, typed: string, attached: Arg | undefined): boolean {
  const { kinds, parsed } = parser;
  if (!kinds.has(typed)) {
    parsed.unknown.push(typed);
    doubtNextWord(parser);
  }
  const name = fullName(parser, typed);
  const kind = kinds.get(name) ?? FLAG;
  const value = takeValues(parser, kind, attached);
  const takesValue = kind.values !== 0;
  // In `-f"$X"`, X may turn out empty, and the option then takes the next word.
  const mayBeDetached = !typed.startsWith('--') && attached?.prefix === '';
  if (takesValue && mayBeDetached) doubtNextWord(parser);
  if (value && kind.file === 'read') parsed.reads.push(value);
  if (value && kind.file === 'write') parsed.writes.push(value);
  parsed.options.push({ name, value });
  return takesValue;
}

function restOf(arg: Arg, from: number): Arg {
  const rest = knownStart(arg).slice(from);
  return arg.value === undefined ? { ...arg, prefix: rest } : { value: rest };
}

/** Returns whether the whole word is accounted for. */
function takeLongOption(parser: Parser, arg: Arg): boolean {
  const text = knownStart(arg);
  const equals = text.indexOf('=');
  if (equals < 0) takeOption(parser, text, undefined);
  else takeOption(parser, text.slice(0, equals), restOf(arg, equals + 1));
  return equals >= 0 || arg.value !== undefined;
}

/** Returns whether the whole word is accounted for. */
function takeShortOptions(parser: Parser, arg: Arg): boolean {
  const text = knownStart(arg);
  if (parser.kinds.has('-#') && /^-\d+$/.test(arg.value ?? '')) return true;
  for (let at = 1; at < text.length; at++) {
    const hasRest = at + 1 < text.length || arg.value === undefined;
    const valueAt = parser.quirks.dropsEquals && text[at + 1] === '=' ? at + 2 : at + 1;
    if (takeOption(parser, `-${text[at]}`, hasRest ? restOf(arg, valueAt) : undefined)) return true;
    // No option is a space, so this word is text, such as a list item in a message.
    if (/\s/.test(text.charAt(at))) return true;
  }
  return arg.value !== undefined;
}

function takeOptions(parser: Parser, arg: Arg): void {
  const isWhole = knownStart(arg).startsWith('--') ? takeLongOption(parser, arg) : takeShortOptions(parser, arg);
  if (!isWhole || arg.splits) parser.parsed.mayBeMisparsed = true;
  if (!isWhole || (arg.splits && !arg.isTame)) parser.parsed.mayHideOption = true;
}

function takeOperand(parser: Parser, arg: Arg): void {
  if (couldBeOption(arg)) parser.parsed.mayHideOption = true;
  // Any value that was due has now been given, unless this word can expand to nothing.
  if (!arg.splits) parser.mayBeValue = false;
  parser.parsed.operands.push(arg);
}

function takeWord(parser: Parser, arg: Arg): void {
  if (!knownStart(arg).startsWith('-') || arg.value === '-') takeOperand(parser, arg);
  else if (arg.value !== '--') takeOptions(parser, arg);
  else if (!parser.mayBeValue) parser.parsed.dashesAt = parser.parsed.operands.length;
}

/** Parses arguments as getopt does. */
export function parseArgs(spec: OptionSpec, args: Arg[], quirks: Quirks = {}): Parsed {
  const parsed: Parsed = {
    options: [],
    operands: [],
    doubtedValues: [],
    unknown: [],
    reads: [],
    writes: [],
    mayBeMisparsed: false,
    mayHideOption: false,
    has: (...names) => parsed.options.some(({ name }) => names.includes(name)),
    values: (...names) => parsed.options.flatMap(({ name, value }) => (names.includes(name) && value) || []),
  };
  const parser: Parser = { quirks, kinds: kindsOf(spec), parsed, pending: args.toReversed(), mayBeValue: false };
  for (let arg = parser.pending.pop(); arg; arg = parser.pending.pop()) {
    const hasEnded = parsed.dashesAt !== undefined || (quirks.stopAtOperand && parsed.operands.length > 0);
    if (hasEnded) parsed.operands.push(arg);
    else takeWord(parser, arg);
  }
  return parsed;
}

/** Whether the arguments may hold an option that we do not know, or did not see. */
export function isInDoubt({ mayBeMisparsed, mayHideOption }: Parsed): boolean {
  return mayBeMisparsed || mayHideOption;
}
