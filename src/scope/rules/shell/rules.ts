import { isSecretName } from '../../../base/secrets/names.js';
import type { Action } from '../../call.js';
import { rulesFor, type Scope } from '../../grammar/scope.js';
import type { Place } from '../../place.js';
import { readLine } from '../../shell/line.js';
import { approves, denies, parseCommandPattern } from '../../shell/pattern.js';
import { type CommandStep, OverLimit, type Step, type Touch } from '../../shell/step.js';
import type { FileRules } from '../files.js';
import { isLoopback, weighHost } from '../hosts.js';
import { denialsOnly, type Need, refused, weigh, weighUnknown } from '../need.js';
import { weighRemoval, weighSearch } from '../trees.js';
import { commandFix } from './fix.js';
import { powershellNeeds } from './powershell.js';

const CATEGORY = 'shell-exec';

/** Returns the function that says what a shell line needs. */
export function createShellRules(
  scope: Scope,
  place: Place,
  files: FileRules,
): (action: Action & { kind: 'shell' }, cwd: string) => Need[] {
  const [shell, network] = [rulesFor(scope, CATEGORY), rulesFor(scope, 'network')];
  const patterns = new Map(
    [...scope.approve, ...scope.deny, ...scope.require].flatMap(({ category, pattern }) =>
      category === CATEGORY && pattern ? [[pattern, parseCommandPattern(pattern)] as const] : [],
    ),
  );
  const bareOnly = (note: string): Need => {
    const need = weigh(shell, { matches: () => false, fix: () => undefined });
    return { ...need, note: `${note}, which only bare shell-exec approves` };
  };
  const isModelKey = (name: string): boolean => !!place.modelKeys?.includes(name);
  const modelKeyNeed = refused(CATEGORY, "it expands the agent's own model key");
  const isSecret = (name: string): boolean => isSecretName(name) && name !== name.toLowerCase();

  function touchNeeds(touch: Touch, vouched: boolean): Need[] {
    if (touch.kind === 'host') {
      const isFree = vouched || (touch.host !== undefined && isLoopback(touch.host));
      return [weighHost(isFree ? denialsOnly(network) : network, touch.host)];
    }
    const access = touch.kind === 'read' || touch.kind === 'search' ? 'read' : 'edit';
    const covered = vouched || (access === 'read' && shell.bareApproved);
    if (touch.path === undefined) return [files.weighUnknownPath(access, covered)];
    if (touch.kind === 'search') return weighSearch(files, touch.path, touch.filter, covered);
    if (touch.kind === 'remove') return weighRemoval(files, touch.path, covered);
    return files.weighPath(access, touch.path, { vouched: covered, keepLink: touch.keepLink });
  }

  function commandNeeds(step: CommandStep, vouched: boolean): Need[] {
    if (step.variables.some(isModelKey)) return [modelKeyNeed];
    const secrets = step.variables.filter(isSecret);
    const verdicts = new Map(
      shell.denyPatterns.map((text) => [text, denies(patterns.get(text) ?? parseCommandPattern(text), step.args)]),
    );
    const names = (text: string): boolean => {
      const pattern = patterns.get(text);
      return !!pattern && approves(pattern, step.words);
    };
    const named = shell.approvePatterns.some(
      (text) => names(text) && secrets.every((name) => new RegExp(`\\$\\{?${name}\\b`).test(text)),
    );
    const isOrdinary = step.ordinary || secrets.length > 0;
    const need = weigh(vouched || named || !isOrdinary ? denialsOnly(shell) : { ...shell, approvePatterns: [] }, {
      matches: (text, list) => (list === 'deny' ? verdicts.get(text) === 'yes' || names(text) : names(text)),
      fix: () => (secrets.length > 0 ? undefined : commandFix(step)),
    });
    if (need.standing === 'denied') return [need];
    if (need.standing === 'unlisted' && secrets.length > 0) {
      need.note = `it expands ${secrets[0]}, which takes bare shell-exec or a pattern that spells it`;
    }
    // A reader such as `cat` counts as a read, though it can still meet a required command.
    const needs = [need.standing === 'approved' && !isOrdinary ? { ...need, category: '' } : need];
    if ([...verdicts.values()].includes('maybe')) {
      needs.push(refused(CATEGORY, 'an argument is only known at run time, so a deny pattern could apply'));
    }

    // A pattern that names the program approves what it does. So would the fix for a program that is not approved yet.
    const covered = vouched || named || need.standing !== 'approved';
    const effects = step.touches.flatMap((touch) => touchNeeds(touch, covered));
    if (need.fix && step.touches.some((touch) => touchNeeds(touch, false).some(isOffLimits))) need.fix = undefined;
    // `cat *` and `rm *` would reach every file on the machine.
    if (need.fix && step.touches.some((touch) => touch.kind !== 'host' && touch.path === undefined)) {
      Object.assign(need, { fix: undefined, note: 'a path is only known at run time; name each file instead' });
    }
    return [...needs, ...effects, ...step.inner.flatMap((inner) => stepNeeds(inner, covered))];
  }

  function stepNeeds(step: Step, vouched: boolean): Need[] {
    switch (step.kind) {
      case 'command':
        return commandNeeds(step, vouched);
      case 'redirect': {
        const { touch } = step;
        const needsShell = touch.kind === 'host' || touch.path === undefined;
        return [
          ...(needsShell ? [bareOnly('it redirects to a target that is not a known file')] : []),
          ...touchNeeds(touch, false),
        ];
      }
      case 'variable':
        if (isModelKey(step.name)) return [modelKeyNeed];
        return isSecret(step.name) && !vouched ? [bareOnly(`it expands ${step.name}`)] : [];
      case 'construct':
        return vouched ? [] : [bareOnly(step.note)];
      case 'opaque':
        return [weighUnknown(vouched ? denialsOnly(shell) : shell, step.note)];
    }
  }

  return ({ line, powershell }, cwd) => {
    if (powershell) return powershellNeeds(shell, line, place.modelKeys ?? []);
    try {
      return readLine(line, cwd, files.paths, place.temp).flatMap((step) => stepNeeds(step, false));
    } catch (error) {
      if (error instanceof OverLimit) return [refused(CATEGORY, error.message)];
      if (error instanceof RangeError) return [refused(CATEGORY, 'the line is too large to check')];
      throw error;
    }
  };
}

/** A path for which no fix is offered must not come in through a fix for the command that touches it. */
function isOffLimits(need: Need): boolean {
  return need.standing === 'unlisted' && !need.fix;
}
