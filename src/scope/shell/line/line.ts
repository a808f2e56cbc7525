import { type ParsedScript, parse } from 'unbash';
import type { Paths } from '../../disk/paths.js';
import type { Touch } from '../behaviour.js';
import { LineDisk } from '../line-disk.js';
import { OverLimit, opaque, type Step } from '../step.js';
import { doubtAboutCharacters } from '../words/characters.js';
import { readList, UNPARSED } from './compound.js';
import { addStep, type Context, LAX, type Pass } from './context.js';
import { DESCRIPTOR_PATH } from './redirects.js';
import type { Shell } from './shells.js';
import type { Environment } from './variables.js';

const MAX_LINE_LENGTH = 262_144;
const REOPENED = opaque('it opens a file and also names a descriptor such as /dev/stdin; use "-" or >&2 for that');

/** bash runs the lines before a syntax error, so what did parse counts too. */
function readScript(script: ParsedScript | undefined, shell: Shell, context: Context): void {
  if (script?.errors?.some(({ message }) => /nest/i.test(message))) throw new OverLimit('the line nests too deeply');
  if (!script || script.errors?.length) addStep(UNPARSED, context);
  readList(script?.commands ?? [], [shell], context);
}

function readText(line: string, shell: Shell, context: Context): void {
  const script = parse(line);
  const doubt = doubtAboutCharacters(line, script);
  if (doubt) addStep(opaque(doubt), context);
  readScript(script, shell, context);
}

function isDescriptor(touch: Touch): boolean {
  return 'path' in touch && DESCRIPTOR_PATH.test(touch.path.value ?? '');
}

function namesDescriptor(step: Step): boolean {
  if (step.kind === 'touch') return isDescriptor(step.touch);
  return step.kind === 'command' && (step.touches.some(isDescriptor) || step.inner.some(namesDescriptor));
}

function countOf(steps: Step[]): number {
  return steps.reduce((count, step) => count + 1 + (step.kind === 'command' ? countOf(step.inner) : 0), 0);
}

/** Everything that a line of bash does, as far as its text and the disk show. Throws OverLimit. */
export function stepsOf(
  line: string,
  cwd: string,
  paths: Paths,
  environment: Environment,
  ignoresErrexit = false,
): Step[] {
  if (line.length > MAX_LINE_LENGTH) throw new OverLimit(`the line is over ${MAX_LINE_LENGTH} characters long`);
  if (line.includes('\0')) throw new OverLimit('the line holds a NUL character');
  const disk = new LineDisk(paths);

  function readOnce(followsVariables: boolean): Context {
    const pass: Pass = {
      disk,
      environment,
      followsVariables,
      mayHaveSetVariables: false,
      commands: 0,
      jumps: [],
      failures: [],
      mayHaveEnded: false,
      mayBeLax: false,
      opensFile: false,
    };
    const context: Context = {
      pass,
      steps: [],
      depth: 0,
      proof: 'status',
      strictness: LAX,
      ignoresErrexit,
      hasInput: false,
      readScript,
      readText,
    };
    readText(line, { cwd, variables: new Map() }, context);
    return context;
  }

  const first = readOnce(true);
  // In a loop or a pipe, a command can meet a file or a variable that a later one makes.
  const mustReread = first.pass.mayHaveSetVariables || (disk.changes && countOf(first.steps) > 1);
  const { pass, steps } = mustReread ? readOnce(!first.pass.mayHaveSetVariables) : first;
  return pass.opensFile && steps.some(namesDescriptor) ? [...steps, REOPENED] : steps;
}
