import { type Arg, joinArgs, shiftsOthers } from '../../arg.js';
import type { Parsed } from '../../options.js';

/** What git takes an operand for, as far as we are sure. */
export type Operand =
  | { kind: 'commit' }
  /** A file or folder that narrows what is shown. */
  | { kind: 'path'; path: Arg }
  /** One file as a commit or the index has it, as in `HEAD:src/a.ts`. */
  | { kind: 'object'; path: Arg }
  /** A pathspec with wildcards or magic, or a name that could be that of any object. */
  | { kind: 'unclear' };

/** Where git runs. */
export interface GitPlace {
  folder: Arg;
  top: Arg;
  exists(path: Arg): boolean;
}

const UNCLEAR: Operand = { kind: 'unclear' };
const REF = /^(@|\w[\w/.-]*)?(@\{\w+\})?((?:[~^]\d*)*)$/;
/** An object's id, also at the end of what `git describe` prints. It can be that of a file. */
const OBJECT_ID = /(^|-g)[\da-f]{4,}$/i;
/** git expands wildcards and escapes in a path, and a colon starts magic. To `git grep`, a lone parenthesis is an option. */
const PLAIN_PATH = /^(?![()]$)[^:*?[\\]+$/;

function isCommit(text: string): boolean {
  const [whole, name = '', , steps] = REF.exec(text) ?? [];
  // Only a commit has parents.
  return whole !== undefined && (!!steps || !OBJECT_ID.test(name));
}

function isCommitOrRange(text: string): boolean {
  const ends = text.replace(/^\^/, '').split(/\.\.\.?/);
  return ends.length <= 2 && ends.every(isCommit);
}

function asPath(operand: Arg, { folder, exists }: GitPlace): Operand {
  // A name that a glob may not give narrows nothing.
  const mayBeMissing = operand.unordered && !exists(operand);
  return PLAIN_PATH.test(operand.value ?? '') && !mayBeMissing
    ? { kind: 'path', path: joinArgs(folder, operand) }
    : UNCLEAR;
}

function asRevision({ value = '?' }: Arg, { folder, top }: GitPlace): Operand {
  if (isCommitOrRange(value)) return { kind: 'commit' };
  const [, commit = '?', path = ''] = /^([^:]*):(?:[0-3]:)?(?!\/)([^:]*)$/.exec(value) ?? [];
  const isFromHere = /^\.\.?\//.test(path);
  // `HEAD:a..b` is a range of two objects.
  const isRange = path.replace(/^(\.\.\/)+/, '').includes('..');
  // What names no object is tried as a pathspec, where `:^a` is all but a, and `:a` starts at the folder.
  const mayBePathspec = /[*?[\\]/.test(path) || (commit === '' && !/^[\w.]/.test(path));
  const isFromUnclearPlace = commit === '' && !isFromHere && folder.value !== top.value;
  // git first tries the whole word as the output of `git describe`, so `HEAD:a-g1234abc` is the object with that id.
  const mayHoldId = /-g[\da-f]{4}/i.test(path);
  const isOneFile = isCommit(commit) && !isRange && !mayBePathspec && !isFromUnclearPlace && !mayHoldId;
  return isOneFile ? { kind: 'object', path: joinArgs(isFromHere ? folder : top, { value: path || '.' }) } : UNCLEAR;
}

/** With no `--`, git takes an operand for a path if there is such a file, and refuses one that is a revision too. */
function asEither(operand: Arg, place: GitPlace): Operand {
  const mayBeRevision = /[~^{]|(?<!(^|\/))\.\.|\.\.(?!\/|$)/.test(operand.value ?? '');
  const isOnDisk = !mayBeRevision && place.exists(joinArgs(place.folder, operand));
  return isOnDisk ? asPath(operand, place) : asRevision(operand, place);
}

/** Sorts the operands of a subcommand that takes revisions and then paths. The first `skip` are neither. */
export function operandsOf({ operands, dashesAt }: Parsed, place: GitPlace, skip = 0): Operand[] {
  if (skip > 0 && shiftsOthers(operands[0])) return [UNCLEAR];
  return operands.flatMap((operand, at) => {
    if (at < skip) return [];
    if (dashesAt === undefined) return asEither(operand, place);
    // A `--` before grep's pattern ends the options, and says nothing of what follows.
    if (dashesAt < skip) return operand.value === '--' ? UNCLEAR : asEither(operand, place);
    return at < dashesAt ? asRevision(operand, place) : asPath(operand, place);
  });
}

/** The operands of a subcommand that takes no path, not even after `--` or where a file has the same name. */
export function revisionsOf({ operands }: Parsed, place: GitPlace): Operand[] {
  return operands.map((operand) => asRevision(operand, place));
}
