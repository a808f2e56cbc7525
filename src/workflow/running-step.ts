import type { Job, WorkflowStep } from './workflow.js';

function defaultName(uses: string): string {
  if (uses.startsWith('.')) return '__self';
  const ownerAndRepository = uses.split(/[/@]/, 2).join('_');
  return `__${ownerAndRepository.replace(/[^\w-]/g, '_')}`;
}

/** The runner calls a step with no id `__self` or `__OWNER_REPO`, and numbers further ones from `_2`. */
function stepNames(steps: WorkflowStep[]): string[] {
  const counts = new Map<string, number>();
  return steps.map(({ fields }) => {
    const id = fields.get('id');
    if (id) return id.text;
    const name = defaultName(fields.get('uses')?.text ?? 'run');
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}

/** The line of an input of the running step: the step with the runner's name for it, or else the only one with this value. */
export function lineOfRunningInput(
  { steps }: Job,
  runningName: string | undefined,
  input: string,
  value: string,
): number | undefined {
  const names = stepNames(steps);
  // The checkout may hold another version of the file, so the value has to agree too.
  const candidates = steps.flatMap(({ inputs, fields }, at) => {
    const field = inputs.get(input);
    const isSame = field?.text.trim() === value;
    const mayAgree = field && (isSame || field.text.includes('${{'));
    return mayAgree ? { line: field.line, isSame, name: names[at], hasId: fields.has('id') } : [];
  });
  const named = candidates.find(({ name }) => name === runningName);
  if (named) return named.line;
  const [only, second] = candidates;
  return only?.isSame && !only.hasId && !second ? only.line : undefined;
}
