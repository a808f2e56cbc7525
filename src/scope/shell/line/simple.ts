import type { Command, Redirection, SyntaxNode } from 'unbash';
import { type Arg, MAX_EXPORTED_LENGTH, type ShellWord } from '../arg.js';
import type { Step } from '../step.js';
import { expansionsOf, type Substitution } from '../words/expansions.js';
import { expandWord, type Surroundings } from '../words/word.js';
import { type Assigned, assignedBy, assignedEarly, assignmentsOf, isOwnVariable } from './assignments.js';
import { noteProcessSubstitution } from './background.js';
import { readSimpleCommand } from './command.js';
import { addStep, type Context, countCommand, provingAtMost, surroundingsOf } from './context.js';
import { hasInput, readRedirects } from './redirects.js';
import { type Exits, either, mayBeInherited, type Shell, union, withUncertain, withVariable } from './shells.js';

/** What some words came to, and what expanding them showed. */
interface Expanded<T> {
  result: T;
  /** The variables of the environment that they expand. */
  variables: string[];
  /** The names that their globs show. */
  names: Arg[];
}

function isQuietRedirect(redirect: Redirection): boolean {
  return redirect.type === 'Redirect' && (redirect.operator === '<' || redirect.target?.text === '/dev/null');
}

/** What a substitution prints, where it ends in a command whose output we know. */
function outputOf({ script, text }: Substitution, lastStep: Step | undefined): Arg | undefined {
  // What runs in `>(...)` prints to the same place.
  if (text.includes('>(')) return undefined;
  const [statement, second] = script?.commands ?? [];
  const node = statement?.command;
  const last = node?.type === 'Pipeline' ? node.commands.at(-1) : node;
  const mixesErrors = node?.type === 'Pipeline' && node.prefixes.length > 0;
  if (second || mixesErrors || last?.type !== 'Command' || lastStep?.kind !== 'command') return undefined;
  // With an assignment or a redirect that fails, or one that hides the output, it prints nothing instead.
  const mayBeEmpty = lastStep.prints?.isTame && last.redirects.every(isQuietRedirect);
  return (last.redirects.length === 0 && last.prefix.length === 0) || mayBeEmpty ? lastStep.prints : undefined;
}

/** After `CI=$(cat big)`, `$(dirname a/b)` may print nothing. Any name can be one that the agent exports. */
function canStartPrograms({ variables }: Shell): boolean {
  return [...variables.values()].every(({ value }) => value !== undefined && value.length <= MAX_EXPORTED_LENGTH);
}

/** Adds the steps of each substitution, and returns what they print, where that is known. */
function readSubstitutions(substitutions: Substitution[], shell: Shell, context: Context): Map<SyntaxNode, Arg> {
  const outputs = new Map<SyntaxNode, Arg>();
  for (const substitution of substitutions) {
    const stepsBefore = context.steps.length;
    context.readScript(substitution.script, shell, { ...provingAtMost('ran', context), hasInput: false });
    const output = outputOf(substitution, context.steps.at(-1));
    if (output && (output.isTame || canStartPrograms(shell))) outputs.set(substitution, output);
    if (substitution.type === 'ProcessSubstitution') noteProcessSubstitution(context.steps.slice(stepsBefore), context);
  }
  return outputs;
}

/** Adds the steps that words take while they expand, such as their substitutions. Then `expand` gives their values. */
export function readExpansions<T>(
  nodes: readonly (SyntaxNode | undefined)[],
  shell: Shell,
  context: Context,
  expand: (around: Surroundings) => T,
): Expanded<T> {
  countCommand(context.pass);
  const { variables, substitutions, steps, mayFail } = expansionsOf(nodes);
  if (mayFail) context.failures.push(shell);
  for (const step of new Set(steps)) addStep(step, context);
  const outputs = readSubstitutions(substitutions, shell, context);
  const names: Arg[] = [];
  const result = expand(surroundingsOf(shell, context.pass, outputs, names));
  const fromEnvironment = [...new Set(variables)].filter((name) => mayBeInherited(name, shell));
  return { result, names, variables: fromEnvironment };
}

function wordsOf({ name, args }: Command, around: Surroundings): ShellWord[] {
  const nodes = name ? [name, ...args] : args;
  return nodes.map((node) => (node.type === 'Word' ? expandWord(node, around) : assignedBy(node, around).word));
}

function assign(shell: Shell, assigned: Assigned[]): Shell {
  let now = shell;
  for (const { name, value, appends } of assigned) {
    const keepsInherited = appends && mayBeInherited(name, now);
    now = keepsInherited ? withUncertain(now, [name]) : withVariable(now, name, value);
  }
  return now;
}

/** Reads a command for one state of the shell: its substitutions, its redirects, and then itself. */
export function readCommand(node: Command, shell: Shell, outer: Context): Exits {
  const { pass } = outer;
  const context = { ...outer, hasInput: hasInput(node.redirects, outer.hasInput) };
  const expanded = readExpansions([node], withUncertain(shell, assignedEarly(node)), context, (around) => {
    const values = { words: wordsOf(node, around), assigned: assignmentsOf(node, around) };
    // Its words come first, so that their globs do not meet a file that its redirects make.
    readRedirects(node.redirects, shell.cwd, around, context);
    return values;
  });
  const { variables, names } = expanded;
  const { words, assigned } = expanded.result;
  const assignedNames = assigned.map(({ name }) => name);

  const isFree = (one: Assigned): boolean => one.isHarmless || (!node.name && isOwnVariable(one, pass.environment));
  const assignments = assigned.filter((one) => !isFree(one)).map(({ word }) => word);
  // Such an assignment stays, and can change how later words expand, as IFS does.
  if (!node.name && assignments.length > 0) pass.mayHaveSetVariables = true;
  // Some shells keep an assignment in front of a builtin, and each keeps it when the command expands to nothing.
  const from = withUncertain(shell, assignedNames);
  const exits = readSimpleCommand({ assignments, words, names, variables }, from, context);
  // A redirect that fails keeps even a sure `cd` from running.
  // Bare assignments beside a redirect stay uncertain for the same reason.
  if (node.redirects.length > 0) return { ...exits, failed: union(exits.failed, [from]) };
  return node.name ? exits : either([assign(shell, assigned)]);
}
