import { type ParsedScript, parse } from 'unbash';
import type { Paths } from '../../disk/paths.js';
import type { Touch } from '../behaviour.js';
import { UNKNOWN_EDIT, UNPLACED_LINK } from '../effects/copy.js';
import { LineDisk } from '../line-disk.js';
import { OverLimit, opaque, type Step } from '../step.js';
import { doubtAboutCharacters } from '../words/characters.js';
import { readList, UNPARSED } from './compound.js';
import { addStep, type Context, LAX, type Pass } from './context.js';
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

/** What one pass over a line found. */
interface Reading extends Pick<Pass, 'disk' | 'mayHaveSetVariables' | 'opensFile'> {
  steps: Step[];
}

const MAX_LINE_LENGTH = 262_144;
const MAX_PASSES = 5;
/** What a line costs whose changes never settle: as with a copy that we cannot follow, it may write or link any path. */
const UNSETTLED = [UNKNOWN_EDIT, UNPLACED_LINK].map((touch): Step => ({ kind: 'touch', touch, proof: 'nothing' }));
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

/** Reads the line from start to end. What an `earlier` pass found it to change counts as changed from the start. */
function readPass(line: string, start: LineStart, earlier?: Reading): Reading {
  const pass: Pass = {
    disk: new LineDisk(start.paths, earlier?.disk),
    environment: start.environment,
    followsVariables: !earlier?.mayHaveSetVariables,
    mayHaveSetVariables: !!earlier?.mayHaveSetVariables,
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
  return { steps: context.steps, disk, mayHaveSetVariables, opensFile };
}

/**
 * Only a lone command that runs once surely meets no change to the disk. Any other line that makes one is read again, in
 * order or not: the first pass took the disk to stay as it is for each glob that came before the change.
 */
function needsSecondPass({ steps, disk, mayHaveSetVariables }: Reading): boolean {
  const mayRunSeveral = countOf(steps) > 1 || steps.some((step) => step.kind === 'command' && step.isInLoop);
  return mayHaveSetVariables || (disk.changes && mayRunSeveral);
}

/**
 * Reads the line again until a pass learns nothing that an earlier command could have met. A change is carried
 * backwards only from where `Site.isUnordered` holds, so what other commands add takes no further pass.
 */
function readUntilSettled(line: string, start: LineStart, first: Reading): Reading {
  let earlier = first;
  for (let passes = 2; passes <= MAX_PASSES; passes++) {
    const reading = readPass(line, start, earlier);
    const isSettled = !reading.disk.isUnsettled && reading.mayHaveSetVariables === earlier.mayHaveSetVariables;
    if (isSettled) return reading;
    earlier = reading;
  }
  return { ...earlier, steps: [...earlier.steps, ...UNSETTLED] };
}

/** Everything that a line of bash does, as far as its text and the disk show. Throws OverLimit. */
export function stepsOf(line: string, start: LineStart): Step[] {
  if (line.length > MAX_LINE_LENGTH) throw new OverLimit(`the line is over ${MAX_LINE_LENGTH} characters long`);
  if (line.includes('\0')) throw new OverLimit('the line holds a NUL character');
  const first = readPass(line, start);
  const { steps, opensFile } = needsSecondPass(first) ? readUntilSettled(line, start, first) : first;
  return opensFile && steps.some(namesDescriptor) ? [...steps, REOPENED] : steps;
}
