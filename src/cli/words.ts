import { parseArgs } from 'node:util';
import type { Problem } from '../base/input-error.js';
import { nearest } from '../base/spelling.js';
import { INPUT_NAMES, type InputName } from '../inputs/inputs.js';
import { meantBy, wayOutOf } from '../inputs/other-names.js';

const ACTION_ONLY: InputName[] = ['attach', 'lint', 'comment-on-pr', 'comment-key', 'github-token', 'allow-users'];
export const INPUT_OPTIONS = INPUT_NAMES.filter((name) => !ACTION_ONLY.includes(name));
const OPTIONS: string[] = [...INPUT_OPTIONS, 'base', 'json', 'help', 'version'];
/** These need no value. */
const FLAGS = ['dry-run', 'warn-only', 'json', 'help', 'version'];
/** Giving one of these again adds a line to it. */
const LISTS = [
  'approve-categories',
  'deny-categories',
  'require-categories',
  'tasks',
  'log-file',
  'agent-args',
  'ceiling',
];
const SHORT_NAMES: Record<string, string> = { '-h': 'help', '-v': 'version', '-V': 'version' };

/** A command line, split into its options and its other words. */
export interface CliWords {
  values: Record<string, string>;
  positionals: string[];
  problems: Problem[];
}

interface OptionToken {
  name: string;
  rawName: string;
  value?: string;
  inlineValue?: boolean;
}

export function didYouMean(name: string, known: string[], prefix = ''): string {
  const guess = nearest(name, known) ?? known.find((one) => name.length > 2 && one.startsWith(name));
  return guess ? `Did you mean "${prefix}${guess}"?` : 'See scopegate --help.';
}

/** A workflow writes `warn-only: true`, so people type `--warn-only true`. That becomes `--warn-only=true`. */
function withFlagValuesAttached(argv: string[]): string[] {
  const words: string[] = [];
  for (const word of argv) {
    const previous = words.at(-1) ?? '';
    const isFlagValue = /^--(warn-only|dry-run)$/.test(previous) && /^(true|false)$/i.test(word);
    if (isFlagValue) words[words.length - 1] = `${previous}=${word}`;
    else words.push(word);
  }
  return words;
}

/** In `--prompt --json` the value was forgotten. Only the value of --agent-args may look like one of our options. */
function lacksValue({ name, value, inlineValue }: OptionToken): boolean {
  if (value === undefined) return true;
  if (inlineValue || name === 'agent-args') return false;
  return OPTIONS.some((option) => value === `--${option}` || value.startsWith(`--${option}=`));
}

function adviceOnUnknown(name: string): string {
  const meant = meantBy(name);
  if (meant?.kind === 'input' && ACTION_ONLY.includes(meant.name)) return `Only the action has ${meant.name}.`;
  return meant ? wayOutOf(meant, '--') : didYouMean(name, OPTIONS, '--');
}

function problemWith(token: OptionToken, values: CliWords['values']): string | undefined {
  const { name, rawName } = token;
  if (!OPTIONS.includes(name)) return `${rawName} is not an option. ${adviceOnUnknown(name)}`;
  if (FLAGS.includes(name)) return undefined;
  if (lacksValue(token)) return `${rawName} needs a value.`;
  if (name in values && !LISTS.includes(name)) return `${rawName} is given twice.`;
  return undefined;
}

function valueAfter({ name, value = 'true' }: OptionToken, earlier: string | undefined): string {
  return LISTS.includes(name) && earlier !== undefined ? `${earlier}\n${value}` : value;
}

export function readWords(argv: string[]): CliWords {
  const { tokens, positionals } = parseArgs({
    args: withFlagValuesAttached(argv),
    options: Object.fromEntries(OPTIONS.map((name) => [name, { type: FLAGS.includes(name) ? 'boolean' : 'string' }])),
    // Strict parsing would stop at the first problem, and refuse a value that starts with a dash.
    strict: false,
    tokens: true,
  });
  const values: CliWords['values'] = {};
  const problems: Problem[] = [];
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = { ...token, name: SHORT_NAMES[token.rawName] ?? token.name };
    const message = problemWith(option, values);
    if (message) problems.push({ message });
    else values[option.name] = valueAfter(option, values[option.name]);
  }
  return { values, positionals, problems };
}
