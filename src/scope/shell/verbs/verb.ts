import { programName } from '../../grammar/command-pattern.js';
import { parseGitLine } from '../commands/git/git.js';
import { usesFiles } from '../commands/table.js';
import { type Risk, roleOf, type Tool } from './roles.js';

/** A command's words. Undefined is one that is not plain text. */
export type Words = (string | undefined)[];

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
const ASSIGNMENT = /^\w+\+?=/;
const SUBCOMMAND = /^[a-z][\w:-]*$/;
const MAX_SUBCOMMANDS = 2;
/** These look like subcommands, and are far more often folders. */
const FOLDER = /^(src|lib|app|tests?|spec|docs?|dist|pkg|packages|scripts)$/;
const OPTION_WITH_VALUE = /^(-[CcFRnpu]|--(prefix|filter|repo|workspace|with|cwd|dir|package|project|python))$/;
const HARMLESS_FLAG = /^(-[uxIB]|--(no|enable|experimental|trace|max)-[\w=-]+|--import=tsx)$/;
const RUNS_NO_SCRIPT = /^--(test|check|version|help)$/;
/** The agent writes such a script just before it runs it, so no reviewer has seen it. */
const TEMPORARY = /^(\/private)?\/(tmp|dev)\//;

function isOption(word: string | undefined): boolean {
  return !!word?.startsWith('-');
}

function shifted(verb: Verb, by: number): Verb {
  return { ...verb, length: verb.length + by };
}

/** The index of the first word from `start` on that is neither an option nor the value of one. */
function nextOperand(words: Words, start: number): number {
  let at = start;
  while (isOption(words[at])) at += OPTION_WITH_VALUE.test(words[at] ?? '') ? 2 : 1;
  return Math.min(at, words.length);
}

/** The verb of the command that starts at `start`, after any options and assignments. */
function launchedVerb(words: Words, start: number): Verb {
  let at = nextOperand(words, start);
  while (ASSIGNMENT.test(words[at] ?? '') || /^\d+[smh]?$/.test(words[at] ?? '')) at++;
  const program = words[at];
  if (program === undefined) return UNKNOWN;
  const isKnown = roleOf(programName(program)) || usesFiles(program);
  return isKnown ? shifted(verbOf(words.slice(at)), at) : { kind: 'named', length: at + 1 };
}

function scriptVerb(words: Words, start: number): Verb {
  const isShell = /sh$/.test(words[0] ?? '');
  const at = words.findIndex(
    (word = '', index) => index >= start && !HARMLESS_FLAG.test(word) && !(isShell && /^-[enux]+$/.test(word)),
  );
  const word = words[at];
  if (word === undefined) return { kind: 'unwise', length: start, risk: 'script' };
  if (word === '-m' && /^py/.test(programName(words[0] ?? ''))) return launchedVerb(words, at + 1);
  const isUnseen = (isOption(word) && !RUNS_NO_SCRIPT.test(word)) || TEMPORARY.test(word);
  return isUnseen ? { kind: 'unwise', length: at + 1, risk: 'script' } : { kind: 'named', length: at + 1 };
}

function riskOf({ risks = {} }: Tool, subcommand: string): Risk | undefined {
  return (Object.keys(risks) as Risk[]).find((risk) => risks[risk]?.test(subcommand));
}

function riskyVerb(words: Words, length: number, risk: Risk): Verb {
  // With no package named, an install takes what the project lists.
  const namesPackage = words
    .slice(length)
    .some((word, at) => !isOption(word) && !/^-(r|e)$/.test(words[length + at - 1] ?? ''));
  const isSafeAsWritten = risk === 'requests' || (risk === 'packages' && !namesPackage);
  return { kind: isSafeAsWritten ? 'open' : 'unwise', length, risk };
}

/** Reads a tool's subcommand word by word: nothing, `run`, `run build`. What is read so far ends at `length`. */
function toolVerb(tool: Tool, words: Words, length: number, subcommand: string): Verb {
  const risk = riskOf(tool, subcommand);
  if (risk) return riskyVerb(words, length, risk);
  if (tool.launches?.test(subcommand)) return launchedVerb(words, length);
  if (tool.interprets?.test(subcommand)) return scriptVerb(words, length);
  const isGroup = !subcommand.includes(' ') && !!tool.groups?.test(subcommand);
  if (subcommand && !isGroup) return { kind: 'named', length };

  const at = nextOperand(words, length);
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
export function verbOf(words: Words): Verb {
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
      return scriptVerb(words, 1);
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
