import type { Fact, Spot, Word } from '../../native-steps.js';
import { hasUnknown, unknownParts } from './unknown-text.js';

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s\\])+/gs;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;

export const UNHOOKED: Fact = { kind: 'unhooked' };

/** The flags of a program that take values. Any other takes none. */
export interface FlagSpec {
  /** These take one value. */
  single: string[];
  /** These take each word up to the next flag. */
  lists: string[];
  /** Those of either kind whose values decide what is allowed. */
  deciding: string[];
}

export interface Flag {
  name: string;
  values: Word[];
}

export interface CommandLine {
  flags: Flag[];
  operands: Word[];
  has(...names: string[]): boolean;
  valuesOf(...names: string[]): string[];
}

export function names(text: string): string[] {
  return text.trim().split(/\s+/);
}

function unquoted(word: string): string {
  return word.replace(QUOTED, (_, double?: string, single?: string, escaped?: string) => {
    return double?.replace(/\\(["\\$])/g, '$1') ?? single ?? escaped ?? '';
  });
}

/** Splits an input that holds arguments as the actions do: at spaces outside quotes, with no other shell syntax. */
export function wordsIn(text: string): Word[] {
  const words = text.replace(/\\\r?\n/g, ' ').match(WORD) ?? [];
  return words.map((word) => ({ text: unquoted(word), splits: hasUnknown(word.replace(QUOTED, '')) }));
}

function takesAnother({ name, values }: Flag, spec: FlagSpec): boolean {
  return spec.lists.includes(name) || (spec.single.includes(name) && values.length === 0);
}

export function readFlags(words: Word[], spec: FlagSpec): CommandLine {
  const flags: Flag[] = [];
  const operands: Word[] = [];
  let open: Flag | undefined;
  for (const word of words) {
    const [, name, attached] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word.text) ?? [];
    if (name) {
      const flag = { name, values: attached === undefined ? [] : [{ ...word, text: attached }] };
      flags.push(flag);
      open = attached === undefined ? flag : undefined;
    } else if (open && takesAnother(open, spec)) open.values.push(word);
    else operands.push(word);
  }
  const named = (wanted: string[]): Flag[] => flags.filter(({ name }) => wanted.includes(name));
  return {
    flags,
    operands,
    has: (...wanted) => named(wanted).length > 0,
    valuesOf: (...wanted) => named(wanted).flatMap(({ values }) => values.map(({ text }) => text)),
  };
}

/** Reports the unknown parts of a value that decides what is allowed. */
export function unknownIn(text: string, key: string, hidesRules = true): Fact[] {
  return unknownParts(text).map((what) => ({ kind: 'unknown', at: { key, text: what }, what, hidesRules }));
}

/** The unknown text that could be a flag, or that is the value of one which decides what is allowed. */
export function unknownFlags({ flags, operands }: CommandLine, spec: FlagSpec, key: string): Fact[] {
  const inValues = flags.flatMap(({ name, values }) => {
    const decides = spec.deciding.includes(name);
    return values.flatMap(({ text, splits }) => (decides || splits ? unknownIn(text, key, decides) : []));
  });
  return [...inValues, ...operands.flatMap(({ text, splits }) => (splits ? unknownIn(text, key) : []))];
}

/** Whether the command line only asks about the program, or is one of these subcommands. */
export function startsNoSession(line: CommandLine, subcommands: string[]): boolean {
  return line.has('--version', '-v', '-V', '--help', '-h') || subcommands.includes(line.operands[0]?.text ?? '');
}

/** Splits a list of rules at the commas and spaces that are outside parentheses. A lone dash is a bullet, or stands for stdin. */
export function splitRules(text: string): string[] {
  const items: string[] = text.match(/(?:\((?:[^()]|\([^()]*\))*\)|[^\s,])+/g) ?? [];
  return items.filter((item) => item !== '-');
}

export function folderFacts(paths: string[], key: string): Fact[] {
  return paths.map((path) => ({ kind: 'folder', path, at: { key, text: path } }));
}

export function promptFact(text: string | undefined, at: Spot): Fact[] {
  return text?.trim() ? [{ kind: 'prompt', at, text }] : [];
}
