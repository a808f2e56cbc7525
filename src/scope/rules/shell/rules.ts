import { mayHoldSecret } from '../../../base/secrets/names.js';
import type { Action } from '../../call.js';
import { type CommandPattern, parseCommandPattern, UNCLEAR } from '../../grammar/command-pattern.js';
import type { CategoryRules } from '../../grammar/scope.js';
import type { Place } from '../../place.js';
import { stepsOf } from '../../shell/line/line.js';
import type { Environment } from '../../shell/line/variables.js';
import { OverLimit } from '../../shell/step.js';
import { runsInlineScript } from '../../shell/verbs/verb.js';
import type { FileRules } from '../files/files.js';
import { denying, type Need, refused } from '../need.js';
import { NO_APPROVAL } from './approval.js';
import { stepNeeds } from './command.js';
import { SHELL_EXEC, type ShellRules } from './context.js';
import { powershellNeeds } from './powershell.js';
import { usualPattern } from './spelling.js';
import { withSteering } from './steering.js';

export type WeighLine = (action: Action & { kind: 'shell' }, cwd: string) => Need[];

function environmentOf({ variables = {}, temp }: Place, { paths, zones }: FileRules): Environment {
  const isOwn = (folder: string): boolean =>
    !paths.isAbsolute(folder) || zones.inCheckout(paths.real(folder) ?? folder);
  const certain = { HOME: paths.home, TMPDIR: temp, GITHUB_WORKSPACE: variables.GITHUB_WORKSPACE };
  const path = paths.windows || !variables.PATH ? [] : variables.PATH.split(':');
  return {
    variables,
    certain: Object.fromEntries(Object.entries(certain).filter(([, value]) => value)),
    ownPath: path.filter(isOwn).map((folder) => folder || '.'),
  };
}

function remembering(make: (text: string) => CommandPattern): (text: string) => CommandPattern {
  const made = new Map<string, CommandPattern>();
  return (text) => {
    const pattern = made.get(text) ?? make(text);
    made.set(text, pattern);
    return pattern;
  };
}

function lineNeeds(
  { line, ignoresErrexit }: Action & { kind: 'shell' },
  cwd: string,
  environment: Environment,
  rules: ShellRules,
): Need[] {
  try {
    const steps = stepsOf(line, { cwd, paths: rules.files.paths, environment, ignoresErrexit });
    return withSteering(steps, environment.variables).flatMap((step) => stepNeeds(step, NO_APPROVAL, rules));
  } catch (error) {
    if (error instanceof OverLimit) return [refused(SHELL_EXEC, error.message)];
    // The stack, a string or an array has outgrown what the engine allows.
    if (error instanceof RangeError) return [refused(SHELL_EXEC, 'the line is too large to check')];
    throw error;
  }
}

/** Returns the function that says what a shell line needs. */
export function createShellRules(
  given: CategoryRules,
  network: CategoryRules,
  files: FileRules,
  place: Place,
): WeighLine {
  // UNCLEAR matches no command by its words. `withLastResort` applies it.
  const shell = { ...given, denyPatterns: given.denyPatterns.filter((pattern) => pattern !== UNCLEAR) };
  const parsed = remembering(parseCommandPattern);
  const usual = remembering((text) => usualPattern(parsed(text), files.paths));
  // Worked out before the agent starts, so that no link it makes can move a pattern.
  for (const pattern of [...shell.approvePatterns, ...shell.denyPatterns]) usual(pattern);
  const isForInlineScript = (text: string): boolean =>
    text === UNCLEAR || runsInlineScript(parsed(text).words.map((word) => word.text));
  const deniesInlineScripts = given.denyPatterns.some(isForInlineScript);
  const rules: ShellRules = {
    shell,
    network,
    files,
    modelKeys: place.modelKeys ?? [],
    isSecretVariable: (name) => mayHoldSecret(name, place.variables ?? {}),
    deniesInlineScripts,
    parsed,
    usual,
  };
  const environment = environmentOf(place, files);

  /** What is refused, and has no entry of its own, can still be refused on purpose. */
  function withLastResort(need: Need): Need {
    if (need.standing !== 'unlisted' || need.fix) return need;
    if (!given.denyPatterns.includes(UNCLEAR)) return { ...need, fix: denying(SHELL_EXEC, UNCLEAR) };
    return { ...need, category: SHELL_EXEC, standing: 'denied', entry: given.entryFor(UNCLEAR) };
  }

  return (action, cwd) => {
    const isPowerShell = action.powershell === 'on-windows' ? files.paths.windows : action.powershell === 'always';
    const needs = isPowerShell ? powershellNeeds(action.line, rules) : lineNeeds(action, cwd, environment, rules);
    return needs.map(withLastResort);
  };
}
