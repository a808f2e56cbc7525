import { unknownText } from '../agents/shared/native/unknown-text.js';
import { recordOf } from '../base/json.js';
import { jobsOfMatrix, type MatrixValues } from './matrix.js';
import type { Job, WorkflowStep } from './workflow.js';

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'}$]|\$(?!\{\{)|\}(?!\}))*)\}\}/g;

/** A step as one leg of its job's matrix runs it. Whatever the file does not tell stays in its values as unknown text. */
export interface Leg {
  job: Job;
  step: WorkflowStep;
  resolve(text: string): string;
  /** Undefined if the file sets no such variable. */
  env(name: string): string | undefined;
}

function isPlain(value: unknown): boolean {
  return ['string', 'number', 'boolean'].includes(typeof value) && !String(value).includes('${{');
}

function matrixKeysOf(job: Job, { fields, inputs, env }: WorkflowStep): string[] {
  const texts = [fields, inputs, env, job.env].flatMap((group) => [...group.values()].map(({ text }) => text));
  return [...new Set(texts.flatMap((text) => text.match(/(?<=\bmatrix\.)[\w-]+/g) ?? []))];
}

/** An earlier step can set a variable for those after it, over the workflow's and the job's own. */
function isSetEarlier(job: Job, step: WorkflowStep, name: string): boolean {
  return job.steps.slice(0, step.index).some(({ fields }) => {
    const script = fields.get('run')?.text ?? '';
    return script.includes('GITHUB_ENV') && (script.includes(`${name}=`) || script.includes(`${name}<<`));
  });
}

function constantOf(expression: string): string | undefined {
  if (/^'[^']*'$/.test(expression)) return expression.slice(1, -1);
  if (/^(true|false|\d+)$/.test(expression)) return expression;
  if (expression === 'github.workspace') return '.';
  return expression === 'runner.temp' ? unknownText('$RUNNER_TEMP') : undefined;
}

/** A key that a job of the matrix lacks is empty there. */
function matrixValueOf(expression: string, matrix: MatrixValues): string | undefined {
  const path = /^matrix\.([\w.-]+)$/.exec(expression)?.[1]?.split('.');
  if (!path || !matrix) return undefined;
  if (!Object.keys(matrix).some((key) => key.toLowerCase() === path[0]?.toLowerCase())) return '';
  const value = path.reduce<unknown>((parent, key) => recordOf(parent)[key], matrix);
  return isPlain(value) ? String(value) : undefined;
}

function legOf(job: Job, step: WorkflowStep, matrix: MatrixValues): Leg {
  function env(name: string, depth = 0): string | undefined {
    const own = depth === 0 ? (step.env.get(name) ?? step.fields.get('env')) : undefined;
    if (own) return resolve(own.text, 1);
    if (isSetEarlier(job, step, name)) return unknownText(`$${name}`);
    const inherited = depth < 2 ? job.env.get(name) : undefined;
    return inherited && resolve(inherited.text, 2);
  }

  /** `depth` tells where the text stands: in the step, in the step's env, or in the job's. Each sees only those after it. */
  function evaluate(expression: string, depth: number): string | undefined {
    const variable = /^env\.([\w-]+)$/.exec(expression)?.[1];
    return variable ? env(variable, depth) : (constantOf(expression) ?? matrixValueOf(expression, matrix));
  }

  function resolve(text: string, depth = 0): string {
    if (!text.includes('${{')) return text;
    return text.replace(
      EXPRESSION,
      (_, inside: string) => evaluate(inside.trim(), depth) ?? unknownText(`\${{ ${inside.trim()} }}`),
    );
  }

  return { job, step, resolve: (text) => resolve(text), env: (name) => env(name) };
}

/** The different ways in which the job's matrix runs this step. */
export function legsOf(job: Job, step: WorkflowStep): Leg[] {
  const keys = job.matrix ? matrixKeysOf(job, step) : [];
  return jobsOfMatrix(job.matrix, keys).map((matrix) => legOf(job, step, matrix));
}

export function fieldText(leg: Leg, name: string): string {
  return leg.resolve(leg.step.fields.get(name)?.text ?? '');
}

/** Where the whole of `with` is an expression, each input is unknown. */
export function inputText({ step, resolve }: Leg, name: string): string {
  return resolve((step.inputs.get(name) ?? step.fields.get('with'))?.text ?? '');
}
