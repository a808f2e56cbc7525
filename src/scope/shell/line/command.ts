import { childOf } from '../../../base/files.js';
import { findRepository, isForeignRepository } from '../../disk/repository.js';
import { type Arg, positional, type ShellWord, UNKNOWN } from '../arg.js';
import type { Behaviour, Invocation, RepositoryView, Touch } from '../behaviour.js';
import { behaviourOf } from '../commands/table.js';
import { applyEffect } from '../effects/apply.js';
import { type CommandStep, opaque } from '../step.js';
import { changeFolder } from './cd.js';
import { addStep, type Context, deeper, type Pass, siteOf, valueIn } from './context.js';
import { contextWithin, noteWeakening } from './proof.js';
import { type Exits, either, inUnknownFolder, type Shell, withUncertain } from './shells.js';
import { isOwnName } from './variables.js';

/** A simple command, with its words expanded. */
export interface SimpleCommand {
  /** The assignments in front of it that matter. */
  assignments: ShellWord[];
  words: ShellWord[];
  /** The names that its globs show. */
  names: Arg[];
  variables: string[];
}

function mayBeInTemp(path: string | undefined, { disk, environment }: Pass): boolean {
  const { real, beneath } = disk.paths;
  const temp = environment.certain.TMPDIR;
  const folder = path && real(path);
  return !folder || (!!temp && beneath(real(temp) ?? temp, folder) !== undefined);
}

function findAbove(names: string[], { cwd }: Shell, { disk }: Pass): Arg[] {
  const { wayTo, beneath, checkout } = disk.paths;
  const here = disk.locate(cwd, '.');
  if (here === undefined) return [UNKNOWN];
  const folders = new Set(wayTo(here).filter((folder) => beneath(checkout, folder) !== undefined));
  const paths = [...folders].flatMap((folder) => names.map((name) => childOf(folder, name)));
  return paths.filter((path) => disk.mayExist(path)).map((value) => ({ value }));
}

function repositoryAt(folder: string | undefined, pass: Pass): RepositoryView {
  const { disk } = pass;
  const { real, beneath, workspace } = disk.paths;
  const path = folder && real(folder);
  const found = path ? findRepository(path, (file) => disk.mayExist(file)) : 'unclear';
  if (!path || found === 'unclear') return { folder: { value: path }, top: UNKNOWN, exists: true, obeyed: [UNKNOWN] };
  // The repository of an audited run may not be on this machine, so its top is taken to be the workspace.
  const fallback = beneath(workspace, path) === undefined ? path : workspace;
  // In TMPDIR, links can make up a repository from the checkout's files, where no deny pattern knows their names.
  const isMadeUp = !!found.top && mayBeInTemp(found.top, pass);
  return {
    folder: { value: path },
    top: { value: found.top ?? fallback },
    exists: !!found.top,
    isForeign: !!found.top && isForeignRepository(found.top),
    obeyed: isMadeUp ? [UNKNOWN] : found.obeyed.map((value) => ({ value })),
  };
}

/** The agent could have put a program of that name in a folder on PATH. */
function mayBeShadowed(name: string, { cwd }: Shell, { disk, environment }: Pass): boolean {
  return environment.ownPath.some((folder) => {
    const path = disk.join(cwd, `${folder}/${name}`);
    return path === undefined || disk.mayExist(path);
  });
}

function describe(args: Arg[], shell: Shell, context: Context): Behaviour {
  const { disk, environment } = context.pass;
  const [program, ...rest] = args;
  const invocation: Invocation = {
    args: rest,
    cwd: disk.unlessMoved(shell.cwd),
    mayBeInTemp: () => mayBeInTemp(shell.cwd, context.pass),
    findAbove: (names) => findAbove(names, shell, context.pass),
    hasInput: context.hasInput,
    exists: ({ value }) => disk.surelyExists(disk.locate(shell.cwd, value)),
    repositoryAt: ({ value }) => repositoryAt(disk.locate(shell.cwd, value), context.pass),
    behaviourOf: (other) => describe(other, shell, deeper(context)),
  };
  const name = positional(program);
  // An unknown program could be any, `cd` included. Its opaque inner step is what takes `shell-exec`.
  if (name === undefined) return { needsShellExec: false, runs: [undefined], mayChange: 'folder' };
  const behaviour = behaviourOf(name, invocation);
  const setsForeignVariable = behaviour.assigns?.some((variable) => !isOwnName(variable, environment));
  if (setsForeignVariable) return { ...behaviour, needsShellExec: true, mayChange: 'variables' };
  return mayBeShadowed(name, shell, context.pass)
    ? { ...behaviour, needsShellExec: true, passesStatus: false, prints: undefined }
    : behaviour;
}

/** The words of the command that a wrapper runs: as they were written, where its arguments are its last words. */
function innerWords(args: Arg[], outer: ShellWord[]): ShellWord[] {
  const last = outer.slice(-args.length);
  const isAsWritten =
    last.length === args.length && last.every((word, at) => word.args.length === 1 && word.args[0] === args[at]);
  return isAsWritten ? last : args.map((arg) => ({ spelled: arg.value ?? '$', args: [arg] }));
}

function readInner(behaviour: Behaviour, step: CommandStep, shell: Shell, outer: Context): void {
  const context = { ...contextWithin(step, behaviour, deeper(outer)), steps: step.inner };
  // Another shell gets only the variables that are exported, and we do not know which those are.
  const from = {
    ...withUncertain(shell, [...shell.variables.keys(), ...(behaviour.exports ?? [])]),
    cwd: behaviour.runsElsewhere ? undefined : shell.cwd,
  };
  for (const run of behaviour.runs ?? []) {
    if (run === undefined) addStep(opaque('what it runs is only known at run time; name the command'), context);
    else if (typeof run === 'string') context.readText(run, from, { ...context, hasInput: false });
    else
      readSimpleCommand(
        { assignments: [], words: innerWords(run, step.words), names: [], variables: [] },
        from,
        context,
      );
  }
}

/** How `cd` and a sure `exit` leave the shell, or else undefined. A jump is noted on its loop, and may also fail and go on. */
function steer(args: Arg[], shell: Shell, { pass, loop, failures }: Context): Exits | undefined {
  const [program, operand] = args.map(positional);
  if (program === 'cd' || (program === 'pushd' && /^[^+]/.test(operand ?? ''))) {
    return changeFolder(shell, args.slice(1), (name) => valueIn(pass, shell, name), pass.disk);
  }
  if (!/^(break|continue|exit)$/.test(program ?? '')) return undefined;
  const isPlain = args.length === 1 || (args.length === 2 && /^\d+$/.test(operand ?? ''));
  // Given two operands, these drop the rest of the line, as a failed expansion does.
  if (!isPlain) failures.push(shell);
  if (program === 'exit') return isPlain ? either([]) : undefined;
  loop?.jumps.push(shell);
  return undefined;
}

/** A link in a new place changes what other paths mean, so only an approved program may put one there. */
function isBeyondFileCommand(touch: Touch): boolean {
  const hasUnknownPath = 'path' in touch && touch.path.value === undefined;
  return hasUnknownPath || (touch.kind === 'edit' && !!touch.makesLink);
}

/** Tells the disk what the command makes and removes, and returns its step. */
function applyCommand(
  command: SimpleCommand,
  args: Arg[],
  behaviour: Behaviour,
  shell: Shell,
  context: Context,
): CommandStep {
  const { pass } = context;
  const hasAssignments = command.assignments.length > 0;
  const site = siteOf(shell.cwd, context);
  const touches = (behaviour.effects ?? []).flatMap((effect) => applyEffect(effect, site));
  const names = command.names.flatMap((path) =>
    applyEffect({ kind: 'name', path, isExtra: behaviour.sendsArguments }, site),
  );
  return {
    kind: 'command',
    words: [...command.assignments, ...command.words],
    args,
    cwd: shell.cwd,
    needsShellExec: behaviour.needsShellExec || hasAssignments || touches.some(isBeyondFileCommand),
    touches: [...touches, ...names],
    variables: command.variables,
    isInLoop: site.isInLoop,
    inner: [],
    prints: hasAssignments ? undefined : behaviour.prints,
    proof: pass.mayHaveEnded ? 'nothing' : context.proof,
  };
}

/** The shell after a command that does not steer it. */
function shellAfter({ assigns = [], mayChange }: Behaviour, shell: Shell): Shell {
  const next = withUncertain(shell, assigns);
  return mayChange === 'folder' ? inUnknownFolder(next) : next;
}

/** Adds the step of one simple command, and returns how it leaves the shell. */
export function readSimpleCommand(command: SimpleCommand, shell: Shell, context: Context): Exits {
  const args = command.words.flatMap((word) => word.args);
  // A command is described by the disk as it finds it, so this comes before its own effects are applied.
  const behaviour: Behaviour = args.length > 0 ? describe(args, shell, context) : { needsShellExec: false };
  const step = applyCommand(command, args, behaviour, shell, context);
  addStep(step, context);
  if (behaviour.runs) readInner(behaviour, step, shell, context);

  // What it changes in the pass bears on later commands only, and not on those that it runs itself.
  noteWeakening(step, context);
  if (behaviour.mayChange) context.pass.mayHaveSetVariables = true;
  return steer(args, shell, context) ?? either([shellAfter(behaviour, shell)]);
}
