import type { AndOr, Case, For, If, Pipeline, Redirected, Select, Statement, SyntaxNode, Word } from 'unbash';
import type { Arg } from '../arg.js';
import { applyEffect } from '../effects/apply.js';
import { construct, opaque } from '../step.js';
import { ASSIGNMENT } from '../words/expansions.js';
import { expandWord, type Surroundings } from '../words/word.js';
import { noteBackgroundJob } from './background.js';
import { addStep, type Context, deeper, MAX_COMMANDS, provingAtMost, siteOf } from './context.js';
import { contextAfter, contextInChain, contextInList, contextInPipeline } from './proof.js';
import { readRedirects } from './redirects.js';
import {
  after,
  allRounds,
  type Exits,
  either,
  joinExits,
  merge,
  type Rounds,
  type Shell,
  union,
  withUncertain,
  withVariable,
} from './shells.js';
import { readCommand, readExpansions } from './simple.js';
import { isOwnName } from './variables.js';

export const UNPARSED = opaque('the line cannot be parsed as bash');
/** A longer `for` list is read once, with its variable unknown. */
const MAX_ROUNDS = 200;

/** The states that the shell may be in after some statements of a list. */
interface ListExits {
  exits: Exits;
  /** At each expansion that can fail. From there bash may go straight to any later statement, or leave the list. */
  failures: Shell[];
}

function readStatement({ command, background }: Statement, from: Shell[], context: Context): ListExits {
  const failures: Shell[] = [];
  const stepsBefore = context.steps.length;
  const exits = readNode(command, from, { ...context, failures });
  if (background) noteBackgroundJob(context.steps.slice(stepsBefore), context);
  // A job in the background runs in a shell of its own.
  return { exits: background ? either(from) : exits, failures };
}

export function readList(statements: readonly Statement[], shells: Shell[], outer: Context): Exits {
  let soFar: ListExits = { exits: either(shells), failures: [] };
  let context = outer;
  for (const [at, statement] of statements.entries()) {
    const failures = union(soFar.failures);
    const reached = union(after(soFar.exits), failures);
    // What follows an `exit` is still held to the scope.
    const from = reached.length > 0 ? reached : shells;
    const own = readStatement(statement, from, contextInList(statement, at === statements.length - 1, context));
    soFar = { exits: own.exits, failures: [...failures, ...own.failures] };
    if (!statement.background) context = contextAfter(statement.command, context);
  }
  outer.failures.push(...soFar.failures);
  return soFar.exits;
}

/** Reads words that belong to no command, such as those of a `for` list. Give `expand` where their values matter. */
function readWords<T>(
  nodes: readonly (SyntaxNode | undefined)[],
  shell: Shell,
  context: Context,
  expand?: (around: Surroundings) => T,
): T | undefined {
  const { result, variables, names } = readExpansions(nodes, shell, context, (around) => expand?.(around));
  const site = siteOf(shell.cwd, context);
  for (const name of variables) addStep({ kind: 'variable', name }, context);
  for (const touch of names.flatMap((path) => applyEffect({ kind: 'name', path }, site))) {
    addStep({ kind: 'touch', touch, proof: 'nothing' }, context);
  }
  return result;
}

function readPipeline(pipeline: Pipeline, shells: Shell[], outer: Context): Exits {
  const context = { ...outer, isInPipeline: outer.isInPipeline || pipeline.commands.length > 1 };
  const [first, second] = pipeline.commands.map((node, at) =>
    readNode(node, shells, contextInPipeline(pipeline, at, context), at > 0),
  );
  // Each command of a longer pipeline runs in a shell of its own.
  return either(first && !second ? after(first) : shells);
}

function readAndOr(chain: AndOr, shells: Shell[], context: Context): Exits {
  let exits: Exits = { ok: shells, failed: [] };
  for (const [at, node] of chain.commands.entries()) {
    const isOr = chain.operators[at - 1] === '||';
    const from = isOr ? exits.failed : exits.ok;
    // A branch that cannot be reached is still held to the scope.
    const next = readNode(
      node,
      from.length > 0 ? from : union(shells, after(exits)),
      contextInChain(chain, at, context),
    );
    const skipped = isOr ? { ok: exits.ok, failed: [] } : { ok: [], failed: exits.failed };
    // Such a branch adds its steps, but no way to leave the chain.
    if (from.length > 0) exits = joinExits([skipped, next]);
  }
  return exits;
}

/** Reads parts of which any may run, in their order. */
function readBranches(parts: readonly SyntaxNode[], shells: Shell[], context: Context): Shell[] {
  const branch = provingAtMost('nothing', context);
  return parts.reduce((now, part) => union(now, after(readNode(part, now, branch))), shells);
}

function readIf(node: If, shells: Shell[], context: Context): Shell[] {
  const tested = union(shells, after(readNode(node.clause, shells, provingAtMost('ran', context))));
  const others = node.elif.flatMap(({ clause, then }) => [clause, then]);
  return readBranches([node.then, ...others, node.else ?? []].flat(), tested, context);
}

function readCase({ word, items }: Case, shells: Shell[], context: Context): Shell[] {
  for (const shell of shells) readWords([word], shell, context);
  const branch = provingAtMost('nothing', context);
  let reached = shells;
  for (const { pattern, body } of items) {
    // After `;;&`, a pattern is expanded in the state that an earlier body left.
    for (const shell of reached) readWords(pattern, shell, branch);
    reached = readBranches([body], reached, context);
  }
  return reached;
}

function readRound(parts: readonly SyntaxNode[], from: Shell[], context: Context): Rounds {
  const jumps: Shell[] = [];
  const ends = readBranches(parts, from, { ...context, loop: { jumps } });
  return { ends, jumps };
}

function readLoop(readOneRound: (from: Shell[]) => Rounds, shells: Shell[], context: Context): Shell[] {
  const { ends, jumps } = allRounds(readOneRound, shells);
  // `break 2` leaves the loop around this one too.
  context.loop?.jumps.push(...jumps);
  return ends;
}

/** The values that a loop's variable takes. Undefined stands for any value. */
function valuesOf(words: readonly Word[] | undefined, shell: Shell, context: Context): (string | undefined)[] {
  const expand = (around: Surroundings): Arg[] => (words ?? []).flatMap((word) => expandWord(word, around).args);
  const args = readWords(words ?? [], shell, context, expand) ?? [];
  const isKnown = args.length > 0 && args.length <= MAX_ROUNDS && !args.some(({ isPipe }) => isPipe);
  return isKnown ? [...new Set(args.map(({ value }) => value))] : [undefined];
}

/** Reads the body of a `for` with one value of its variable. Any value may be the last, so afterwards that is unknown. */
function readForBody(node: For | Select, value: string | undefined, from: Shell[], context: Context): Shell[] {
  const name = node.name.text;
  const entered = from.map((shell) => withVariable(shell, name, value));
  const { ends, jumps } = readRound([node.body], entered, context);
  return union([...ends, ...jumps].map((shell) => withUncertain(shell, [name])));
}

function readFor(node: For | Select, shell: Shell, context: Context): Shell[] {
  const { pass } = context;
  const name = node.name.text;
  if (node.type === 'Select' || !isOwnName(name, pass.environment)) addStep(ASSIGNMENT, context);
  const values = valuesOf(node.wordlist, shell, context);

  function readEachValue(from: Shell[]): Rounds {
    const reached: Shell[] = [];
    for (const value of values) {
      // Before the line's limit comes near, one unknown value stands for all that are left.
      const isNearLimit = pass.commands >= MAX_COMMANDS / 2;
      reached.push(...readForBody(node, isNearLimit ? undefined : value, from, context));
      if (isNearLimit) break;
    }
    // readForBody does not tell a jump from an end, so each state counts as both.
    return { ends: union(reached), jumps: reached };
  }

  return readLoop(readEachValue, [withUncertain(shell, [name])], context);
}

function readRedirected({ command, redirects }: Redirected, shells: Shell[], context: Context): Shell[] {
  for (const shell of shells) {
    readWords(redirects, shell, context, (around) => readRedirects(redirects, shell.cwd, around, context));
  }
  // If a redirect fails, the command does not run.
  return union(shells, after(readNode(command, shells, context)));
}

/** Reads a node after which the shell's state does not depend on whether it succeeded. */
function readBlock(node: SyntaxNode, shells: Shell[], context: Context): Shell[] {
  const repeat = (...parts: SyntaxNode[]): Shell[] =>
    readLoop((from) => readRound(parts, from, context), shells, context);
  switch (node.type) {
    case 'Subshell':
      readNode(node.body, shells, context);
      return shells;
    case 'Redirected':
      return readRedirected(node, shells, context);
    case 'If':
      return readIf(node, shells, context);
    case 'Case':
      return readCase(node, shells, context);
    case 'While':
      return repeat(node.clause, node.body);
    case 'For':
    case 'Select':
      return union(...shells.map((shell) => readFor(node, shell, context)));
    case 'ArithmeticFor':
      addStep(ASSIGNMENT, context);
      readWords([node.initialize, node.test, node.update], merge(shells), context);
      return repeat(node.body);
    case 'TestCommand':
    case 'ArithmeticCommand':
      for (const shell of shells) readWords([node], shell, context);
      return shells;
    case 'Function':
    case 'Coproc':
      // A function can take the name of any program, so no later command is proved. Its body may run any number of times.
      context.pass.mayHaveEnded = true;
      addStep(construct(node.type === 'Function' ? 'it defines a function' : 'it starts a coprocess'), context);
      return repeat(node.body);
    default:
      addStep(UNPARSED, context);
      return shells;
  }
}

/**
 * Adds the steps of a node, for each state that the shell may be in, and returns how it leaves the shell. Each reader takes
 * its parts in the order in which bash runs them, or in a context that `siteOf` calls unordered. `passes.ts` relies on that.
 */
function readNode(node: SyntaxNode, shells: Shell[], outer: Context, isPiped = false): Exits {
  if (node.type === 'CompoundList') return readList(node.commands, shells, outer);
  const context = { ...deeper(outer), hasInput: false };
  switch (node.type) {
    case 'Command':
      return joinExits(shells.map((shell) => readCommand(node, shell, { ...context, hasInput: isPiped })));
    case 'BraceGroup':
      return readNode(node.body, shells, context);
    case 'Pipeline':
      return readPipeline(node, shells, context);
    case 'AndOr':
      return readAndOr(node, shells, context);
    default:
      return either(readBlock(node, shells, context));
  }
}
