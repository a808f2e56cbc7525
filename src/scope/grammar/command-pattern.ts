import { InputError } from '../../base/input-error.js';
import { parseWords } from './words.js';

export interface PatternWord {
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

/** In the deny list, this pattern stands for each refused line that no other entry could name. */
export const UNCLEAR = 'unclear';

const NODE_FLAG = '--(max[-_]old[-_]space[-_]size=\\d+|experimental-vm-modules|no-warnings|enable-source-maps)';
const HARMLESS_ASSIGNMENTS = [
  /^(CI|NODE_ENV|NO_COLOR)=/,
  /^(FORCE_COLOR|CLICOLOR|TERM|COLUMNS|LINES|NODE_NO_WARNINGS|RUST_BACKTRACE|CGO_ENABLED|GOOS|GOARCH)=[\w-]*$/,
  /^(PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE|PYTHONIOENCODING|PYTHONUTF8)=[\w-]*$/,
  // In some other encodings a quote or a backslash can be half of a letter, so bash would read a line differently.
  /^(LANG|LC_[A-Z]+)=(C|POSIX|\w+\.(UTF-8|utf8))?$/,
  /^TZ=[\w+-]+(\/[\w+-]+)*$/,
  /^(GIT_|GH_)?PAGER=(cat)?$/,
  new RegExp(`^NODE_OPTIONS=${NODE_FLAG}( ${NODE_FLAG})*$`),
];

/** Whether `NAME=value` changes no program's reach, so that `CI=1 npm test` is `npm test`. */
export function isHarmlessAssignment(text: string): boolean {
  return HARMLESS_ASSIGNMENTS.some((form) => form.test(text));
}

/** The name of a program wherever it lies: `/usr/bin/git` and `git.exe` are `git`. */
export function programName(program: string): string {
  const name = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
  return name.replace(/\.(exe|cmd|bat)$/i, '').toLowerCase();
}

function patternWords(text: string): PatternWord[] {
  // Most patterns hold no shell syntax, and a lint reads thousands.
  if (/^[\w./:*@ -]+$/.test(text)) return (text.match(/\S+/g) ?? []).map((word) => ({ text: word, expands: false }));
  return (parseWords(text) ?? []).map((word) => ({
    text: word.value,
    expands: /[$`]/.test(word.text.replace(/'[^']*'|\\./g, '')),
  }));
}

export function parseCommandPattern(text: string): CommandPattern {
  if (/^[*\s:]+$/.test(text)) throw new InputError('for any command, write "shell-exec".');
  const all = patternWords(text);
  const words = all.filter((word, at) => at === all.length - 1 || !isHarmlessPrefix(word, all.slice(0, at)));
  const last = words.at(-1);
  const anySuffix = !!last?.text.endsWith(':*');
  if (last && anySuffix) last.text = last.text.slice(0, -2);
  else if (last?.text === '*') words.pop();
  return { text, words, anySuffix, moreArguments: anySuffix || last?.text === '*' };
}

function isHarmlessPrefix(word: PatternWord, before: PatternWord[]): boolean {
  return isHarmlessAssignment(word.text) && before.every(({ text }) => /^\w+=/.test(text));
}
