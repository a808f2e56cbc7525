import type { ParsedScript, SyntaxNode } from 'unbash';
import { type Arg, UNKNOWN } from '../arg.js';
import type { Site } from '../effects/site.js';
import type { LineDisk } from '../line-disk.js';
import { OverLimit, type Proof, type Step, weakest } from '../step.js';
import type { Surroundings } from '../words/word.js';
import type { Shell } from './shells.js';
import { type Environment, variableValue } from './variables.js';

export const MAX_DEPTH = 64;
export const MAX_COMMANDS = 5_000;

/** What one pass over a line keeps track of. */
export interface Pass {
  disk: LineDisk;
  environment: Environment;
  /** False if an earlier pass found that the line can set variables unseen. */
  followsVariables: boolean;
  /** This pass has met something that can, such as `source`. The line is then read again, with every variable unknown. */
  mayHaveSetVariables: boolean;
  commands: number;
  /** What comes next may be skipped although the line succeeds. */
  mayHaveEnded: boolean;
  /** The shell's options may have been turned off again. */
  mayBeLax: boolean;
  /** A redirect opens a file, which /dev/stdin and its kin could open again. */
  opensFile: boolean;
  /** A job in the background or a process substitution has started, and may still run beside all that follows. */
  hasLateCommand: boolean;
}

/** The options that make a shell pass on a failure. */
export interface Strictness {
  errexit: boolean;
  pipefail: boolean;
}

export const LAX: Strictness = { errexit: false, pipefail: false };

/**
 * Where in a line a node stands. A node adds to `steps`, `failures` and `loop.jumps`. Whoever wants those of one part
 * alone reads that part with a list of its own.
 */
export interface Context {
  pass: Pass;
  steps: Step[];
  /** The shell's state at each expansion that can fail. bash then drops the rest of that line, and goes on with the next. */
  failures: Shell[];
  /** The nearest loop around the node, with the shell's state at each `break` and `continue`. */
  loop?: { jumps: Shell[] };
  /** The node runs at the same time as the other commands of a pipeline. */
  isInPipeline: boolean;
  depth: number;
  /** What the status of the line, or of the command that runs this one, shows of the node. */
  proof: Proof;
  /** The options that were turned on. Ask `isOn`, since `pass.mayBeLax` overrides them. */
  strictness: Strictness;
  /** `set -e` has no effect here, as in a part whose status is tested. */
  ignoresErrexit: boolean;
  /** An `exit` here gives an error, as in `cd app || exit`. */
  exitFails?: boolean;
  /** The node is a simple command that a pipe feeds. */
  hasInput: boolean;
  /** Read a line inside this one: a substitution, or the text after `bash -c`. */
  readScript(script: ParsedScript | undefined, shell: Shell, context: Context): void;
  readText(line: string, shell: Shell, context: Context): void;
}

export function deeper(context: Context): Context {
  if (context.depth >= MAX_DEPTH) throw new OverLimit(`the line nests more than ${MAX_DEPTH} deep`);
  return { ...context, depth: context.depth + 1 };
}

/** The context of a part of which the line's success proves no more than this. */
export function provingAtMost(proof: Proof, context: Context): Context {
  return { ...context, proof: weakest(proof, context.proof) };
}

export function siteOf(cwd: string | undefined, { pass, loop, isInPipeline }: Context): Site {
  const isInLoop = loop !== undefined;
  return { disk: pass.disk, cwd, isInLoop, isUnordered: isInLoop || isInPipeline || pass.hasLateCommand };
}

export function countCommand(pass: Pass): void {
  if (++pass.commands > MAX_COMMANDS) throw new OverLimit(`the line has over ${MAX_COMMANDS} commands`);
}

/** What we do not follow may assign any variable, so such a step also asks for a second pass. */
export function addStep(step: Step, { steps, pass }: Context): void {
  if (step.kind === 'opaque' || step.kind === 'construct') pass.mayHaveSetVariables = true;
  steps.push(step);
}

export function valueIn({ followsVariables, environment, disk }: Pass, shell: Shell, name: string): Arg {
  if (name === 'PWD' && disk.unlessMoved(shell.cwd) === undefined) return UNKNOWN;
  if (followsVariables) return variableValue(name, shell, environment);
  // A line that changes HOME behind our back could as well run any script, and deny patterns should still see `~/x`.
  return name === 'HOME' ? { value: environment.certain.HOME } : UNKNOWN;
}

/** What the words of one command expand against. The names that their globs show are added to `names`. */
export function surroundingsOf(shell: Shell, pass: Pass, outputs: Map<SyntaxNode, Arg>, names: Arg[]): Surroundings {
  const { disk } = pass;
  return {
    diskChanges: !disk.changes.isEmpty,
    count: (more) => disk.count(more),
    variableValue: (name) => valueIn(pass, shell, name),
    outputOf: (substitution) => outputs.get(substitution) ?? UNKNOWN,
    noteName: (path) => names.push(path),
    namesIn(folder, glob) {
      const path = disk.locate(shell.cwd, folder || '.');
      if (path === undefined) return undefined;
      const found = disk.namesIn(path);
      // Even a glob that matches nothing tells something of its folder. In the checkout, too many words are such globs.
      const { beneath, checkout, real } = disk.paths;
      if (found?.length && beneath(checkout, real(path) ?? path) === undefined) names.push({ value: folder + glob });
      return found;
    },
    surelyExists: (path) => disk.surelyExists(disk.locate(shell.cwd, path)),
    mayExist(path) {
      const located = disk.locate(shell.cwd, path);
      return located === undefined || disk.mayExist(located);
    },
  };
}
