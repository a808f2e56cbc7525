import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { InputError, messageOf } from '../base/input-error.js';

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
  name: string;
  key: Node;
  value: unknown;
}

function resolved(node: unknown, { document }: Source): unknown {
  return isAlias(node) ? node.resolve(document) : node;
}

function membersOf(node: unknown, source: Source): Member[] {
  const map = resolved(node, source);
  const members: Member[] = [];
  for (const { key, value } of isMap(map) ? map.items : []) {
    if (isScalar(key)) members.push({ name: String(key.value), key, value });
  }
  const merge = members.find(({ name }) => name === '<<');
  if (!merge) return members;
  throw new InputError(
    `line ${source.lineOf(merge.key.range?.[0] ?? 0)} has a merge key, <<, which GitHub does not support.`,
  );
}

function childOf(node: unknown, name: string, source: Source): unknown {
  const map = resolved(node, source);
  return isMap(map) ? resolved(map.get(name, true), source) : undefined;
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

function fieldsOf(node: unknown, source: Source): Fields {
  const fields: Fields = new Map();
  for (const { name, key, value } of membersOf(node, source)) {
    const text = textOf(resolved(value, source), source);
    const start = key.range?.[0] ?? 0;
    const end = isNode(value) ? (value.range?.[1] ?? start) : start;
    if (text !== undefined)
      fields.set(name, { text, line: source.lineOf(start), lastLine: source.lineOf(Math.max(start, end - 1)) });
  }
  return fields;
}

function stepOf(node: unknown, index: number, source: Source): WorkflowStep {
  const inputs = [...fieldsOf(childOf(node, 'with', source), source)];
  return {
    index,
    line: source.lineOf((isNode(node) && node.range?.[0]) || 0),
    fields: fieldsOf(node, source),
    inputs: new Map(inputs.map(([name, field]) => [name.toLowerCase(), field])),
    env: fieldsOf(childOf(node, 'env', source), source),
  };
}

function jobOf(id: string, node: unknown, workflowEnv: Fields, source: Source): Job {
  const members = new Map(membersOf(node, source).map(({ name, value }) => [name, resolved(value, source)]));
  const steps = members.get('steps');
  return {
    id,
    env: new Map([...workflowEnv, ...fieldsOf(members.get('env'), source)]),
    outputs: fieldsOf(members.get('outputs'), source),
    runsOn: plainValueOf(members.get('runs-on'), source),
    matrix: plainValueOf(childOf(members.get('strategy'), 'matrix', source), source),
    steps: isSeq(steps) ? steps.items.map((step, index) => stepOf(step, index, source)) : [],
  };
}

function jobsOf(source: Source): Job[] {
  const root = source.document.contents;
  const env = fieldsOf(childOf(root, 'env', source), source);
  const [jobs, runs] = [childOf(root, 'jobs', source), childOf(root, 'runs', source)];
  if (isMap(jobs)) return membersOf(jobs, source).map(({ name, value }) => jobOf(name, value, env, source));
  if (isMap(runs)) return [jobOf('runs', runs, env, source)];
  // A file that is commented out as a whole runs nothing.
  if (root === null || (isScalar(root) && root.value === null)) return [];
  throw new InputError('it has no "jobs", so it is not a workflow.');
}

/** Reads a workflow, or a composite action as the one job `runs`. Throws an InputError if it is neither. */
export function parseWorkflow(written: string): Workflow {
  const text = written.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, logLevel: 'silent', prettyErrors: false });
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
