import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';

const INPUT = 'approve-categories';

export interface Location {
  file: string;
  startLine: number;
}

/** The runner calls a step with no id `__self` or `__OWNER_REPO`, and numbers further ones from `_2`. */
function stepNames(steps: YAMLMap[]): string[] {
  const counts = new Map<string, number>();
  return steps.map((step) => {
    if (step.has('id')) return String(step.get('id'));
    const uses = String(step.get('uses') ?? 'run');
    const name = `__${
      uses.startsWith('.')
        ? 'self'
        : uses
            .split(/[/@]/, 2)
            .join('_')
            .replace(/[^\w-]/g, '_')
    }`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}

/** The `approve-categories` line of the running step, if it can be found for certain. */
export function locateScope(env: Env, value: string): Location | undefined {
  const [, repository, file] =
    /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  const path = file && join(env.GITHUB_WORKSPACE ?? '.', file);
  if (!path || repository !== (env.GITHUB_REPOSITORY ?? repository) || !statOf(path)?.isFile()) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(path, 'utf8'), { lineCounter, logLevel: 'silent' });
  const listed = document.getIn(['jobs', env.GITHUB_JOB, 'steps']);
  if (document.errors.length > 0 || !isSeq(listed) || !listed.items.every(isMap)) return undefined;

  const steps = listed.items as YAMLMap[];
  const names = stepNames(steps);
  // The checkout may hold another version of the file, so the value has to agree too.
  const candidates = steps.flatMap((step, at) => {
    const inputs = step.get('with');
    const pair = isMap(inputs) ? inputs.items.find(({ key }) => isScalar(key) && key.value === INPUT) : undefined;
    const written = isScalar(pair?.value) ? String(pair.value.value).trim() : undefined;
    const offset = isScalar(pair?.key) ? pair.key.range?.[0] : undefined;
    const agrees = written === value.trim() || written?.includes('${{');
    return agrees && offset !== undefined
      ? { offset, isNamed: names[at] === env.GITHUB_ACTION, isLiteral: written === value.trim() && !step.has('id') }
      : [];
  });
  const [only, other] = candidates;
  const found = candidates.find(({ isNamed }) => isNamed) ?? (only?.isLiteral && !other ? only : undefined);
  return found && { file, startLine: lineCounter.linePos(found.offset).line };
}
