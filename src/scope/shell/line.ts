import { type Command, type ParsedScript, parse, type Redirection, type Statement, type SyntaxNode } from 'unbash';
import type { Paths } from '../disk/paths.js';
import { commandStep, MAX_DEPTH, type Position, redirectSteps } from './command.js';
import { createDisk, type Disk } from './disk.js';
import { expansionsOf } from './expansions.js';
import { after, either, type Folders, type Outcome, union } from './folders.js';
import { HARMLESS_ASSIGNMENT } from './pattern.js';
import { OverLimit, type Step } from './step.js';
import { expandWord, type ShellWord, type Surroundings } from './words.js';

const MAX_LINE_LENGTH = 262_144;
const MAX_COMMANDS = 5_000;
const UNPARSED: Step = { kind: 'opaque', note: 'the line cannot be parsed as bash' };
/** Programs read few lower-case variables, so a loop may use any other such name. */
const LOOP_VARIABLE = /^(?!npm_|.*_proxy$)[a-z_][a-z\d_]*$/;

interface Reading {
  disk: Disk;
  temp: string | undefined;
  commands: number;
}

interface Context {
  reading: Reading;
  steps: Step[];
  depth: number;
  piped: boolean;
}

function readText(line: string, cwd: string | undefined, context: Context): Step[] {
  const steps: Step[] = [];
  readScript(parse(line), [cwd], { ...context, steps });
  return steps;
}

/** bash runs the lines before a syntax error, so what did parse counts too. */
function readScript(script: ParsedScript | undefined, folders: Folders, context: Context): void {
  if (script?.errors?.some(({ message }) => /nest/i.test(message))) throw new OverLimit('the line nests too deeply');
  if (!script || script.errors?.length) context.steps.push(UNPARSED);
  readList(script?.commands ?? [], folders, context);
}

function readList(statements: readonly Statement[], folders: Folders, context: Context): Outcome {
  let outcome = either(folders);
  for (const { command, background } of statements) {
    // What follows an `exit` is still held to the scope.
    const reached = after(outcome);
    const from = reached.length > 0 ? reached : folders;
    const result = read(command, from, context);
    outcome = background ? either(from) : result;
  }
  return outcome;
}

/** Reads the substitutions inside words, and returns the variables that the words expand. */
function readExpansions(nodes: readonly (SyntaxNode | undefined)[], folders: Folders, context: Context): string[] {
  const { variables, scripts, steps } = expansionsOf(nodes);
  for (const step of new Set(steps)) context.steps.push(step);
  for (const script of scripts) readScript(script, folders, { ...context, piped: false });
  return [...new Set(variables)];
}

function readWords(nodes: readonly (SyntaxNode | undefined)[], folders: Folders, context: Context): void {
  for (const name of readExpansions(nodes, folders, context)) context.steps.push({ kind: 'variable', name });
}

function readRedirects(
  redirects: readonly Redirection[],
  cwd: string | undefined,
  context: Context,
): [Position, Surroundings] {
  const { reading, depth } = context;
  const piped = context.piped || redirects.some(({ operator, descriptor }) => operator.startsWith('<') && !descriptor);
  const at: Position = {
    disk: reading.disk,
    cwd,
    piped,
    depth,
    readNested: (line, from, deeper) => readText(line, from, { ...context, piped, depth: deeper }),
  };
  const around = reading.disk.around(cwd, reading.temp);
  for (const redirect of redirects) context.steps.push(...redirectSteps(redirect, around, at));
  return [at, around];
}

function readCommand(command: Command, folders: Folders, context: Context): Outcome {
  const variables = readExpansions([command], folders, context);
  const outcomes = (folders.length > 0 ? folders : [undefined]).map((cwd) => {
    if (++context.reading.commands > MAX_COMMANDS) throw new OverLimit(`the line has over ${MAX_COMMANDS} commands`);
    const [at, around] = readRedirects(command.redirects, cwd, context);
    const wordOf = (node: Command['args'][number]): ShellWord => {
      if (node.type === 'Word') return expandWord(node, around);
      const isText = node.value.type === 'Word' && !node.index && !/[$`]/.test(node.text);
      const spelled =
        node.value.type === 'Word' && !node.index
          ? `${node.name}${node.append ? '+' : ''}=${node.value.value}`
          : node.text;
      return { spelled, args: [isText ? { value: spelled } : { prefix: node.name }] };
    };
    const assignments = command.prefix.flatMap((node) =>
      node.type === 'Assignment' && !(HARMLESS_ASSIGNMENT.test(node.text) && node.value.type === 'Word')
        ? wordOf(node)
        : [],
    );
    const words = [...(command.name ? [command.name] : []), ...command.args].map(wordOf);
    const [step, outcome] = commandStep(assignments, words, at);
    context.steps.push({ ...step, variables });
    // A redirect that fails keeps even a sure `cd` from running.
    return command.redirects.length > 0 ? { ...outcome, failed: union(outcome.failed, [cwd]) } : outcome;
  });
  return { ok: union(...outcomes.map(({ ok }) => ok)), failed: union(...outcomes.map(({ failed }) => failed)) };
}

/** A loop whose body moves the shell can start its next round anywhere. */
function readLoop(parts: SyntaxNode[], folders: Folders, context: Context): Outcome {
  const round = (from: Folders): Folders =>
    parts.reduce((now, part) => union(now, after(read(part, now, context))), from);
  const once = round(folders);
  return either(once.every((folder) => folders.includes(folder)) ? folders : round(union(once, [undefined])));
}

function read(node: SyntaxNode, folders: Folders, outer: Context): Outcome {
  if (outer.depth > MAX_DEPTH) throw new OverLimit(`the line nests more than ${MAX_DEPTH} deep`);
  const context = { ...outer, depth: outer.depth + 1 };
  const construct = (note: string): number => context.steps.push({ kind: 'construct', note });
  switch (node.type) {
    case 'Command':
      return readCommand(node, folders, context);
    case 'CompoundList':
      return readList(node.commands, folders, outer);
    case 'BraceGroup':
      return read(node.body, folders, context);
    case 'Subshell':
      read(node.body, folders, context);
      return either(folders);
    case 'Pipeline': {
      const [only, second] = node.commands.map((part, at) =>
        read(part, folders, { ...context, piped: context.piped || at > 0 }),
      );
      return either(only && !second ? after(only) : folders);
    }
    case 'AndOr':
      return node.commands.reduce<Outcome>(
        (before, part, at) => {
          const isOr = node.operators[at - 1] === '||';
          const from = isOr ? before.failed : before.ok;
          // A branch that cannot be reached is still held to the scope.
          const next = read(part, from.length > 0 ? from : union(folders, after(before)), context);
          if (from.length === 0) return before;
          return isOr
            ? { ...next, ok: union(before.ok, next.ok) }
            : { ...next, failed: union(before.failed, next.failed) };
        },
        { ok: folders, failed: [] },
      );
    case 'Redirected': {
      readWords(node.redirects, folders, context);
      const piped = folders.map((cwd) => readRedirects(node.redirects, cwd, context)[0].piped).every(Boolean);
      return either(union(folders, after(read(node.command, folders, { ...context, piped }))));
    }
    case 'If': {
      const branches = [node, ...node.elif].flatMap((branch) => [branch.clause, branch.then]);
      const parts = node.else ? [...branches, node.else] : branches;
      return either(parts.reduce((now, part) => union(now, after(read(part, now, context))), folders));
    }
    case 'Case':
      readWords([node.word, ...node.items.flatMap((item) => item.pattern)], folders, context);
      return either(node.items.reduce((now, item) => union(now, after(read(item.body, now, context))), folders));
    case 'While':
      return readLoop([node.clause, node.body], folders, context);
    case 'For':
    case 'Select':
      if (!LOOP_VARIABLE.test(node.name.text)) construct('it assigns a variable');
      readWords(node.wordlist ?? [], folders, context);
      return readLoop([node.body], folders, context);
    case 'ArithmeticFor':
      construct('it assigns a variable');
      readWords([node.initialize, node.test, node.update], folders, context);
      return readLoop([node.body], folders, context);
    case 'TestCommand':
    case 'ArithmeticCommand':
      readWords([node], folders, context);
      return either(folders);
    case 'Function':
    case 'Coproc':
      construct(node.type === 'Function' ? 'it defines a function' : 'it starts a coprocess');
      return readLoop([node.body], folders, context);
    default:
      context.steps.push(UNPARSED);
      return either(folders);
  }
}

/** Everything that a line of bash does, as far as its text and the disk show. Throws OverLimit. */
export function readLine(line: string, cwd: string, paths: Paths, temp: string | undefined): Step[] {
  if (line.length > MAX_LINE_LENGTH) throw new OverLimit(`the line is over ${MAX_LINE_LENGTH} characters long`);
  if (line.includes('\0')) throw new OverLimit('the line holds a NUL character');
  const disk = createDisk(paths);
  const ownTemp = /(?<!\$|\$\{)TMPDIR/.test(line) ? undefined : temp;
  const pass = (): Step[] =>
    readText(line, cwd, { reading: { disk, temp: ownTemp, commands: 0 }, steps: [], depth: 0, piped: false });
  const steps = pass();
  // In a loop or a pipe, a glob or a path can meet a file that a later command makes.
  return (disk.changes() || disk.removes()) && steps.length > 1 ? pass() : steps;
}
