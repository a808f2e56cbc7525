import { parse, type Word, type WordPart } from 'unbash';
import { InputError } from '../../base/input-error.js';
import { expandBraces, hasWildcard, isSlowGlob, nameTest } from '../grammar/glob.js';

/** One argument as the program receives it, or as much as can be known of it. */
export interface Arg {
  /** Undefined when it is only known at run time. */
  value?: string;
  /** For an unknown argument: how it starts. */
  prefix?: string;
  /** An unknown argument that may turn into several, or none. */
  splits?: boolean;
  /** One of several names from a glob. Their order depends on the locale. */
  unordered?: boolean;
}

/** A word as it is written, without its quotes, and the arguments that it expands to. */
export interface ShellWord {
  spelled: string;
  args: Arg[];
}

export interface Surroundings {
  home: string;
  temp?: string;
  /** The names in a folder, which is given as the word spells it. Undefined when the folder is not known. */
  list(folder: string): string[] | undefined;
  exists(path: string): boolean;
  /** Counts work towards the line's limit. */
  count(more: number): void;
}

export const UNKNOWN: Arg = { splits: true };
const MAX_EXPANSIONS = 10_000;
const PLAIN_WORD = /^[\w./:=-]+$/;
/** Quoted characters move to a private block while braces and globs expand, and come back afterwards. */
const MASK = 0xf700;
const MASKED = /[\uf700-\uf77f]/g;

function mask(text: string): string {
  return text.replace(/[*?[\]{},.~\\$]/g, (char) => String.fromCharCode(MASK + char.charCodeAt(0)));
}

function unmask(text: string, before = ''): string {
  return text.replace(MASKED, (char) => before + String.fromCharCode(char.charCodeAt(0) - MASK));
}

function maskEscapes(text: string): string {
  return text.replace(/\\(.?)/gs, (whole, char: string) => (char === '\n' ? '' : mask(char || whole)));
}

/** The part's text with its quoted characters masked. Undefined when it is only known at run time. */
function maskedPart(part: WordPart, quoted: boolean, temp: string | undefined): string | undefined {
  switch (part.type) {
    case 'Literal':
      return quoted ? mask(part.value) : maskEscapes(part.text);
    case 'SingleQuoted':
      return mask(part.value);
    case 'AnsiCQuoted':
      return /\\/.test(part.text) && /[^\t-~]/.test(part.value) ? undefined : mask(part.value);
    case 'Glob':
    case 'BraceExpansion':
      return /["'`$\\]|.\[.*\]\]|[A-Z]\.\.[a-z]|[a-z]\.\.[A-Z]/.test(part.text) ? undefined : part.text;
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return /^\$(TMPDIR|\{TMPDIR\})$/.test(part.text) && temp && !/[\s*?[]/.test(temp) ? mask(temp) : undefined;
    default:
      return undefined;
  }
}

function expandGlob(masked: string, around: Surroundings): Arg[] {
  const names = masked.split('/');
  let found = [''];
  for (const [at, name] of names.entries()) {
    const slash = at < names.length - 1 ? '/' : '';
    if (!hasWildcard(name)) {
      found = found.map((folder) => folder + unmask(name) + slash);
      continue;
    }
    const matches = nameTest(unmask(name, '\\'));
    const dots = unmask(name).startsWith('.');
    const next: string[] = [];
    for (const folder of found) {
      const listing = around.list(folder);
      if (!listing || next.length > MAX_EXPANSIONS) return [UNKNOWN];
      const visible = listing.filter((entry) => (dots || !entry.startsWith('.')) && matches(entry));
      // Before bash 5.2, `.*` also gives the parent folder.
      if (/^\.(\*+|\?\**|\[.*)$/.test(unmask(name)) && !/^\.\[[!^]\./.test(name)) visible.push('..');
      for (const entry of visible) next.push(folder + entry + slash);
    }
    found = next;
  }
  if (!hasWildcard(names.at(-1) ?? '')) found = found.filter(around.exists);
  if (found.length <= 1) return [{ value: found[0] ?? unmask(masked) }];
  if (found.length > MAX_EXPANSIONS || found.some((name) => name.startsWith('-'))) return [UNKNOWN];
  return found.sort().map((value) => ({ value, unordered: true }));
}

function expandKnown(masked: string, quoted: boolean, around: Surroundings): Arg[] {
  const results = expandBraces(masked, MAX_EXPANSIONS);
  around.count(results?.length ?? MAX_EXPANSIONS);
  if (!results) return [UNKNOWN];
  return results.flatMap((result): Arg[] => {
    if (result === '' && !quoted) return [];
    if (result.startsWith('~') && !/^~(\/|$)/.test(result)) return [{}];
    const path = result.startsWith('~') ? mask(around.home) + result.slice(1) : result;
    if (!hasWildcard(path)) return [{ value: unmask(path) }];
    return path.length > 4096 || isSlowGlob(path) ? [UNKNOWN] : expandGlob(path, around);
  });
}

/** Applies quoting, braces, `~` and globs as bash would. */
export function expandWord(word: Word, around: Surroundings): ShellWord {
  const spelled = word.value;
  const { pos, end, text } = word;
  if (PLAIN_WORD.test(text)) {
    around.count(1);
    return { spelled, args: [{ value: text }] };
  }
  const parts = word.parts ?? [{ type: 'Literal', pos, end, text, value: spelled }];
  if (parts.length === 1 && parts[0]?.type === 'ProcessSubstitution')
    return { spelled, args: [{ value: '/dev/null' }] };
  // `~""/x` is not the home folder.
  if (text.search(MASKED) >= 0 || /~["'\\$]/.test(text.slice(0, 2))) return { spelled, args: [UNKNOWN] };

  let masked = '';
  let prefix: string | undefined;
  let splits = false;
  for (const outer of parts) {
    const quoted = outer.type === 'DoubleQuoted' || outer.type === 'LocaleString';
    for (const part of quoted ? outer.parts : [outer]) {
      const piece = maskedPart(part, quoted, around.temp);
      if (piece === undefined) {
        prefix ??= masked;
        splits ||= quoted ? /^\$(@|\{[^}]*@)/.test(part.text) : !/^\$([?#$]$|')/.test(part.text);
      }
      masked += piece ?? '';
    }
  }
  if (prefix === undefined) return { spelled, args: expandKnown(masked, /["']/.test(text), around) };
  splits ||= /[*?[{]/.test(masked);
  return { spelled, args: [{ splits, prefix: /^~|[*?[{]/.test(prefix) ? '' : unmask(prefix) }] };
}

/** Reads text as the words of one command. They are parsed as an array, so that line breaks are plain spaces. */
export function parseWords(text: string): readonly Word[] | undefined {
  const script = parse(`words=(\n${text.replace(/\r\n?/g, '\n')}\n)`);
  const [statement, second] = script.commands;
  const command = statement?.command;
  if (script.errors?.length || second || command?.type !== 'Command' || command.name) return undefined;
  const [assignment, extra] = command.prefix;
  const isArray = !extra && assignment?.type === 'Assignment' && assignment.value.type === 'ArrayValue';
  return isArray ? assignment.value.elements : undefined;
}

/** Splits text as a shell splits words. Nothing is expanded and nothing runs. */
export function splitWords(text: string): string[] {
  const words = parseWords(text);
  if (!words) throw new InputError('it has an unclosed quote, or a ; & | < > ( ) outside quotes. No shell runs it.');
  return words.map((word) => word.value);
}
