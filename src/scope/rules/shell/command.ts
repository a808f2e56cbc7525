import { programName } from '../../grammar/command-pattern.js';
import type { Entry } from '../../grammar/entry.js';
import type { Arg } from '../../shell/arg.js';
import type { CommandStep, Step } from '../../shell/step.js';
import { isBeyondApproval, type Need, refused, weigh, weighUnknown } from '../need.js';
import { type Approval, NO_APPROVAL, namesCommand } from './approval.js';
import { matchesWords, spellsVariable } from './approve.js';
import { bareOnly, SHELL_EXEC, type ShellRules } from './context.js';
import { denialBy } from './deny.js';
import { type Advice, adviceOn } from './fix.js';
import { withoutIdleUse } from './idle.js';
import { usualWords } from './spelling.js';
import { touchNeeds } from './touches.js';
import { provedAtMost, witnessedBy } from './witnesses.js';

export const EXPANDS_MODEL_KEY = refused(SHELL_EXEC, "it expands the agent's own model key");
const MAY_BE_DENIED = refused(SHELL_EXEC, 'an argument is only known at run time, so a deny pattern could apply');
/** What these take from their folder is among the things that they touch. */
const KNOWN_CLIENT = /^(git|gh|curl|wget)$/;

/** Most programs take their work from the folder that they run in, and the agent can put anything in its TMPDIR. */
function mayRunInTemp({ cwd, args, needsShellExec, inner }: CommandStep, { files }: ShellRules): boolean {
  const isUnderstood = (!needsShellExec && inner.length === 0) || KNOWN_CLIENT.test(args[0]?.value ?? '');
  if (isUnderstood) return false;
  const real = cwd && files.paths.real(cwd);
  return !real || files.zones.inTemp(real);
}

/** Whether a pattern matches the command as it is written, or with the paths of both written in the usual way. */
function matches(text: string, step: CommandStep, rules: ShellRules): boolean {
  const pattern = rules.parsed(text);
  if (matchesWords(pattern, step.words)) return true;
  // Respelling asks the disk, and can only help a program that is a path or is already the pattern's.
  const mayBeSame = step.args[0]?.value?.includes('/') || pattern.words[0]?.text === step.words[0]?.spelled;
  return !!mayBeSame && matchesWords(rules.usual(text), usualWords(step, rules.files.paths));
}

function isApprovedBy(text: string, step: CommandStep, rules: ShellRules): boolean {
  if (!matches(text, step, rules) || mayRunInTemp(step, rules)) return false;
  return step.variables.filter(rules.isSecretVariable).every((name) => spellsVariable(rules.parsed(text), name));
}

function isDeniedBy(text: string, step: CommandStep, rules: ShellRules): boolean {
  const pattern = rules.parsed(text);
  if (denialBy(pattern, step.args) === 'yes') return true;
  // Word by word, `*` would take an option too, and `npm install * *` is meant for a package.
  return pattern.words.every((word) => word.text !== '*') && matches(text, step, rules);
}

/** A deny entry is of no use if it would also refuse something that the scope approves. */
function deniesTooMuch({ pattern = '' }: Entry, { shell, parsed }: ShellRules): boolean {
  const exampleOf = (text: string): Arg[] => parsed(text).words.map((word) => ({ value: word.text }));
  return (
    shell.bareApproved || shell.approvePatterns.some((text) => denialBy(parsed(pattern), exampleOf(text)) !== 'no')
  );
}

function reasonAgainst(step: CommandStep, rules: ShellRules): string | undefined {
  const secret = step.variables.find(rules.isSecretVariable);
  if (secret) return `it expands ${secret}, which takes bare shell-exec or a pattern that spells it`;
  return mayRunInTemp(step, rules)
    ? 'a pattern does not approve a command that may run in TMPDIR; cd to a plain path first'
    : undefined;
}

/** What to do about a command that is not approved. */
function adviceFor(step: CommandStep, rules: ShellRules): Advice {
  const reason = reasonAgainst(step, rules);
  if (reason) return { reason };
  const { isInlineScript, ...advice } = adviceOn(usualWords(step, rules.files.paths));
  // A model has many ways to run a script, so from the second on the entry is the one for them all.
  if (isInlineScript && rules.deniesInlineScripts) return { reason: advice.reason };
  if (advice.fix?.list === 'deny') return deniesTooMuch(advice.fix.entry, rules) ? { reason: advice.reason } : advice;
  // A path for which no entry is offered must not come in through the entry for a command that touches it.
  const alone = step.touches.flatMap((touch) => (touch.kind === 'name' ? [] : touchNeeds(touch, NO_APPROVAL, rules)));
  const obstacle = alone.find((need) => need.standing === 'unlisted' && isBeyondApproval(need));
  return obstacle ? { reason: obstacle.reason ?? advice.reason } : advice;
}

/** What the scope says of the program itself, apart from what it touches and runs. */
function programNeed(step: CommandStep, parent: Approval, rules: ShellRules): Need {
  const needsShellExec = step.needsShellExec || step.variables.some(rules.isSecretVariable);
  const need = weigh(rules.shell, {
    matches: (text, list) => (list === 'deny' ? isDeniedBy : isApprovedBy)(text, step, rules),
    isCovered: namesCommand(parent) || !needsShellExec,
    fix: () => undefined,
  });
  if (need.standing === 'unlisted') return { ...need, ...adviceFor(step, rules) };
  // A reader such as `cat` counts as a read, though it can still meet a required command.
  return needsShellExec || need.standing === 'denied' ? need : { ...need, category: undefined };
}

/** Takes the need of a command's program, which is not denied, and says what its touches and inner steps inherit. */
function approvalBy({ standing, entry }: Need, parent: Approval, rules: ShellRules): Approval {
  if (standing !== 'approved') return { kind: 'assumingFix' };
  return entry?.pattern === undefined ? parent : { kind: 'byPattern', pattern: rules.parsed(entry.pattern) };
}

function commandNeeds(step: CommandStep, parent: Approval, rules: ShellRules): Need[] {
  if (step.variables.some((name) => rules.modelKeys.includes(name))) return [EXPANDS_MODEL_KEY];
  const own = withoutIdleUse(programNeed(step, parent, rules), step);
  // Nothing outweighs a denial, and `approvalBy` has no case for one.
  if (own.standing === 'denied') return [own];
  const approval = approvalBy(own, parent, rules);
  const mayBeDenied = rules.shell.denyPatterns.some((text) => denialBy(rules.parsed(text), step.args) === 'maybe');
  const touched = step.touches.flatMap((touch) => touchNeeds(touch, approval, rules));
  // An empty folder is not the work that a required `edit` asks for.
  const isIdle = programName(step.args[0]?.value ?? '') === 'mkdir';
  return witnessedBy(step, [
    own,
    ...(mayBeDenied ? [MAY_BE_DENIED] : []),
    ...step.inner.flatMap((inner) => stepNeeds(inner, approval, rules)),
    ...(isIdle ? touched.map((need) => ({ ...need, meets: [] })) : touched),
  ]);
}

function variableNeeds(name: string, parent: Approval, rules: ShellRules): Need[] {
  if (rules.modelKeys.includes(name)) return [EXPANDS_MODEL_KEY];
  return rules.isSecretVariable(name) && !namesCommand(parent) ? [bareOnly(`it expands ${name}`, rules)] : [];
}

/** What one step needs. `parent` is how the command that runs it is approved. */
export function stepNeeds(step: Step, parent: Approval, rules: ShellRules): Need[] {
  switch (step.kind) {
    case 'command':
      return commandNeeds(step, parent, rules);
    case 'touch': {
      const connects = step.touch.kind === 'host' ? [bareOnly('it redirects to a host', rules)] : [];
      return [...connects, ...touchNeeds(step.touch, NO_APPROVAL, rules)].map((need) => provedAtMost(step.proof, need));
    }
    case 'variable':
      return variableNeeds(step.name, parent, rules);
    case 'construct':
      return namesCommand(parent) ? [] : [bareOnly(step.reason, rules)];
    case 'opaque':
      return [{ ...weighUnknown(rules.shell, step.reason, { isCovered: namesCommand(parent) }), meets: [] }];
  }
}
