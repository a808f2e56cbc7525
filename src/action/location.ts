import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';

const INPUT = 'approve-categories';

export interface Location {
  file: string;
  startLine: number;
}

function defaultName(uses: string): string {
  if (uses.startsWith('.')) return '__self';
  const ownerAndRepository = uses.split(/[/@]/, 2).join('_');
  return `__${ownerAndRepository.replace(/[^\w-]/g, '_')}`;
}

/** The runner calls a step with no id `__self` or `__OWNER_REPO`, and numbers further ones from `_2`. */
function stepNames(steps: YAMLMap[]): string[] {
  const counts = new Map<string, number>();
  return steps.map((step) => {
    if (step.has('id')) return String(step.get('id'));
    const name = defaultName(String(step.get('uses') ?? 'run'));
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}

/** The running workflow's path in the repository. A reusable workflow from another repository has none. */
function workflowFile({ GITHUB_WORKFLOW_REF: ref = '', GITHUB_REPOSITORY: ours }: Env): string | undefined {
  const [, repository, file] = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(ref) ?? [];
  return ours === undefined || repository === ours ? file : undefined;
}

function stepsOf(document: Document, job: string | undefined): YAMLMap[] {
  const listed = document.getIn(['jobs', job, 'steps']);
  if (document.errors.length > 0 || !isSeq(listed)) return [];
  return listed.items.every(isMap) ? listed.items : [];
}

/** A step's `approve-categories` as it is written, and where its key starts. */
function scopeInputOf(step: YAMLMap): { text: string; offset: number } | undefined {
  const inputs = step.get('with');
  const pair = isMap(inputs) ? inputs.items.find(({ key }) => isScalar(key) && key.value === INPUT) : undefined;
  if (!isScalar(pair?.key) || !isScalar(pair.value) || !pair.key.range) return undefined;
  return { text: String(pair.value.value).trim(), offset: pair.key.range[0] };
}

/** The step with the runner's name for ours, or else the only one with our value. */
function offsetOfScope(steps: YAMLMap[], runningName: string | undefined, value: string): number | undefined {
  const names = stepNames(steps);
  // The checkout may hold another version of the file, so the value has to agree too.
  const candidates = steps.flatMap((step, at) => {
    const input = scopeInputOf(step);
    const mayAgree = input && (input.text === value || input.text.includes('${{'));
    return mayAgree ? { ...input, name: names[at], hasId: step.has('id') } : [];
  });
  const named = candidates.find(({ name }) => name === runningName);
  if (named) return named.offset;
  const [only, second] = candidates;
  return only?.text === value && !only.hasId && !second ? only.offset : undefined;
}

/** The `approve-categories` line of the running step, if it can be found for certain. */
export function locateScope(env: Env, value: string): Location | undefined {
  const file = workflowFile(env);
  if (!file) return undefined;
  const path = join(env.GITHUB_WORKSPACE ?? '.', file);
  if (!statOf(path)?.isFile()) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(path, 'utf8'), { lineCounter, logLevel: 'silent' });
  const offset = offsetOfScope(stepsOf(document, env.GITHUB_JOB), env.GITHUB_ACTION, value.trim());
  return offset === undefined ? undefined : { file, startLine: lineCounter.linePos(offset).line };
}
