import { InputError } from '../../base/input-error.js';
import { matchesWildcard } from '../../base/wildcard.js';
import { type Arg, parseWords, type ShellWord } from './words.js';

interface PatternWord {
  text: string;
  /** It holds `$NAME` or a substitution, and matches the same spelling only. */
  expands: boolean;
}

export interface CommandPattern {
  text: string;
  /** Empty for a pattern that is not one command, such as `a && b`. It matches nothing. */
  words: PatternWord[];
  moreArguments: boolean;
  /** It ended in `:*`. */
  anySuffix: boolean;
}

/** Variables that change no program's reach, so that `CI=1 npm test` is `npm test`. */
export const HARMLESS_ASSIGNMENT = /^(CI|NODE_ENV|NO_COLOR)=/;

export function parseCommandPattern(text: string): CommandPattern {
  if (/^[*\s:]+$/.test(text)) throw new InputError('for any command, write "shell-exec".');
  const words = (parseWords(text) ?? []).map((word) => ({
    text: word.value,
    expands: /[$`]/.test(word.text.replace(/'[^']*'|\\./g, '')),
  }));
  while (words.length > 1 && HARMLESS_ASSIGNMENT.test(words[0]?.text ?? '')) words.shift();
  const last = words.at(-1);
  const anySuffix = !!last?.text.endsWith(':*');
  if (last && anySuffix) last.text = last.text.slice(0, -2);
  else if (last?.text === '*') words.pop();
  return { text, words, anySuffix, moreArguments: anySuffix || last?.text === '*' };
}

function wordMatches(expected: PatternWord, { spelled, args }: ShellWord, anySuffix: boolean): boolean {
  const known = args.every((arg) => arg.value !== undefined);
  if (spelled === expected.text && (known || expected.expands)) return true;
  const [arg, second] = args;
  if (!arg || second || arg.splits) return false;
  if (expected.text === '*') return true;
  const { value } = arg;
  // A wildcard in `scripts/*.js` is not meant to climb out of the folder, nor one in `*.js` to pass an option.
  if (value === undefined || /(^|\/)\.\.(\/|$)/.test(value) || (expected.text[0] === '*' && value[0] === '-')) {
    return false;
  }
  return matchesWildcard(expected.text, value) || (anySuffix && matchesWildcard(`${expected.text}:*`, value));
}

export function approves(pattern: CommandPattern, words: ShellWord[]): boolean {
  const count = pattern.words.length;
  if (count === 0 || words.length < count || (words.length > count && !pattern.moreArguments)) return false;
  return pattern.words.every((expected, at) => {
    const word = words[at];
    return !!word && wordMatches(expected, word, pattern.anySuffix && at === count - 1);
  });
}

/** The name of a program wherever it lies: `/usr/bin/git` and `git.exe` are `git`. */
export function programName(program: string): string {
  const name = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
  return name.replace(/\.(exe|cmd|bat)$/i, '').toLowerCase();
}

/** What follows one of these is its value, so it cannot turn out to be a subcommand or an option. */
const TAKES_TEXT = /^(-C|-a?m|--(message|body|title|prefix))$/;

function isOption(text: string | undefined): boolean {
  return !!text && text.length > 1 && text.startsWith('-');
}

/** Adds the other spellings of the two options that deny patterns name most. */
function withSynonyms(value: string): string[] {
  const isShort = /^-[a-zA-Z]+$/.test(value);
  const force = value === '--force' || (isShort && value.includes('f')) ? ['-f', '--force'] : [];
  const recursive = value === '--recursive' || (isShort && /r/i.test(value)) ? ['-rR', '--recursive'] : [];
  return [value, ...force, ...recursive];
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

/** Whether `leading` are the first operands, passing over options and the word that each may take as its value. */
function leadsWith(leading: string[], args: Arg[], guess: boolean): boolean {
  let reached = new Set([0]);
  for (const [at, { value, prefix = '', splits }] of args.entries()) {
    if (reached.has(leading.length) || reached.size === 0) break;
    if (guess && splits) return true;
    const before = args[at - 1]?.value;
    const mayBeOption = value === undefined ? guess && /^(-|$)/.test(prefix) : isOption(value) || value[0] === '+';
    const next = new Set(mayBeOption || (isOption(before) && !/=|^--no-/.test(before ?? '')) ? reached : []);
    for (const count of reached) {
      const expected = leading[count] ?? '';
      const couldBe = guess && (expected.includes('*') || expected.startsWith(prefix));
      if (value === undefined ? couldBe : matchesWildcard(expected, value)) next.add(count + 1);
    }
    reached = next;
  }
  return reached.has(leading.length);
}

/**
 * A deny pattern takes further arguments, and its options match in any position.
 * The answer is `maybe` when it hangs on an argument that is only known at run time.
 */
export function denies(pattern: CommandPattern, [program, ...all]: Arg[]): 'yes' | 'maybe' | 'no' {
  const [name, ...rest] = pattern.words.map((word) => word.text);
  const args = all.map((arg, at) =>
    !arg.splits && TAKES_TEXT.test(all[at - 1]?.value ?? '') ? { value: arg.value ?? '' } : arg,
  );
  if (name === undefined || program?.value === undefined) return 'no';
  if (!matchesWildcard(programName(name), programName(program.value))) return 'no';
  if (pattern.anySuffix) {
    const last = { text: `${pattern.words.at(-1)?.text}:*`, expands: false };
    const answers = [pattern.words, pattern.words.with(-1, last)].map((words) =>
      denies({ ...pattern, words, anySuffix: false }, [program, ...all]),
    );
    return answers.find((answer) => answer === 'yes') ?? answers.find((answer) => answer === 'maybe') ?? 'no';
  }

  const firstOption = rest.findIndex(isOption);
  const leading = firstOption < 0 ? rest : rest.slice(0, firstOption);
  const values = args.flatMap((arg) => arg.value ?? []);
  const hasOperand = (word: string): boolean =>
    values.some((value) => matchesWildcard(isOption(value) ? `-*${word}` : word, value));
  const spellings = values.flatMap(withSynonyms);
  const hasRest = rest
    .slice(leading.length)
    .every((word) => (isOption(word) ? hasOption(word, spellings) : hasOperand(word)));
  if (hasRest && leadsWith(leading, args, false)) return 'yes';
  const couldHaveRest = args.some(
    ({ value, prefix = '', splits }) => value === undefined && (splits || /^(-|$)/.test(prefix)),
  );
  return values.length < args.length && (hasRest || couldHaveRest) && leadsWith(leading, args, true) ? 'maybe' : 'no';
}
