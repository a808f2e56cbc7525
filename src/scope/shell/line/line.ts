import { type ParsedScript, parse } from 'unbash';
import type { Paths } from '../../disk/paths.js';
import type { Touch } from '../behaviour.js';
import { createWorkCounter, LineDisk } from '../line-disk.js';
import { OverLimit, opaque, type Step } from '../step.js';
import { doubtAboutCharacters } from '../words/characters.js';
import { readList, UNPARSED } from './compound.js';
import { addStep, type Context, LAX, type Pass } from './context.js';
import { type Assumed, type Reading, readUntilSettled } from './passes.js';
import { DESCRIPTOR_PATH } from './redirects.js';
import type { Shell } from './shells.js';
import type { Environment } from './variables.js';

/** What holds before a line runs. */
interface LineStart {
  cwd: string;
  paths: Paths;
  environment: Environment;
  ignoresErrexit?: boolean;
}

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

/** Reads the line once, from start to end. */
function readPass(line: string, start: LineStart, assumed: Assumed, countWork: (more: number) => void): Reading {
  const pass: Pass = {
    disk: new LineDisk(start.paths, assumed.changes, countWork),
    environment: start.environment,
    followsVariables: !assumed.mayHaveSetVariables,
    mayHaveSetVariables: false,
    commands: 0,
    mayHaveEnded: false,
    mayBeLax: false,
    opensFile: false,
    hasLateCommand: false,
  };
  const context: Context = {
    pass,
    steps: [],
    failures: [],
    isInPipeline: false,
    depth: 0,
    proof: 'status',
    strictness: LAX,
    ignoresErrexit: !!start.ignoresErrexit,
    hasInput: false,
    readScript,
    readText,
  };
  readText(line, { cwd: start.cwd, variables: new Map() }, context);
  const { disk, mayHaveSetVariables, opensFile } = pass;
  return { steps: context.steps, newChanges: disk.newChanges, mayHaveSetVariables, opensFile };
}

/** Everything that a line of bash does, as far as its text and the disk show. Throws OverLimit. */
export function stepsOf(line: string, start: LineStart): Step[] {
  if (line.length > MAX_LINE_LENGTH) throw new OverLimit(`the line is over ${MAX_LINE_LENGTH} characters long`);
  if (line.includes('\0')) throw new OverLimit('the line holds a NUL character');
  const countWork = createWorkCounter();
  const { steps, opensFile } = readUntilSettled((assumed) => readPass(line, start, assumed, countWork));
  return opensFile && steps.some(namesDescriptor) ? [...steps, REOPENED] : steps;
}
