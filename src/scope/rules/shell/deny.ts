import { matchesWildcard } from '../../../base/wildcard.js';
import { type CommandPattern, programName } from '../../grammar/command-pattern.js';
import type { Arg } from '../../shell/arg.js';
import { verbOf } from '../../shell/verbs/verb.js';

/** `maybe` hangs on an argument that is only known at run time. */
export type Denial = 'yes' | 'maybe' | 'no';

/** What an argument that is only known at run time is taken to be. */
type Unknowns = 'match-nothing' | 'match-anything';

/** What follows one of these is its value, so it cannot turn out to be a subcommand or an option. */
const TAKES_TEXT = /^(-C|-a?m|--(message|body|title|prefix))$/;

function isOption(text: string | undefined): boolean {
  return !!text && text.length > 1 && text.startsWith('-');
}

function mayHideOption({ value, prefix = '', splits }: Arg): boolean {
  return value === undefined && (!!splits || prefix === '' || prefix.startsWith('-'));
}

/** Adds the other spellings of the two options that deny patterns name most. */
function withSynonyms(value: string): string[] {
  const isShort = /^-[a-zA-Z]+$/.test(value);
  const isForce = value === '--force' || (isShort && value.includes('f'));
  const isRecursive = value === '--recursive' || (isShort && /r/i.test(value));
  return [value, ...(isForce ? ['-f', '--force'] : []), ...(isRecursive ? ['-rR', '--recursive'] : [])];
}

/** As `--force`, `--force=yes` and `--forc` all spell `--force`. */
function spellsOption(option: string, value: string): boolean {
  const name = value.split('=')[0] ?? '';
  const isAbbreviation = name.startsWith('--') && name.length > 3 && option.startsWith(name);
  return matchesWildcard(option, value) || name === option || isAbbreviation;
}

/** Besides one word that spells it, `--mode hard` gives `--mode=hard`, and `-f -r` gives `-rf`. */
function hasOption(option: string, values: string[]): boolean {
  if (values.some((value) => spellsOption(option, value))) return true;
  const [name, attached] = option.split('=');
  if (attached !== undefined) return values.some((value, at) => value === name && values[at + 1] === attached);
  const letters = values.filter((value) => /^-[^-]/.test(value)).join('');
  return /^-\w+$/.test(option) && [...option.slice(1)].every((letter) => letters.includes(letter));
}

/** An operand counts at the end of an option too, as `POST` does in `-XPOST`. */
function hasOperand(operand: string, values: string[]): boolean {
  return values.some((value) => matchesWildcard(isOption(value) ? `-*${operand}` : operand, value));
}

function hasInAnyOrder(words: string[], values: string[]): boolean {
  const spellings = values.flatMap(withSynonyms);
  return words.every((word) => (isOption(word) ? hasOption(word, spellings) : hasOperand(word, values)));
}

/** Whether an argument may be something other than an operand: an option, or the value of the one before it. */
function mayBeSkipped(arg: Arg, before: string | undefined, unknowns: Unknowns): boolean {
  const mayBeValue = isOption(before) && !/=|^--no-/.test(before ?? '');
  if (mayBeValue) return true;
  if (arg.value === undefined) return unknowns === 'match-anything' && mayHideOption(arg);
  return isOption(arg.value) || arg.value.startsWith('+');
}

function matchesOperand(expected: string, { value, prefix = '' }: Arg, unknowns: Unknowns): boolean {
  if (value !== undefined) return matchesWildcard(expected, value) && !(expected === '*' && isOption(value));
  return unknowns === 'match-anything' && (expected.includes('*') || expected.startsWith(prefix));
}

/**
 * Whether `leading` can be the first operands. We do not know which options take a value: in `git -p push`, `push` may be
 * the value of `-p` or the first operand. So every reading is followed, each as the number of words that it has matched.
 */
function leadsWith(leading: string[], args: Arg[], unknowns: Unknowns): boolean {
  let readings = new Set([0]);
  for (const [at, arg] of args.entries()) {
    if (readings.has(leading.length) || readings.size === 0) break;
    // One argument that splits can give all the words that are missing.
    if (unknowns === 'match-anything' && arg.splits) return true;
    const next = new Set(mayBeSkipped(arg, args[at - 1]?.value, unknowns) ? readings : []);
    for (const matched of readings) {
      if (matchesOperand(leading[matched] ?? '', arg, unknowns)) next.add(matched + 1);
    }
    readings = next;
  }
  return readings.has(leading.length);
}

/** The pattern's words before its first option must be the first operands. The rest may stand anywhere. */
function denialByWords(expected: string[], args: Arg[]): Denial {
  const firstOption = expected.findIndex(isOption);
  const leading = firstOption < 0 ? expected : expected.slice(0, firstOption);
  const known = args.flatMap((arg) => arg.value ?? []);
  const hasRest = hasInAnyOrder(expected.slice(leading.length), known);
  if (hasRest && leadsWith(leading, args, 'match-nothing')) return 'yes';
  if (known.length === args.length) return 'no';
  const mayHaveRest = hasRest || args.some(mayHideOption);
  return mayHaveRest && leadsWith(leading, args, 'match-anything') ? 'maybe' : 'no';
}

/** Whether the pattern is for an inline script, as `node -e` is, while the command names a script in its place. */
function runsNamedScript(pattern: CommandPattern, args: Arg[]): boolean {
  const texts = pattern.words.map(({ text }) => text);
  const option = texts.pop();
  const verb = option?.startsWith('-') ? verbOf([...texts, option]) : undefined;
  if (verb?.kind !== 'unwise' || verb.risk !== 'script' || verb.length !== pattern.words.length) return false;
  // What follows a script or a module is its own argument.
  return texts.every((text, at) => args[at]?.value === text) && /^(-m$|[^-+])/.test(args[texts.length]?.value ?? '');
}

function strongest(denials: Denial[]): Denial {
  return (['yes', 'maybe'] as const).find((denial) => denials.includes(denial)) ?? 'no';
}

/** Makes the value of an option such as `-m` known, if only as empty text, so that it cannot give a `maybe`. */
function withTextsKnown(args: Arg[]): Arg[] {
  return args.map((arg, at) => {
    const isText = !arg.splits && TAKES_TEXT.test(args[at - 1]?.value ?? '');
    return isText ? { value: arg.value ?? '' } : arg;
  });
}

/** A deny pattern takes further arguments, and its options match in any position. */
export function denialBy(pattern: CommandPattern, [program, ...given]: Arg[]): Denial {
  const [name, ...expected] = pattern.words.map((word) => word.text);
  if (name === undefined || program?.value === undefined) return 'no';
  if (!matchesWildcard(programName(name), programName(program.value))) return 'no';
  if (runsNamedScript(pattern, [program, ...given])) return 'no';
  const args = withTextsKnown(given);
  const suffixed = pattern.anySuffix && expected.length > 0 ? [expected.with(-1, `${expected.at(-1)}:*`)] : [];
  return strongest([expected, ...suffixed].map((words) => denialByWords(words, args)));
}
