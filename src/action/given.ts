import type { Env } from '../base/env.js';
import type { Problem } from '../base/input-error.js';
import { INPUT_NAMES, type InputName, type RawInputs } from '../inputs/inputs.js';
import { type Meant, meantBy, wayOutOf } from '../inputs/other-names.js';

const PREFIX = 'INPUT_';

function variableOf(input: InputName): string {
  return `${PREFIX}${input.toUpperCase()}`;
}

export function givenInputs(env: Env): RawInputs {
  return Object.fromEntries(INPUT_NAMES.map((name) => [name, env[variableOf(name)]]));
}

/** A composite action that wraps ours may have such an input of its own, and hand it on under the right name. */
function isHandedOn(value: string, meant: Meant, env: Env): boolean {
  if (meant.kind === 'nowhere') return false;
  const variable = meant.kind === 'input' ? variableOf(meant.name) : meant.name;
  return env[variable]?.trim() === value;
}

/**
 * The runner only warns of an input that action.yml lacks, so a mistyped restriction would be dropped. It does pass the
 * input on. A name that is like no input may be a variable of the workflow's own, and is left alone.
 */
export function undeclaredInputs(env: Env): Problem[] {
  // act gives each step of a composite action all the inputs of that action, so they cannot be told from the step's.
  if (env.ACT && env.GITHUB_ACTION_PATH) return [];
  const declared = INPUT_NAMES.map(variableOf);
  const undeclared = Object.keys(env).filter((name) => name.startsWith(PREFIX) && !declared.includes(name));
  return undeclared.flatMap((variable) => {
    const input = variable.slice(PREFIX.length).toLowerCase();
    const value = env[variable]?.trim();
    const meant = meantBy(input);
    if (!value || !meant || isHandedOn(value, meant, env)) return [];
    return { input, message: `scopegate has no such input, so it would be ignored. ${wayOutOf(meant)}` };
  });
}
