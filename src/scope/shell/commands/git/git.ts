import { type Arg, GAP, HERE, joinArgs, mayBeOption, positional, UNKNOWN } from '../../arg.js';
import { type Behaviour, type Effect, extra, type Invocation } from '../../behaviour.js';
import { isInDoubt, type Parsed, parseArgs } from '../../options.js';
import { OverLimit } from '../../step.js';
import type { GitPlace } from './operands.js';
import { comparedOnDisk, shownBy } from './shown.js';
import { fileOptionsOf, SUBCOMMANDS } from './subcommands.js';

const MAX_OPERANDS = 2_000;
const GLOBAL_OPTIONS = '-P -Cc= --no-pager --no-optional-locks';
/** The settings that can make git neither run nor open anything. */
const HARMLESS_SETTING = /^((color|advice)\.[\w.]+|core\.quotepath|user\.(name|email))=|^core\.pager=(cat)?$/i;
/** The uses that print one name or number, none of which the agent chooses. */
const PRINTS_ONE_WORD =
  /^(rev-parse( --(short|abbrev-ref|verify))* (origin\/)?\w[\w~^]*|branch --show-current|merge-base( [\w/~^][\w/~^.-]*)+|rev-list --count \w\S*)$/;
/** To fill in `%G?` or `%(signature)`, git starts gpg, which writes to the home folder. */
const CHECKS_SIGNATURE = /%[-+ ]?G|(^|[(*:-])signature/;
/** The subcommands that surely take no option after `--`. In `git blame -- a --output=b`, git writes b. */
const STOPS_AT_DASHES = /^(diff|log|show|grep)$/;
/** The name of a branch can hold slashes. */
const ONE_WORD: Arg = { isTame: true, isRevision: true, outline: `${GAP}/${GAP}/${GAP}` };

export interface GitLine {
  /** Where it runs, after each `-C`. */
  folder: Arg;
  /** The subcommand and its arguments. */
  rest: Arg[];
  /** An option before the subcommand could change what that does. */
  isReconfigured: boolean;
}

/** Splits git's arguments at its subcommand. */
export function parseGitLine(args: Arg[]): GitLine {
  const global = parseArgs(GLOBAL_OPTIONS, args, { stopAtOperand: true });
  const hasPlainSettings = global.values('-c').every(({ value = '' }) => HARMLESS_SETTING.test(value));
  return {
    folder: global.values('-C').reduce(joinArgs, HERE),
    rest: global.operands,
    isReconfigured: isInDoubt(global) || !hasPlainSettings,
  };
}

function fileOptionEffects(subcommand: string, args: Arg[], folder: Arg): Effect[] {
  const mayBeOptions = subcommand === 'blame' ? args.filter(({ value }) => value !== '--') : args;
  const parsed = parseArgs(fileOptionsOf(subcommand), mayBeOptions, {
    doubtsValues: Object.hasOwn(SUBCOMMANDS, subcommand),
  });
  const located = (paths: Arg[]): Arg[] => paths.map((path) => (path.value === '-' ? path : joinArgs(folder, path)));
  const takesMessage = parsed.mayHideOption && /^(commit|tag|merge|notes)$/.test(subcommand);
  return [
    ...extra('read', [...located(parsed.reads), ...(takesMessage ? [UNKNOWN] : [])]),
    ...extra('edit', located(parsed.writes)),
  ];
}

function printedBy(rest: Arg[], top: Arg | undefined): Arg | undefined {
  const text = rest.map(({ value }) => value ?? '?').join(' ');
  if (text === 'rev-parse --show-toplevel') return top;
  return PRINTS_ONE_WORD.test(text) ? ONE_WORD : undefined;
}

function isPlainUse(subcommand: string, parsed: Parsed): boolean {
  const formats = parsed.values('--format', '--pretty', '--sort');
  const mayStartGpg = formats.some(({ value }) => value === undefined || CHECKS_SIGNATURE.test(value));
  const mayHaveLateOption = !STOPS_AT_DASHES.test(subcommand) && parsed.operands.some(mayBeOption);
  return !isInDoubt(parsed) && parsed.writes.length === 0 && !mayStartGpg && !mayHaveLateOption;
}

export function git({ args, exists, repositoryAt }: Invocation): Behaviour {
  const { folder, rest, isReconfigured } = parseGitLine(args);
  const [first, ...own] = rest;
  const subcommand = positional(first) ?? '';
  const repository = repositoryAt(folder);
  const place: GitPlace = { folder: repository.folder, top: repository.top, exists };
  const effects = [
    ...repository.obeyed.map((path): Effect => ({ kind: 'obey', path })),
    ...fileOptionEffects(subcommand, own, folder),
  ];
  const known = Object.hasOwn(SUBCOMMANDS, subcommand) ? SUBCOMMANDS[subcommand] : undefined;
  // git's revision options do not cluster, and it opens an `--output` before it complains of that.
  const parsed = parseArgs(known?.options ?? '', own, { doubtsValues: true, stopAtOperand: known?.stopAtOperand });
  const shows = known?.shows(parsed);
  if (!shows) return { needsShellExec: true, effects };
  if (parsed.operands.length > MAX_OPERANDS) throw new OverLimit(`git is given over ${MAX_OPERANDS} paths`);
  if (subcommand === 'diff') effects.push(...comparedOnDisk(parsed, place, repository.exists));
  const isSureToWork = repository.exists && !repository.isForeign && rest.length === args.length && exists(HERE);
  return {
    needsShellExec: isReconfigured || !isPlainUse(subcommand, parsed),
    effects: [...effects, ...shownBy(subcommand, shows, parsed, place)],
    prints: isReconfigured ? undefined : printedBy(rest, isSureToWork ? repository.top : undefined),
  };
}
