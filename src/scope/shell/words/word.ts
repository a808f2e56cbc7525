import type { Word, WordPart } from 'unbash';
import { expandBraces } from '../../grammar/glob.js';
import { type Arg, GAP, PIPE_FILE, type ShellWord, UNKNOWN, UNKNOWN_LIST } from '../arg.js';
import { expandGlob, isGlob, type Listing, MAX_EXPANSIONS } from './globs.js';
import { mask, maskLiteral, maskUnquotedValue, SPLIT, unmask, usesMasks } from './masks.js';
import { partsOf } from './plain.js';

/** What a word needs to know of the shell and the disk. */
export interface Surroundings extends Listing {
  variableValue(variable: string): Arg;
  outputOf(substitution: WordPart): Arg;
  /** The line writes or removes files, so a glob's one match may not be there by the time that it expands. */
  diskChanges: boolean;
  surelyExists(path: string): boolean;
  /** Told of each name that a glob shows. An unknown one stands for a glob that could list any folder. */
  noteName(path: Arg): void;
  /** Counts work towards the line's limit. */
  count(more: number): void;
}

/** A stretch of a word: masked text, or something that is only known at run time. */
type Piece = string | { isTame: boolean; splits: boolean; outline?: string; isRevision?: boolean };

const PLAIN_WORD = /^[\w./:=-]+$/;
/** Besides `~` and `~/`, bash has `~user`, `~+`, and `name=~/` or `name[0]=~/` in any argument. */
const ODD_TILDE = /^~(?!\/|$)|^\w+(\+?=(.*:)?|\[.*)~/s;

const PLAIN_DEFAULT = /^\$\{\w+:?-(\w[\w.-]*)?\}$/;
/** What may follow a revision: nothing, or the end of a range. With a slash, that could be a path through a link. */
const RANGE_END = /^(\.\.\.?\w[\w-]*)?$/;
/** So many characters of a variable's value count as one word. */
const WORD_LENGTH = 64;

/** bash drops the line breaks at the end of what a substitution prints. */
function withoutFinalBreaks(output: Arg): Arg {
  return output.value?.endsWith('\n') ? UNKNOWN : output;
}

function expansionOf(part: WordPart, around: Surroundings): Arg {
  if (part.type === 'SimpleExpansion') return around.variableValue(part.text.slice(1));
  if (part.type === 'CommandExpansion') return withoutFinalBreaks(around.outputOf(part));
  if (part.type !== 'ParameterExpansion') return UNKNOWN;
  if (part.prefix === '#' || (part.parameter === 'PIPESTATUS' && !part.operation)) return { isTame: true };
  if (part.prefix || part.index) return UNKNOWN;
  const variable = around.variableValue(part.parameter);
  if (!part.operation) return variable;
  // Where the variable is empty, the default may take its place.
  const outline = variable.value || variable.outline || GAP;
  return PLAIN_DEFAULT.test(part.text) ? { isTame: variable.isTame, outline } : { outline: `${outline}${GAP}` };
}

function expandedPiece(part: WordPart, isQuoted: boolean, around: Surroundings): Piece {
  const { value, isTame = false, outline, isRevision } = expansionOf(part, around);
  around.count(Math.floor(((value ?? outline)?.length ?? 0) / WORD_LENGTH));
  const isPlain = value !== undefined && !usesMasks(value) && (isQuoted || !/[[\]\\]/.test(value));
  if (isPlain) return isQuoted ? mask(value) : maskUnquotedValue(value);
  const isOneNumber = /^\$[?#$]$/.test(part.text) || part.type === 'ArithmeticExpansion';
  if (isQuoted) return { isTame, outline, isRevision, splits: /^\$(@|\{[^}]*@)/.test(part.text) };
  // To bash 5.2, a backslash at the end of an unquoted value turns a quoted `*` after it into a wildcard.
  return { isTame: isTame && !outline?.includes('\\'), outline, isRevision, splits: !isOneNumber };
}

function piecesOf(part: WordPart, isQuoted: boolean, around: Surroundings): Piece[] {
  switch (part.type) {
    case 'Literal':
      return [isQuoted ? mask(part.value) : maskLiteral(part.text)];
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [mask(part.value)];
    case 'DoubleQuoted':
      return part.parts.flatMap((inner) => piecesOf(inner, true, around));
    case 'Glob':
    case 'BraceExpansion':
      return [/["'`$\\]/.test(part.text) ? { isTame: false, splits: true } : part.text];
    default:
      return [expandedPiece(part, isQuoted, around)];
  }
}

function unknownGlob(around: Surroundings): Arg[] {
  around.noteName(UNKNOWN);
  return [UNKNOWN_LIST];
}

function globArgs(masked: string, around: Surroundings): Arg[] {
  if (!isGlob(masked)) return [{ value: unmask(masked) }];
  const paths = expandGlob(masked, around);
  if (!paths) return unknownGlob(around);
  for (const value of paths) around.noteName({ value });
  if (paths.length === 0) return [{ value: unmask(masked) }];
  if (paths.length === 1 && !around.diskChanges) return [{ value: paths[0] }];
  if (paths.some((path) => path.startsWith('-'))) return [UNKNOWN_LIST];
  // With no match left by then, the glob stays as it is written.
  const mayMatchNothing = around.diskChanges && !paths.some(around.surelyExists);
  const values = mayMatchNothing ? [...paths, unmask(masked)] : paths;
  return values.map((value) => ({ value, unordered: true }));
}

function knownArgs(masked: string, hasQuotes: boolean, around: Surroundings): Arg[] {
  const results = expandBraces(masked, MAX_EXPANSIONS);
  around.count(results?.length ?? MAX_EXPANSIONS);
  // Where quotes meet a split or an empty choice, as in `{,a}""`, an empty argument may or may not remain.
  const mayGiveEmpty = masked.includes(SPLIT) || (masked.startsWith('{') && masked.endsWith('}'));
  // bash 5.2 does not split a word with a bare `$` after the expansion, as in `$x$`.
  const mayStayWhole = masked.includes(SPLIT) && masked.includes('$');
  if (!results || (hasQuotes && mayGiveEmpty) || mayStayWhole) return unknownGlob(around);
  const fields = results.flatMap((result) => result.split(SPLIT)).filter((field) => field || hasQuotes);
  return fields.flatMap((field) => globArgs(field, around));
}

function unknownArg(pieces: Piece[], around: Surroundings): Arg {
  const text = pieces.filter((piece) => typeof piece === 'string').join('');
  const unknown = pieces.filter((piece) => typeof piece !== 'string');
  const firstUnknown = pieces.findIndex((piece) => typeof piece !== 'string');
  const start = pieces.slice(0, firstUnknown).join('');
  // An unknown part can fill or close a bracket.
  const mayBeGlob = /[*?[]/.test(text);
  const expands = mayBeGlob || text.includes('{') || text.includes(SPLIT);
  if (mayBeGlob || unknown.some(({ splits, isTame }) => splits && !isTame)) around.noteName(UNKNOWN);
  // A variable that is not set leaves the text after it at the start.
  const mayStartWithDash = !start && text.startsWith('-');
  return {
    prefix: expands ? '' : unmask(start),
    outline: pieces.map((piece) => (typeof piece === 'string' ? unmask(piece) : (piece.outline ?? GAP))).join(''),
    splits: expands || unknown.some(({ splits }) => splits),
    isTame: !expands && !mayStartWithDash && unknown.every(({ isTame }) => isTame),
    isRevision: !start && unknown.length === 1 && unknown[0]?.isRevision && RANGE_END.test(unmask(text)),
  };
}

function withHome(pieces: Piece[], word: Word, around: Surroundings): Piece[] {
  const [first, ...rest] = pieces;
  const unknown = { isTame: false, splits: false };
  if (ODD_TILDE.test(word.text)) return [unknown, ...pieces];
  if (!word.text.startsWith('~') || typeof first !== 'string') return pieces;
  const { value: home } = around.variableValue('HOME');
  return [home === undefined ? unknown : mask(home), first.slice(1), ...rest];
}

function argsOf(word: Word, around: Surroundings): Arg[] {
  const parts = partsOf(word);
  if (parts.length === 1 && parts[0]?.type === 'ProcessSubstitution') return [PIPE_FILE];
  // Braces can move a `~` to the start of a word.
  const mayMoveTilde = parts[0]?.type === 'BraceExpansion' && word.text.includes('~');
  if (usesMasks(word.text) || mayMoveTilde) return unknownGlob(around);
  const written = parts.flatMap((part) => piecesOf(part, false, around));
  const pieces = withHome(written, word, around);
  if (pieces.some((piece) => typeof piece !== 'string')) return [unknownArg(pieces, around)];
  const hasQuotes = parts.some(({ type }) => type.endsWith('Quoted'));
  return knownArgs(pieces.join(''), hasQuotes, around);
}

/** Applies quoting, variables, braces, `~` and globs as bash would. */
export function expandWord(word: Word, around: Surroundings): ShellWord {
  around.count(1);
  return { spelled: word.value, args: PLAIN_WORD.test(word.text) ? [{ value: word.text }] : argsOf(word, around) };
}

/** The pieces of a word that is neither split nor matched against files. */
function wholePieces(word: Word, around: Surroundings): Piece[] {
  return partsOf(word).flatMap((part) => piecesOf(part, part.type !== 'Literal', around));
}

function textOf(pieces: Piece[]): string | undefined {
  return pieces.every((piece) => typeof piece === 'string') ? unmask(pieces.join('')) : undefined;
}

/** The file that a redirect opens. bash splits its word and matches it against files, but `sh` does neither. */
export function expandTarget(word: Word, around: Surroundings): Arg {
  const [only, second] = expandWord(word, around).args;
  if (!only || second) return UNKNOWN;
  if (only.value === undefined || only.isPipe) return only;
  return only.value === textOf(withHome(wholePieces(word, around), word, around)) ? only : UNKNOWN;
}

/** The value that `NAME=word` assigns. */
export function expandValue(word: Word, around: Surroundings): string | undefined {
  const hasTilde = partsOf(word).some(({ type, text }) => !type.endsWith('Quoted') && text.includes('~'));
  return hasTilde || usesMasks(word.text) ? undefined : textOf(wholePieces(word, around));
}
