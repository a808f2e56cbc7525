import type { Env } from '../../../base/env.js';
import { opaque, type Step } from '../../shell/step.js';

/** Variables that change what bash makes of any line. The last also ends a program's options at its first operand. */
const STEERS_BASH = ['BASHOPTS', 'SHELLOPTS', 'CDPATH', 'POSIXLY_CORRECT'];
/** Variables that give a program more options, or change which files its arguments mean. */
const STEERS_PROGRAM: [variable: string, program: RegExp][] = [
  ['RIPGREP_CONFIG_PATH', /^rg$/],
  ['GREP_OPTIONS', /^[ef]?grep$/],
  ['GIT_DIR', /^git$/],
  ['GIT_WORK_TREE', /^git$/],
  ['GIT_ICASE_PATHSPECS', /^git$/],
];

/** The programs of a step that need no entry, since we take ourselves to know all that they do. */
function trustedPrograms(step: Step): string[] {
  if (step.kind !== 'command') return [];
  const own = step.needsShellExec ? [] : [step.args[0]?.value ?? ''];
  return [...own, ...step.inner.flatMap(trustedPrograms)];
}

/** Adds an opaque step where a variable of the environment keeps a line from meaning what it says. */
export function withSteering(steps: Step[], variables: Env): Step[] {
  const trusted = steps.flatMap(trustedPrograms);
  const isRun = (program: RegExp): boolean => trusted.some((name) => program.test(name));
  const steering =
    STEERS_BASH.find((name) => variables[name] !== undefined) ??
    STEERS_PROGRAM.find(([name, program]) => variables[name] && isRun(program))?.[0];
  return steering ? [...steps, opaque(`the step sets ${steering}, which changes what the line does`)] : steps;
}
