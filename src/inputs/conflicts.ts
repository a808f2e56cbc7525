import type { Agent, NamedAgent } from '../agents/agent.js';
import type { Problem } from '../base/input-error.js';
import type { Mode } from '../verdict/report.js';
import type { InputName, RawInputs } from './inputs.js';
import { parseLeniently, SCHEMA } from './schema.js';

export const NO_COMMAND: Problem = {
  input: 'command',
  message: 'it is required for the generic agent, such as "node tool.js".',
};
/** A run with no task is often an audit whose log-file came from a step that was skipped. */
const EMPTY_LOG_HINT = 'For an audit, log-file is empty: did the step that writes the log run?';

const FOR_LAUNCHING: InputName[] = [
  'prompt',
  'prompt-file',
  'tasks',
  'model',
  'agent-args',
  'command',
  'agent-version',
  'mcp-config',
  'dry-run',
  'log-file',
  'max-denials',
  'allow-users',
];
const FOR_ATTACH_START: InputName[] = [
  'agent',
  'approve-categories',
  'deny-categories',
  'require-categories',
  'working-directory',
  'sandbox',
  'warn-only',
  'comment-on-pr',
];
/**
 * The inputs that can make another one wrong, by choosing the mode or by clashing with it. The lint reports no such
 * problem where one of these is an expression, so a new clash here adds its other input to this list. `log-file` is not
 * among them: it is nearly always an expression, and the step is then meant as an audit.
 */
export const BEARING_ON_OTHERS: InputName[] = ['agent', 'attach', 'dry-run', 'lint', 'prompt-file', 'command'];
/** The runner fills these in, so they do not show that the workflow set the input. */
const DEFAULTS: RawInputs = { sandbox: 'true', 'dry-run': 'false', 'warn-only': 'false', 'comment-on-pr': 'never' };

export function unused(raw: RawInputs, names: InputName[], why: string): Problem[] {
  return names
    .filter((input) => raw[input] && raw[input].toLowerCase() !== DEFAULTS[input])
    .map((input) => ({ input, message: `${why} Remove it.` }));
}

function lacksTask(raw: RawInputs, mode: Mode): boolean {
  return mode === 'run' && !raw.prompt && !raw['prompt-file'];
}

function commonConflicts(raw: RawInputs, mode: Mode): Problem[] {
  const problems: Problem[] = [];
  if (!raw['approve-categories']) {
    const advice = 'it is required. List what the task needs, such as "edit, shell-exec(npm test *)".';
    const message = lacksTask(raw, mode) ? `${advice} ${EMPTY_LOG_HINT}` : advice;
    problems.push({ input: 'approve-categories', message });
  }
  if (raw.prompt && raw['prompt-file'])
    problems.push({ input: 'prompt', message: 'prompt-file is set too. Keep one.' });
  return problems;
}

function genericConflicts(raw: RawInputs): Problem[] {
  const problems = unused(raw, ['model', 'mcp-config', 'agent-version'], 'a generic tool takes only agent-args.');
  return raw.command ? problems : [NO_COMMAND, ...problems];
}

function namedConflicts(raw: RawInputs, mode: Mode, { name }: NamedAgent): Problem[] {
  const problems: Problem[] = [];
  if (lacksTask(raw, mode)) {
    problems.push({ input: 'prompt', message: `give the task in prompt or prompt-file. ${EMPTY_LOG_HINT}` });
  }
  if (raw.command)
    problems.push(...unused(raw, ['agent-version'], 'command names the program, so nothing is installed.'));
  return [...problems, ...unused(raw, ['tasks'], `it is for the generic agent; ${name} takes a prompt.`)];
}

function attachConflicts(raw: RawInputs, agent: Agent | undefined): Problem[] {
  const problems = unused(raw, FOR_LAUNCHING, "with attach, the vendor's step starts the agent.");
  const step = parseLeniently(SCHEMA.attach, raw.attach);
  if (step === 'verdict') problems.push(...unused(raw, FOR_ATTACH_START, 'the step with attach: start sets it.'));
  if (step === 'start') problems.push(...commonConflicts(raw, 'attach'));
  if (agent?.kind === 'generic') problems.push({ input: 'agent', message: 'a generic tool has no hook to attach to.' });
  return problems;
}

/** The inputs that this mode and this agent need but lack, or have but cannot use. */
export function conflictsOf(raw: RawInputs, mode: Mode, agent: Agent | undefined): Problem[] {
  if (mode === 'attach') return attachConflicts(raw, agent);
  if (mode === 'audit') {
    return unused(raw, ['prompt', 'prompt-file', 'tasks', 'command'], 'an audit (log-file) launches nothing.');
  }
  const common = commonConflicts(raw, mode);
  if (!agent || mode === 'check') return common;
  return [...common, ...(agent.kind === 'named' ? namedConflicts(raw, mode, agent) : genericConflicts(raw))];
}
