import { matchesWildcard } from '../../../base/wildcard.js';
import { type CommandPattern, programName } from '../../grammar/command-pattern.js';
import type { Arg } from '../../shell/arg.js';
import { verbOf } from '../../shell/verbs/verb.js';

/** `maybe` hangs on an argument that is only known at run time. */
export type Denial = 'yes' | 'maybe' | 'no';

/** What follows one of these is its value, so it cannot turn out to be a subcommand or an option. */
const TAKES_TEXT = /^(-C|-a?m|--(message|body|title|prefix))$/;

function isOption(text: string | undefined): boolean {
  return !!text && text.length > 1 && text.startsWith('-');
}

function couldBeOption({ value, prefix = '', splits }: Arg): boolean {
  return value === undefined && (!!splits || /^(-|$)/.test(prefix));
}

/** Adds the other spellings of the two options that deny patterns name most. */
function withSynonyms(value: string): string[] {
  const isShort = /^-[a-zA-Z]+$/.test(value);
  const isForce = value === '--force' || (isShort && value.includes('f'));
  const isRecursive = value === '--recursive' || (isShort && /r/i.test(value));
  return [value, ...(isForce ? ['-f', '--force'] : []), ...(isRecursive ? ['-rR', '--recursive'] : [])];
}

function hasOption(option: string, values: string[]): boolean {
  const isWritten = (value: string): boolean => {
    const name = value.split('=')[0] ?? '';
    const isAbbreviation = name.startsWith('--') && name.length > 3 && option.startsWith(name);
    return matchesWildcard(option, value) || name === option || isAbbreviation;
  };
  if (values.some(isWritten)) return true;
  const [name, attached] = option.split('=');
  if (attached !== undefined) return values.some((value, at) => value === name && values[at + 1] === attached);
  const letters = values.filter((value) => /^-[^-]/.test(value)).join('');
  return /^-\w+$/.test(option) && [...option.slice(1)].every((letter) => letters.includes(letter));
}

/** Whether an argument may be something other than an operand: an option, or the value of the one before it. */
function mayBeSkipped(arg: Arg, before: string | undefined, guesses: boolean): boolean {
  const mayBeValue = isOption(before) && !/=|^--no-/.test(before ?? '');
  if (arg.value === undefined) return mayBeValue || (guesses && couldBeOption(arg));
  return mayBeValue || isOption(arg.value) || arg.value.startsWith('+');
}

function mayBe(expected: string, { value, prefix = '' }: Arg, guesses: boolean): boolean {
  if (value !== undefined) return matchesWildcard(expected, value) && !(expected === '*' && isOption(value));
  return guesses && (expected.includes('*') || expected.startsWith(prefix));
}

/** Whether `leading` are the first operands. With `guesses`, an unknown argument may be whatever it takes. */
function leadsWith(leading: string[], args: Arg[], guesses: boolean): boolean {
  /** How many of the leading words may have been seen so far. */
  let counts = [0];
  for (const [at, arg] of args.entries()) {
    if (counts.includes(leading.length) || counts.length === 0) break;
    if (guesses && arg.splits) return true;
    const advanced = counts.filter((count) => mayBe(leading[count] ?? '', arg, guesses)).map((count) => count + 1);
    const kept = mayBeSkipped(arg, args[at - 1]?.value, guesses) ? counts : [];
    counts = [...new Set([...kept, ...advanced])];
  }
  return counts.includes(leading.length);
}

function denialByWords(expected: string[], args: Arg[]): Denial {
  const firstOption = expected.findIndex(isOption);
  const leading = firstOption < 0 ? expected : expected.slice(0, firstOption);
  const values = args.flatMap((arg) => arg.value ?? []);
  const spellings = values.flatMap(withSynonyms);
  const hasOperand = (word: string): boolean =>
    values.some((value) => matchesWildcard(isOption(value) ? `-*${word}` : word, value));
  const hasRest = expected
    .slice(leading.length)
    .every((word) => (isOption(word) ? hasOption(word, spellings) : hasOperand(word)));
  if (hasRest && leadsWith(leading, args, false)) return 'yes';
  const hasUnknown = values.length < args.length;
  return hasUnknown && (hasRest || args.some(couldBeOption)) && leadsWith(leading, args, true) ? 'maybe' : 'no';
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

/** A deny pattern takes further arguments, and its options match in any position. */
export function denialBy(pattern: CommandPattern, [program, ...given]: Arg[]): Denial {
  const [name, ...expected] = pattern.words.map((word) => word.text);
  if (name === undefined || program?.value === undefined) return 'no';
  if (!matchesWildcard(programName(name), programName(program.value))) return 'no';
  if (runsNamedScript(pattern, [program, ...given])) return 'no';
  const args = given.map((arg, at) =>
    !arg.splits && TAKES_TEXT.test(given[at - 1]?.value ?? '') ? { value: arg.value ?? '' } : arg,
  );
  const suffixed = pattern.anySuffix && expected.length > 0 ? [expected.with(-1, `${expected.at(-1)}:*`)] : [];
  return strongest([expected, ...suffixed].map((words) => denialByWords(words, args)));
}
