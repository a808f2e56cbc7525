import {
  type Document,
  type DocumentOptions,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type ParseOptions,
  parseDocument,
  type SchemaOptions,
} from 'yaml';
import { InputError, messageOf } from '../base/input-error.js';
import { quote } from '../base/text.js';

/** A value of a workflow, with its place. Lines count from 1. */
export interface Field {
  text: string;
  /** The line of its key. */
  line: number;
  lastLine: number;
}

export type Fields = Map<string, Field>;

export interface WorkflowStep {
  /** Counts from 0 in its job. */
  index: number;
  line: number;
  /** Its plain values, such as `uses`, `run` and `id`. */
  fields: Fields;
  /** By name in lower case, as the runner matches them. */
  inputs: Fields;
  env: Fields;
}

export interface Job {
  id: string;
  /** The workflow's variables and the job's own. */
  env: Fields;
  outputs: Fields;
  runsOn: unknown;
  matrix: unknown;
  steps: WorkflowStep[];
}

export interface Workflow {
  lines: string[];
  jobs: Job[];
}

interface Source {
  document: Document;
  lineOf(offset: number): number;
}

interface Member {
  /** Where its key starts. */
  start: number;
  /** As written, which may be an alias. */
  value: unknown;
}

type Members = Map<string, Member>;

/**
 * Inputs are text, so numbers stay as they are written. The parser's own test for a repeated key takes quadratic time.
 */
const YAML_OPTIONS: DocumentOptions & ParseOptions & SchemaOptions = {
  schema: 'failsafe',
  customTags: ['null', 'bool'],
  uniqueKeys: false,
  logLevel: 'silent',
  prettyErrors: false,
};

function resolved(node: unknown, { document, lineOf }: Source): unknown {
  if (!isAlias(node)) return node;
  const target = node.resolve(document);
  if (!target)
    throw new InputError(
      `line ${lineOf(node.range?.[0] ?? 0)} is not valid YAML: no anchor is named ${quote(node.source)}.`,
    );
  return target;
}

function membersOf(node: unknown, source: Source): Members {
  const map = resolved(node, source);
  const members: Members = new Map();
  for (const { key, value } of isMap(map) ? map.items : []) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    const start = key.range?.[0] ?? 0;
    if (members.has(name))
      throw new InputError(`line ${source.lineOf(start)} is not valid YAML: the key ${quote(name)} is there twice.`);
    if (name === '<<')
      throw new InputError(`line ${source.lineOf(start)} has a merge key, <<, which GitHub does not support.`);
    members.set(name, { start, value });
  }
  return members;
}

function childOf(members: Members, name: string, source: Source): unknown {
  return resolved(members.get(name)?.value, source);
}

function membersUnder(members: Members, name: string, source: Source): Members {
  return membersOf(members.get(name)?.value, source);
}

function plainValueOf(node: unknown, { document }: Source): unknown {
  return isNode(node) ? node.toJS(document) : undefined;
}

/** The runner refuses a list where it expects text. Its items are kept all the same, so that no rule in it is overlooked. */
function textOf(node: unknown, source: Source): string | undefined {
  if (isScalar(node)) return String(node.value ?? '');
  if (!isSeq(node)) return undefined;
  return node.items
    .map((item) => resolved(item, source))
    .map((item) => (isScalar(item) ? String(item.value) : ''))
    .join('\n');
}

function fieldsOf(members: Members, source: Source, nameOf = (key: string): string => key): Fields {
  const fields: Fields = new Map();
  members.forEach(({ start, value }, key) => {
    const text = textOf(resolved(value, source), source);
    if (text === undefined) return;
    const end = isNode(value) ? (value.range?.[1] ?? start) : start;
    fields.set(nameOf(key), { text, line: source.lineOf(start), lastLine: source.lineOf(Math.max(start, end - 1)) });
  });
  return fields;
}

function stepOf(node: unknown, index: number, source: Source): WorkflowStep {
  const step = membersOf(node, source);
  return {
    index,
    line: source.lineOf((isNode(node) && node.range?.[0]) || 0),
    fields: fieldsOf(step, source),
    inputs: fieldsOf(membersUnder(step, 'with', source), source, (key) => key.toLowerCase()),
    env: fieldsOf(membersUnder(step, 'env', source), source),
  };
}

function jobOf(id: string, node: unknown, workflowEnv: Fields, source: Source): Job {
  const job = membersOf(node, source);
  const steps = childOf(job, 'steps', source);
  return {
    id,
    env: new Map([...workflowEnv, ...fieldsOf(membersUnder(job, 'env', source), source)]),
    outputs: fieldsOf(membersUnder(job, 'outputs', source), source),
    runsOn: plainValueOf(childOf(job, 'runs-on', source), source),
    matrix: plainValueOf(childOf(membersUnder(job, 'strategy', source), 'matrix', source), source),
    steps: isSeq(steps) ? steps.items.map((step, index) => stepOf(step, index, source)) : [],
  };
}

function jobsOf(source: Source): Job[] {
  const { contents } = source.document;
  const top = membersOf(contents, source);
  const env = fieldsOf(membersUnder(top, 'env', source), source);
  const jobs = childOf(top, 'jobs', source);
  const runs = childOf(top, 'runs', source);
  if (isMap(jobs)) return [...membersOf(jobs, source)].map(([id, { value }]) => jobOf(id, value, env, source));
  if (isMap(runs)) return [jobOf('runs', runs, env, source)];
  // A file that is commented out as a whole runs nothing.
  if (contents === null || (isScalar(contents) && contents.value === null)) return [];
  throw new InputError('it has no "jobs", so it is not a workflow.');
}

/** Reads a workflow, or a composite action as the one job `runs`. Throws an InputError if it is neither. */
export function parseWorkflow(written: string): Workflow {
  const text = written.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { ...YAML_OPTIONS, lineCounter });
  const lineOf = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw new InputError(`line ${lineOf(error.pos[0])} is not valid YAML: ${error.message}.`);
  try {
    return { lines: text.split('\n'), jobs: jobsOf({ document, lineOf }) };
  } catch (fault) {
    // The parser throws for an alias that has no anchor, or that expands without end.
    throw fault instanceof ReferenceError ? new InputError(`it is not valid YAML: ${messageOf(fault)}.`) : fault;
  }
}

/** Whether the text stands there as a whole item, as `Bash` does not in `Bash(make)`. */
function holdsWhole(line: string, text: string): boolean {
  const around = line.split(text);
  return around.slice(1).some((after, at) => !/^[\w(-]/.test(after) && !/[\w(-]$/.test(around[at] ?? ''));
}

/** The line within a field that holds this text, or else the line of its key. A line that is a comment does not count. */
export function lineWithin({ lines }: Workflow, field: Field, text: string | undefined): number {
  if (!text) return field.line;
  const within = lines.slice(field.line - 1, field.lastLine);
  const holds = (line: string): boolean => line.includes(text) && !line.trimStart().startsWith('#');
  const wholeAt = within.findIndex((line) => holds(line) && holdsWhole(line, text));
  return field.line + Math.max(0, wholeAt < 0 ? within.findIndex(holds) : wholeAt);
}
