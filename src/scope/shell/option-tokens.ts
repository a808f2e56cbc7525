/** Splits arguments into tokens. Each reader takes a cursor, and returns its tokens and the cursor after them. */
import { type Arg, knownStart, mayBeOption, shiftsOthers, UNKNOWN } from './arg.js';
import { FLAG, type OptionKind } from './option-spec.js';

/** Where a program departs from GNU getopt. */
export interface Quirks {
  /** Everything from the first operand on is left as it is. */
  stopAtOperand?: boolean;
  /** `-f=x` is `-f x`. */
  dropsEquals?: boolean;
  /** An option may not take the next word as we expect, so a value that looks like an option is read as one too. */
  doubtsValues?: boolean;
}

interface Input {
  args: Arg[];
  kinds: Map<string, OptionKind>;
  quirks: Quirks;
}

/** One fact about the arguments. `Parsed` says what each means. */
export type Token =
  | { kind: 'option'; name: string; value: Arg | undefined; file: OptionKind['file'] }
  | { kind: 'unknown-option'; typed: string }
  | { kind: 'operand' | 'doubted-value'; arg: Arg }
  | { kind: 'dashes' | 'may-be-misparsed' | 'may-hide-option' };

interface Cursor {
  /** The place of the next word. */
  at: number;
  /** The word at hand may just be the value of an option before it, so not even a `--` surely ends the options. */
  mayBeValue: boolean;
}

interface Read {
  tokens: Token[];
  next: Cursor;
}

interface ValueRead extends Read {
  value?: Arg;
}

interface OptionsRead extends Read {
  /** No part of the word is left that could be another option. */
  isWhole: boolean;
}

const MAY_BE_MISPARSED: Token = { kind: 'may-be-misparsed' };
const MAY_HIDE_OPTION: Token = { kind: 'may-hide-option' };
/** `--x` is too short to stand for a longer option. */
const MIN_ABBREVIATION = 4;

/** An unquoted `$X` may give a value and then an option. */
function maySplitOffOption({ splits, isTame }: Arg): boolean {
  return !!splits && !isTame;
}

/** Reads the next word as an option's value. */
function readValue({ args, quirks }: Input, cursor: Cursor): ValueRead {
  const value = args[cursor.at];
  if (!value) return { tokens: [MAY_BE_MISPARSED], next: cursor };
  // In `--unknown -e -f FILE`, `-e` may be the value of `--unknown`. So the cursor stays, to read `-f` as an option too.
  const mayTakeNoValue = cursor.mayBeValue || quirks.doubtsValues;
  if (mayTakeNoValue && mayBeOption(value)) return { value, tokens: [MAY_BE_MISPARSED], next: cursor };

  const tokens: Token[] = [];
  if (cursor.mayBeValue) tokens.push({ kind: 'doubted-value', arg: value });
  if (shiftsOthers(value)) tokens.push(MAY_BE_MISPARSED);
  if (maySplitOffOption(value)) tokens.push(MAY_HIDE_OPTION);
  // A word that splits may give nothing, and leave the value to the next word.
  const next = { at: cursor.at + 1, mayBeValue: !!value.splits };
  // Which name of a glob comes first depends on the locale.
  return { value: value.unordered ? UNKNOWN : value, tokens, next };
}

/** Reads as many words as an option has values. Of two values, only the second can name a file, so that is the one given. */
function readValues(input: Input, cursor: Cursor, { values }: OptionKind, attached: Arg | undefined): ValueRead {
  if (values === 0) return { tokens: [], next: cursor };
  const isGiven = attached || values === 'attached';
  const first: ValueRead = isGiven ? { value: attached, tokens: [], next: cursor } : readValue(input, cursor);
  if (values !== 2) return first;
  const second = readValue(input, first.next);
  return { ...second, tokens: [...first.tokens, ...second.tokens] };
}

/** An abbreviation is not known to be safe, but it has the effects of what it may stand for. */
function fullName({ kinds }: Input, typed: string): string {
  if (kinds.has(typed) || typed.length < MIN_ABBREVIATION) return typed;
  return [...kinds.keys()].find((known) => known.startsWith(typed)) ?? typed;
}

function doubtingNextWord({ at }: Cursor): Cursor {
  return { at, mayBeValue: true };
}

/** Reads one option. One that takes a value uses up the whole of its word. */
function readOption(input: Input, cursor: Cursor, typed: string, attached: Arg | undefined): OptionsRead {
  const isKnown = input.kinds.has(typed);
  const name = fullName(input, typed);
  const kind = input.kinds.get(name) ?? FLAG;
  const takesValue = kind.values !== 0;
  const { value, tokens, next } = readValues(input, isKnown ? cursor : doubtingNextWord(cursor), kind, attached);
  // In `-f"$X"`, X may turn out empty, and the option then takes the next word.
  const mayBeDetached = takesValue && !typed.startsWith('--') && attached?.prefix === '';
  tokens.push({ kind: 'option', name, value, file: kind.file });
  if (!isKnown) tokens.push({ kind: 'unknown-option', typed }, MAY_BE_MISPARSED);
  if (mayBeDetached) tokens.push(MAY_BE_MISPARSED);
  return { tokens, next: mayBeDetached ? doubtingNextWord(next) : next, isWhole: takesValue };
}

function restOf(arg: Arg, from: number): Arg {
  const rest = knownStart(arg).slice(from);
  return arg.value === undefined ? { ...arg, prefix: rest } : { value: rest };
}

/** The value of a short option, from the rest of its word. */
function attachedValue({ quirks }: Input, arg: Arg, from: number): Arg | undefined {
  const rest = restOf(arg, from);
  if (rest.value === '') return undefined;
  if (!quirks.dropsEquals || !knownStart(rest).startsWith('=')) return rest;
  // In `-F=`, ripgrep sees an empty value, and gh the value `=`.
  return rest.value === '=' ? UNKNOWN : restOf(rest, 1);
}

function readLongOption(input: Input, cursor: Cursor, arg: Arg): OptionsRead {
  const text = knownStart(arg);
  const equals = text.indexOf('=');
  const hasValue = equals >= 0;
  const typed = hasValue ? text.slice(0, equals) : text;
  const { tokens, next } = readOption(input, cursor, typed, hasValue ? restOf(arg, equals + 1) : undefined);
  return { tokens, next, isWhole: hasValue || arg.value !== undefined };
}

function readShortOptions(input: Input, cursor: Cursor, arg: Arg): OptionsRead {
  const text = knownStart(arg);
  const tokens: Token[] = [];
  let next = cursor;
  if (input.kinds.has('-#') && /^-\d+$/.test(arg.value ?? '')) return { tokens, next, isWhole: true };
  for (let at = 1; at < text.length; at++) {
    const option = readOption(input, next, `-${text[at]}`, attachedValue(input, arg, at + 1));
    tokens.push(...option.tokens);
    next = option.next;
    // No option is a space, so a word with one is text, such as a list item in a message.
    if (option.isWhole || /\s/.test(text.charAt(at))) return { tokens, next, isWhole: true };
  }
  return { tokens, next, isWhole: arg.value !== undefined };
}

function readOptions(input: Input, cursor: Cursor, arg: Arg): Read {
  const read = knownStart(arg).startsWith('--') ? readLongOption : readShortOptions;
  const { tokens, next, isWhole } = read(input, cursor, arg);
  if (!isWhole || arg.splits) tokens.push(MAY_BE_MISPARSED);
  if (!isWhole || maySplitOffOption(arg)) tokens.push(MAY_HIDE_OPTION);
  return { tokens, next };
}

function readOperand({ at, mayBeValue }: Cursor, arg: Arg): Read {
  const operand: Token = { kind: 'operand', arg };
  // Any value that was due has now been given, unless this word can expand to nothing.
  const next = { at, mayBeValue: mayBeValue && !!arg.splits };
  return { tokens: mayBeOption(arg) ? [operand, MAY_HIDE_OPTION] : [operand], next };
}

/** Reads `arg`, which the cursor has just passed, and any values that follow it. */
function readWord(input: Input, cursor: Cursor, arg: Arg): Read {
  if (!knownStart(arg).startsWith('-') || arg.value === '-') return readOperand(cursor, arg);
  if (arg.value !== '--') return readOptions(input, cursor, arg);
  return { tokens: cursor.mayBeValue ? [] : [{ kind: 'dashes' }], next: cursor };
}

export function tokensOf(input: Input): Token[] {
  const { args, quirks } = input;
  const tokens: Token[] = [];
  let cursor: Cursor = { at: 0, mayBeValue: false };
  for (let arg = args[0]; arg; arg = args[cursor.at]) {
    const word = readWord(input, { at: cursor.at + 1, mayBeValue: cursor.mayBeValue }, arg);
    for (const token of word.tokens) tokens.push(token);
    cursor = word.next;
    const kind = word.tokens[0]?.kind;
    if (kind === 'dashes' || (kind === 'operand' && quirks.stopAtOperand)) break;
  }
  for (const arg of args.slice(cursor.at)) tokens.push({ kind: 'operand', arg });
  return tokens;
}
