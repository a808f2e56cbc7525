import type { Arg } from './arg.js';
import { kindsOf, type OptionSpec } from './option-spec.js';
import { type Quirks, type Token, tokensOf } from './option-tokens.js';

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

function record(token: Token, parsed: Parsed): void {
  switch (token.kind) {
    case 'option':
      parsed.options.push({ name: token.name, value: token.value });
      if (token.value && token.file === 'read') parsed.reads.push(token.value);
      if (token.value && token.file === 'write') parsed.writes.push(token.value);
      break;
    case 'unknown-option':
      parsed.unknown.push(token.typed);
      break;
    case 'operand':
      parsed.operands.push(token.arg);
      break;
    case 'doubted-value':
      parsed.doubtedValues.push(token.arg);
      break;
    case 'dashes':
      parsed.dashesAt = parsed.operands.length;
      break;
    case 'may-be-misparsed':
      parsed.mayBeMisparsed = true;
      break;
    case 'may-hide-option':
      parsed.mayHideOption = true;
      break;
  }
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
  for (const token of tokensOf({ args, kinds: kindsOf(spec), quirks })) record(token, parsed);
  return parsed;
}

/** Whether the arguments may hold an option that we do not know, or did not see. */
export function isInDoubt({ mayBeMisparsed, mayHideOption }: Parsed): boolean {
  return mayBeMisparsed || mayHideOption;
}
