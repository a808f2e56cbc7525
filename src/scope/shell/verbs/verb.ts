import { programName } from '../../grammar/command-pattern.js';
import { parseGitLine } from '../commands/git/git.js';
import { usesFiles } from '../commands/table.js';
import { ASSIGNMENT, isOption, mayBeValue, nextOperand, type Words } from './operands.js';
import { type Interpreter, type Risk, roleOf, type Tool } from './roles.js';

/** What the first `length` words of a command say about it. */
export type Verb =
  /** They say what runs, whatever follows them. */
  | { kind: 'named'; length: number }
  /** They do not say enough, so only the command as it stands is safe to approve. */
  | { kind: 'open'; length: number; risk?: Risk }
  /** What they run is only known at run time, or could be anything. */
  | { kind: 'unknown'; length: number; risk: 'commands' }
  /** They start something that nobody should approve unread. */
  | { kind: 'unwise'; length: number; risk: Risk | 'script' };

const UNKNOWN: Verb = { kind: 'unknown', length: 0, risk: 'commands' };
const SUBCOMMAND = /^[a-z][\w:-]*$/;
/** No verb is longer, and a pattern can have thousands. */
export const MAX_WORDS = 50;
const MAX_SUBCOMMANDS = 2;
/** These look like subcommands, and are far more often folders. */
const FOLDER = /^(src|lib|app|tests?|spec|docs?|dist|pkg|packages|scripts)$/;
/** After an option that we do not know, these are taken for the subcommand, and not for its value. */
const USUAL_SUBCOMMAND = /^(test|build|check|lint|fmt|clippy|compile|package|verify|clean|run|exec|install|add)$/;
/** A variable for make, or a toolchain for cargo. */
const SETTING = /^(\w+=|\+)/;
/** What an install takes from the checkout: `.`, `./packages/a` or `.[dev]`. */
const LOCAL_PACKAGE = /^\.($|[/[])/;
const HARMLESS_FLAG = /^(-A|--(no|enable|experimental|trace|max|allow)-[\w=,.-]+)$/;
const RUNS_NO_SCRIPT = /^--(test|check|version|help)$/;
/** The agent writes such a script just before it runs it, so no reviewer has seen it. */
const TEMPORARY = /^(\/private)?\/(tmp|dev)\//;

function shifted(verb: Verb, by: number): Verb {
  return { ...verb, length: verb.length + by };
}

/** The verb of the command that starts at `start`, after any options and assignments. */
function launchedVerb(words: Words, start: number): Verb {
  let at = nextOperand(words, start);
  while (ASSIGNMENT.test(words[at] ?? '') || /^\d+[smh]?$/.test(words[at] ?? '')) at++;
  const program = words[at];
  if (program === undefined) return UNKNOWN;
  const isKnown = roleOf(programName(program)) || usesFiles(program);
  if (isKnown) return shifted(verbOf(words.slice(at)), at);
  return at > start && mayBeValue(words, at) ? launchedVerb(words, at + 1) : { kind: 'named', length: at + 1 };
}

/** The index of the script, or of the first option that could hold one. */
function scriptIndex(interpreter: Interpreter, words: Words, at: number): number {
  const option = words[at] ?? '';
  const hasValue = !!interpreter.withValue?.test(option);
  if (!hasValue && !HARMLESS_FLAG.test(option) && !interpreter.flags?.test(option)) return at;
  // As in `node --require /tmp/a.js` and `ruby -I/tmp/a`.
  const value = hasValue ? words[at + 1] : option.replace(/^[^/]*/, '');
  const loadsUnseenCode = value === undefined || TEMPORARY.test(value) || value.startsWith('data:');
  return loadsUnseenCode ? at : scriptIndex(interpreter, words, at + (hasValue ? 2 : 1));
}

function scriptVerb(interpreter: Interpreter, words: Words, start: number): Verb {
  const at = scriptIndex(interpreter, words, start);
  const word = words[at];
  if (word === undefined) return { kind: 'unwise', length: start, risk: 'script' };
  if (word === '-m' && /^py/.test(programName(words[0] ?? ''))) return launchedVerb(words, at + 1);
  const runsNoScript = RUNS_NO_SCRIPT.test(word) || !!interpreter.checks?.test(word);
  const isUnseen = (isOption(word) && !runsNoScript) || TEMPORARY.test(word);
  return isUnseen ? { kind: 'unwise', length: at + 1, risk: 'script' } : { kind: 'named', length: at + 1 };
}

function riskOf({ risks = {} }: Tool, subcommand: string): Risk | undefined {
  return (Object.keys(risks) as Risk[]).find((risk) => risks[risk]?.test(subcommand));
}

/** With no package named, an install takes what the project lists. */
function namesPackage(tool: Tool, words: Words, start: number): boolean {
  const at = nextOperand(words, start, tool.installValues ?? /^$/);
  if (at === words.length) return false;
  return !LOCAL_PACKAGE.test(words[at] ?? '') || namesPackage(tool, words, at + 1);
}

function riskyVerb(tool: Tool, words: Words, length: number, risk: Risk): Verb {
  const isSafeAsWritten = risk === 'requests' || (risk === 'packages' && !namesPackage(tool, words, length));
  return { kind: isSafeAsWritten ? 'open' : 'unwise', length, risk };
}

/** The index of the next word of a subcommand. In doubt it is the later word, which makes the narrower entry. */
function subcommandIndex(tool: Tool, words: Words, start: number, group: string): number {
  const at = nextOperand(words, start, tool.shortWithValue);
  const word = words[at] ?? '';
  const subcommand = `${group} ${word}`.trim();
  const isKnown = USUAL_SUBCOMMAND.test(word) || !!riskOf(tool, subcommand) || !!tool.launches?.test(subcommand);
  const isSkipped = SETTING.test(word) || (!isKnown && mayBeValue(words, at));
  return isSkipped ? subcommandIndex(tool, words, at + 1, group) : at;
}

/** Reads a tool's subcommand word by word: nothing, `run`, `run build`. What is read so far ends at `length`. */
function toolVerb(tool: Tool, words: Words, length: number, subcommand: string): Verb {
  const risk = riskOf(tool, subcommand);
  if (risk) return riskyVerb(tool, words, length, risk);
  if (tool.selects?.test(subcommand)) return toolVerb(tool, words, length, '');
  if (tool.launches?.test(subcommand)) return launchedVerb(words, length);
  if (tool.interprets?.test(subcommand)) return scriptVerb({ kind: 'interpreter' }, words, length);
  if (subcommand && !tool.groups?.test(subcommand)) return { kind: 'named', length };

  const at = subcommandIndex(tool, words, length, subcommand);
  const next = words[at];
  if (next === undefined) {
    const risk = subcommand ? riskOf(tool, `${subcommand} *`) : 'commands';
    return { kind: 'open', length, risk };
  }
  // As in `yarn node x.js`.
  if (!subcommand && roleOf(next)?.kind === 'interpreter') return launchedVerb(words, at);
  return toolVerb(tool, words, at + 1, `${subcommand} ${next}`.trim());
}

/** A program that we do not know is taken to have subcommands, where its first operands look like such. */
function guessedVerb(words: Words): Verb {
  const isSubcommand = (word = ''): boolean => SUBCOMMAND.test(word) && !FOLDER.test(word);
  const rest = words.slice(1, 1 + MAX_SUBCOMMANDS);
  const count = rest.every(isSubcommand) ? rest.length : rest.findIndex((word) => !isSubcommand(word));
  return { kind: 'named', length: 1 + count };
}

/** With `-c` and its kin, any subcommand can be made to run anything. */
function isReconfiguredGit([program, ...rest]: Words): boolean {
  const isGit = program === 'git' && isOption(rest[0]);
  return isGit && parseGitLine(rest.map((value) => ({ value: value ?? '' }))).isReconfigured;
}

/** How much of a command says what it does. */
export function verbOf(allWords: Words): Verb {
  const words = allWords.slice(0, MAX_WORDS);
  const start = words.findIndex((word) => !ASSIGNMENT.test(word ?? ''));
  if (start !== 0)
    return start < 0 ? { kind: 'open', length: words.length } : shifted(verbOf(words.slice(start)), start);
  const [program] = words;
  if (program === undefined || program.includes('*')) return UNKNOWN;
  if (TEMPORARY.test(program)) return { kind: 'unwise', length: 1, risk: 'script' };
  if (isReconfiguredGit(words)) return UNKNOWN;
  const role = roleOf(programName(program));
  switch (role?.kind) {
    case 'launcher':
      return launchedVerb(words, 1);
    case 'interpreter':
      return scriptVerb(role, words, 1);
    case 'tool':
      return toolVerb(role, words, 1, '');
    case 'risky':
      return { kind: role.isUnwise ? 'unwise' : 'open', length: 1, risk: role.risk };
    case 'plain':
      return { kind: 'named', length: 1 };
    default:
      return usesFiles(program) ? { kind: 'open', length: 1, risk: 'files' } : guessedVerb(words);
  }
}

export function runsInlineScript(words: Words): boolean {
  const verb = verbOf(words);
  return verb.kind === 'unwise' && verb.risk === 'script';
}
