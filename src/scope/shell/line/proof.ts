/**
 * What a line's exit status proves of each command in it, for require-categories. Each function here takes the context of
 * a list, a pipeline or a chain, and gives that of one part. For `npm test`:
 *
 *     npm test             status      the line's status is its own
 *     npm test && echo ok  succeeded   if the line succeeded, so did it
 *     npm test; echo ok    ran
 *     true || npm test     nothing
 */
import type { AndOr, Command, Pipeline, Statement, SyntaxNode } from 'unbash';
import type { Arg } from '../arg.js';
import type { Behaviour } from '../behaviour.js';
import type { CommandStep, Proof } from '../step.js';
import { type Context, LAX, provingAtMost, type Strictness } from './context.js';

/** These can turn an option off unseen. */
const MAY_LOOSEN = /^(eval|source|\.|shopt|trap)$/;

/** After any other word, `set` takes the rest for positional parameters. */
const PLAIN_OPTIONS = /^(-[eux]+ |-[eux]*o (pipefail|errexit|nounset) )+$/;
/** What a line runs to report a failure. Any other command could end the shell, or set a trap that changes its status. */
const REPORTS = /^(echo|printf|cat|head|tail|grep|ls|git)$/;
/** The files that only set up an environment. Any other that the shell reads in may end it. */
const SETS_UP = /(^|\/)(activate|env|(nvm|conda)\.sh|\.(env[\w.]*|bashrc|profile))$/;

function wordsOf({ name, args }: Command): string[] {
  return [name, ...args].map((word) => (word?.type === 'Word' ? word.value : ''));
}

/** The options that a plain `set`, or the arguments of a `bash`, turn on. */
function strictnessIn(words: string[], before: Strictness): Strictness {
  const text = ` ${words.join(' ')} `;
  return {
    errexit: before.errexit || / -[a-z]*e[a-z]* | -[a-z]*o errexit /.test(text),
    pipefail: before.pipefail || / -[a-z]*o pipefail /.test(text),
  };
}

/** The context of what follows `node` in the same shell, once `node` has surely started. */
export function contextAfter(node: SyntaxNode, context: Context): Context {
  const first = node.type === 'AndOr' ? node.commands[0] : node;
  // A redirect that fails would keep `set` from running.
  if (first?.type !== 'Command' || first.redirects.length > 0) return context;
  const [program, ...words] = wordsOf(first);
  const isPlainSet = program === 'set' && PLAIN_OPTIONS.test(`${words.join(' ')} `);
  return isPlainSet ? { ...context, strictness: strictnessIn(words, context.strictness) } : context;
}

function isOn(option: keyof Strictness, { strictness, pass }: Context): boolean {
  return strictness[option] && !pass.mayBeLax;
}

/** bash ignores `set -e` all through a part whose status is tested, as in `a` of `a && b`. */
function tested(context: Context): Context {
  return { ...context, ignoresErrexit: true };
}

/** What a node does after a failure: it leaves the shell with an error, it fails too, or it may well succeed. */
type Reaction = 'exits' | 'fails' | 'may-succeed';

/** A group reacts as its last command does, if all that comes before only reports. */
function reactionOfGroup(statements: readonly Statement[], hasFailure: boolean): Reaction {
  const last = statements.at(-1);
  const isPlain = ({ command }: Statement): boolean =>
    command.type === 'Command' && REPORTS.test(wordsOf(command)[0] ?? '');
  if (!last || last.background || !statements.slice(0, -1).every(isPlain)) return 'may-succeed';
  return reactionOf(last.command, hasFailure && statements.length === 1);
}

/** `hasFailure` says that `$?` is still that of the failure. */
function reactionOf(node: SyntaxNode, hasFailure = true): Reaction {
  if (node.type === 'BraceGroup') return reactionOfGroup(node.body.commands, hasFailure);
  // An `exit` in a subshell leaves only that.
  if (node.type === 'Subshell')
    return reactionOfGroup(node.body.commands, hasFailure) === 'may-succeed' ? 'may-succeed' : 'fails';
  // A substitution in an assignment sets `$?` anew.
  if (node.type !== 'Command' || node.redirects.length + node.prefix.length > 0) return 'may-succeed';
  const line = [node.name, ...node.args].map((word) => word?.text).join(' ');
  if (line === 'false') return 'fails';
  return isFailingExit(line) || (hasFailure && /^exit( \$\?)?$/.test(line)) ? 'exits' : 'may-succeed';
}

function isFailingExit(line: string): boolean {
  const status = Number(/^exit (\d{1,3})$/.exec(line)?.[1] ?? 0);
  return status % 256 !== 0;
}

/**
 * Whether every failure of this node sets off `set -e`. A brace group's does not, if it ends in a failed `a && b`.
 * against-bash/proofs.test.ts holds this, and the rest of this file, to what bash does.
 */
function setsOffErrexit(node: SyntaxNode): boolean {
  if (node.type !== 'Pipeline') return node.type === 'Command' || node.type === 'Subshell';
  // `time` alone makes a pipeline of one command.
  return !isNegation(node) && (node.commands.length > 1 || node.commands.every(setsOffErrexit));
}

/** Whether the shell leaves with an error when this statement fails. */
function endsShellOnFailure({ command }: Statement, context: Context): boolean {
  if (command.type === 'AndOr') {
    const last = command.commands.at(-1);
    return command.operators.at(-1) === '||' && !!last && reactionOf(last) === 'exits';
  }
  return setsOffErrexit(command) && isOn('errexit', context) && !context.ignoresErrexit;
}

export function contextInList(statement: Statement, isLast: boolean, context: Context): Context {
  if (statement.background) return provingAtMost('nothing', context);
  if (isLast) return context;
  return provingAtMost(endsShellOnFailure(statement, context) ? 'succeeded' : 'ran', context);
}

function isNegation({ prefixes }: Pipeline): boolean {
  return prefixes.some(({ type }) => type === 'Negation');
}

export function contextInPipeline(pipeline: Pipeline, at: number, context: Context): Context {
  if (isNegation(pipeline)) return provingAtMost('ran', context);
  if (pipeline.commands.length === 1) return context;
  if (isOn('pipefail', context)) return provingAtMost('succeeded', context);
  if (at < pipeline.commands.length - 1) return provingAtMost('ran', context);
  // The last part gives the status. But if pipefail may be on after all, a failure may be that of any part.
  return context.pass.mayBeLax ? provingAtMost('succeeded', context) : context;
}

/** The place of the last part that can turn a failure into a success, as `b` in `a || b`, or -1. `|| exit 1` cannot. */
function lastRescuerIn({ operators, commands }: AndOr): number {
  return commands.findLastIndex((command, at) => operators[at - 1] === '||' && reactionOf(command) === 'may-succeed');
}

/** `outer` is what the line proves of the whole chain. */
function proofInChain(chain: AndOr, at: number, outer: Proof): Proof {
  const { operators } = chain;
  const chainMustSucceed = outer === 'succeeded' || outer === 'status';
  const runsOnlyOnFailure = operators[at - 1] === '||';
  const mustSucceed = chainMustSucceed && !runsOnlyOnFailure && at > lastRescuerIn(chain);
  // Only the first part runs whatever the others do.
  if (!mustSucceed) return at === 0 ? 'ran' : 'nothing';
  const laterPartCanFail = operators.slice(at).includes('&&');
  return laterPartCanFail ? 'succeeded' : 'status';
}

export function contextInChain(chain: AndOr, at: number, context: Context): Context {
  const [first] = chain.commands;
  const reached = first && at > 0 ? contextAfter(first, context) : context;
  const node = chain.commands[at];
  const exitFails = chain.operators[at - 1] === '||' && !!node && reactionOf(node) === 'exits';
  const own = { ...provingAtMost(proofInChain(chain, at, context.proof), reached), exitFails };
  return at < chain.commands.length - 1 ? tested(own) : own;
}

/** The context of what a command runs in turn. Its proofs start afresh, from the status of that command. */
export function contextWithin({ args }: CommandStep, { passesStatus }: Behaviour, outer: Context): Context {
  const [program = '', ...words] = args.map(({ value = '' }) => value);
  const scriptAt = words.findIndex((word) => !/^(-\w+|pipefail)$/.test(word));
  const strictness = /^(ba)?sh$/.test(program) ? strictnessIn(words.slice(0, scriptAt), LAX) : LAX;
  return { ...outer, proof: passesStatus ? 'status' : 'nothing', strictness, ignoresErrexit: false, exitFails: false };
}

/** Whether the shell itself runs text that we have not read, and which may hold an `exit 0`. */
function runsUnseenText([program, ...operands]: Arg[]): boolean {
  if (/^(source|\.)$/.test(program?.value ?? '')) return !SETS_UP.test(operands[0]?.value ?? '');
  return /^(eval|trap)$/.test(program?.value ?? '') && operands.some(({ value }) => value === undefined);
}

/** Notes what a command takes away from the proof of all that comes after it. */
export function noteWeakening({ args }: CommandStep, { pass, exitFails }: Context): void {
  // A word that is only known at run time could turn an option off, so it counts as one that starts with a plus.
  const words = args.map(({ value = '+' }) => value);
  const [program = ''] = words;
  const mayExitWell = program === 'exit' && !exitFails && !isFailingExit(words.join(' '));
  const stopsRunning = program === 'set' && words.some((word) => /^(-[a-z]*n[a-z]*|noexec)$/.test(word));
  if (program === 'exec' || mayExitWell || stopsRunning || runsUnseenText(args)) pass.mayHaveEnded = true;
  if (MAY_LOOSEN.test(program) || (program === 'set' && words.some((word) => word.startsWith('+'))))
    pass.mayBeLax = true;
}
