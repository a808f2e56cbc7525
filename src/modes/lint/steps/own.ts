import { posix } from 'node:path';
import type { Spot, StepView, Word } from '../../../agents/native-steps.js';
import { parseTypedScope } from '../../../agents/pasted.js';
import { readFlags } from '../../../agents/shared/native/flags.js';
import { intentOf, ruleText } from '../../../agents/shared/native/rules.js';
import { hasUnknown, unknownParts, withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { collect, type Problem, problemText } from '../../../base/input-error.js';
import { BEARING_ON_OTHERS } from '../../../inputs/conflicts.js';
import { INPUT_NAMES, type InputName, type RawInputs } from '../../../inputs/inputs.js';
import { asksForLint } from '../../../inputs/schema.js';
import { type Inputs, validateInputs } from '../../../inputs/validate.js';
import { whyNeverMatches } from '../../../scope/grammar/dead-entries.js';
import { type Entry, uniqueEntries } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import { canGrant, parseScope, type Scope } from '../../../scope/grammar/scope.js';
import { checkRequired } from '../../../scope/rules/required.js';
import { argumentsTo } from '../../../workflow/programs.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';
import { matcherFor, withImplied } from '../checks/covers.js';
import { wideRule } from '../checks/wide-rule.js';
import { parseLintOptions } from '../options.js';
import {
  cited,
  citedEntries,
  hasBare,
  type Lists,
  type Permit,
  type Reading,
  type Remark,
  reachOfCommands,
  withReach,
} from './reading.js';

const LISTS: InputName[] = ['approve-categories', 'deny-categories', 'require-categories'];
/** An expression in one of these can change what the agent may do. */
const DECIDING: InputName[] = ['approve-categories', 'deny-categories', 'sandbox', 'working-directory', 'attach'];
const VALUE_FLAGS = INPUT_NAMES.filter((name) => !/^(dry-run|warn-only)$/.test(name)).map((name) => `--${name}`);

const NO_SANDBOX: Problem = { input: 'sandbox', message: 'it needs Linux. On this runner, set sandbox: false.' };

const NO_ATTACH: Problem = { input: 'attach', message: 'it works only on GitHub-hosted Linux runners.' };

/** What a job's `runs-on` tells. */
export interface Runner {
  isLinux: boolean;
  isSelfHosted: boolean;
}

/** One use of scopegate, as the action or as the command. */
export interface OwnUse {
  given: RawInputs;
  spotOf(input: string, text?: string): Spot;
}

/** What a use of scopegate comes to. An audit, a dry run and a lint run no agent on a task, and have no reading. */
export interface OwnReading {
  reading?: Reading;
  remarks: Remark[];
}

/** Under another name, such as `./` or a fork's, our action is known by its input. */
export function isOwnAction({ fields, inputs }: WorkflowStep): boolean {
  const uses = fields.get('uses')?.text;
  if (uses === undefined) return false;
  return (
    /\/scopegate(@|\/?$)/i.test(uses) ||
    inputs.has('approve-categories') ||
    /^(start|verdict)$/.test(inputs.get('attach')?.text ?? '')
  );
}

export function actionUse(view: StepView): OwnUse {
  return {
    given: Object.fromEntries(INPUT_NAMES.map((name) => [name, view.input(name)])),
    spotOf: (key, text) => ({ key, text }),
  };
}

/** Undefined unless the words are a `scopegate run`. */
export function commandUse(words: Word[]): OwnUse | undefined {
  const args = argumentsTo({ program: 'scopegate', npmPackage: 'scopegate' }, /^run$/, words);
  const line = readFlags(args ?? [], { single: VALUE_FLAGS, lists: [], deciding: [] });
  if (line.operands[0]?.text !== 'run' || line.has('--dry-run', '--help')) return undefined;
  const given = Object.fromEntries(INPUT_NAMES.map((name) => [name, line.valuesOf(`--${name}`).join('\n')]));
  // Unquoted, an unknown word may be any option, so also more entries.
  const loose = line.operands.filter(({ splits }) => splits).map(({ text }) => text);
  given['approve-categories'] = [given['approve-categories'], ...loose].join('\n');
  return { given, spotOf: (input, text) => ({ key: 'run', text: text ?? `--${input}` }) };
}

/** The lists without their unknown entries, so that the rest can still be checked. */
function knownPart(given: RawInputs): RawInputs {
  const known = { ...given };
  for (const name of LISTS.filter((list) => hasUnknown(given[list] ?? ''))) {
    const items = collect([], undefined, () => splitList(given[name] ?? '')) ?? [];
    const kept = items.map(ruleText).filter((text) => !hasUnknown(text));
    // An empty approve-categories would be an error of our own making, and every scope implies `read` anyway.
    known[name] = kept.join('\n') || (name === 'approve-categories' ? 'read' : '');
  }
  return known;
}

/** Whether the problem is there whatever the expressions turn out to be. */
function isCertain({ input }: Problem, given: RawInputs): boolean {
  const isUnknown = (name: string | undefined): boolean =>
    INPUT_NAMES.some((known) => known === name && hasUnknown(given[known] ?? ''));
  if (isUnknown('agent') || isUnknown('attach')) return false;
  if (input === 'require-categories' && isUnknown('approve-categories')) return false;
  // `knownPart` has taken the unknown entries out of the lists.
  if (LISTS.some((list) => list === input)) return true;
  return ![input, ...BEARING_ON_OTHERS].some(isUnknown);
}

function entryRemarks({ approve }: Scope, { spotOf }: OwnUse): Remark[] {
  return approve.flatMap((entry): Remark[] => {
    const at = spotOf('approve-categories', entry.pattern);
    const why = entry.category === 'other' ? undefined : whyNeverMatches(entry);
    if (!why) return wideRule(entry, at, entry.text);
    return [
      {
        kind: 'dead-rule',
        at,
        message: `${cited(entry.text)} never matches: ${why}`,
        fix: 'Rewrite it, or remove it.',
      },
    ];
  });
}

function permitOf(lists: Lists, sandbox: Permit['sandbox'], given: RawInputs): Permit {
  const unknown = DECIDING.flatMap((name) => unknownParts(given[name] ?? ''));
  const workspaces = [posix.normalize(`${given['working-directory'] || '.'}/.`)];
  const otherDenials = unknownParts(given['deny-categories'] ?? '');
  return { ...lists, otherDenials, sandbox, workspaces, unknown };
}

/** A launched run adds these to its deny list, so a pull request that removes one widens the step. */
function checkoutDenials({ agent, mode }: Inputs, view: StepView): Entry[] {
  if (agent.kind !== 'named' || mode === 'attach') return [];
  const { dialect } = agent;
  const rules = dialect.sources.flatMap(
    ({ path, rulesIn }) => collect([], undefined, () => rulesIn(view.readFile(path) ?? ''))?.deny ?? [],
  );
  return rules
    .map((rule) => intentOf(dialect, rule, 'deny'))
    .flatMap((intent) => (intent.kind === 'entries' ? intent.entries : []));
}

function blanket({ spotOf }: OwnUse): Remark {
  return {
    kind: 'blanket',
    at: spotOf('approve-categories', 'shell-exec'),
    message: 'Bare `shell-exec` lets any command run, and this step has no sandbox.',
    fix: 'Keep the sandbox on, or name the commands that the task needs.',
  };
}

function readingOf(inputs: Inputs, scope: Scope, use: OwnUse, view: StepView): Reading {
  const { given, spotOf } = use;
  const isNamed = inputs.agent.kind === 'named';
  const deny = uniqueEntries([...scope.deny, ...checkoutDenials(inputs, view)]);
  const granted = { approve: withImplied({ ...scope, deny }), deny };
  const sandbox = isNamed && inputs.sandbox ? 'ours' : 'none';
  // A generic tool gives its categories their meaning, so we cannot tell what its commands reach.
  const reach = scope.generic ? [] : reachOfCommands(granted, sandbox);
  const permit = permitOf(withReach(granted, reach), sandbox, given);
  const isBlanket = isNamed && sandbox === 'none' && hasBare(scope.approve, 'shell-exec');
  const text = inputs.prompt ?? (inputs.promptFile && view.readFile(inputs.promptFile));
  const prompts =
    text && isNamed && permit.unknown.length === 0
      ? [{ text, at: spotOf(inputs.prompt ? 'prompt' : 'prompt-file') }]
      : [];
  return {
    agent: hasUnknown(given.agent ?? '') ? 'unknown' : inputs.agent.id,
    granted,
    permit,
    remarks: [...(isBlanket ? [blanket(use)] : []), ...entryRemarks(scope, use)],
    prompts,
    isAnswerUnseen: false,
    takesHook: false,
    howToAllow: (entries) => `Add ${citedEntries(entries)} to approve-categories.`,
    spots: new Map(
      permit.approve.map(({ text: entry, pattern }) => [entry, spotOf('approve-categories', pattern ?? entry)]),
    ),
  };
}

function invalidScope(problem: Problem, { spotOf }: OwnUse): Remark {
  const message = `The step would stop with an input error: ${cited(withUnknownAs(problemText(problem)), 2000)}`;
  return {
    kind: 'invalid-scope',
    at: spotOf(problem.input ?? 'approve-categories'),
    message,
    fix: 'Change the input as the error says.',
  };
}

function runnerProblems({ mode, agent, sandbox, attach }: Inputs, scope: Scope | undefined, runner: Runner): Problem[] {
  if (attach === 'start') return runner.isLinux && !runner.isSelfHosted ? [] : [NO_ATTACH];
  const needsSandbox = mode === 'run' && agent.kind === 'named' && sandbox && !!scope && canGrant(scope, 'shell-exec');
  return needsSandbox && !runner.isLinux ? [NO_SANDBOX] : [];
}

function lintProblems(given: RawInputs): Problem[] {
  const problems: Problem[] = [];
  collect(problems, undefined, () => parseLintOptions(given));
  return problems.filter((problem) => isCertain(problem, given));
}

/** Checks the inputs as the step itself will, but for those that name files. */
export function readOwnUse(use: OwnUse, view: StepView, runner: Runner): OwnReading {
  if (asksForLint(use.given)) return { remarks: lintProblems(use.given).map((problem) => invalidScope(problem, use)) };
  const { inputs, problems } = validateInputs(knownPart(use.given));
  // `validateInputs` has reported what is wrong with the scope of a run.
  const parsed = collect([], undefined, () => parseScope(inputs.scope, inputs.agent.kind === 'generic'));
  if (parsed && parsed.approve.length > 0)
    collect(problems, 'require-categories', () => checkRequired(matcherFor(parsed)));
  // An audit's scope is parsed once its log has named the agent. A generic tool's list parses for it as it is.
  if (inputs.mode === 'audit' && !collect([], undefined, () => parseScope(inputs.scope, true))) {
    collect(problems, undefined, () => parseTypedScope(inputs.scope, false));
  }
  problems.push(...runnerProblems(inputs, parsed, runner));
  const remarks = problems
    .filter((problem) => isCertain(problem, use.given))
    .map((problem) => invalidScope(problem, use));
  if (inputs.mode === 'audit' || inputs.mode === 'dry-run' || inputs.attach === 'verdict') return { remarks };
  // A step whose scope does not parse is still listed, as approving nothing. Its prompt is not held against that.
  const scope = parsed ?? { approve: [], deny: [], require: [], generic: false };
  const reading = readingOf(inputs, scope, use, view);
  return { remarks, reading: parsed ? reading : { ...reading, prompts: [] } };
}
