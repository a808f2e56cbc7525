import type { ZodMiniType } from 'zod/mini';
import type { Agent, Command } from '../agents/agent.js';
import { parseTypedScope } from '../agents/pasted.js';
import { AGENTS } from '../agents/registry.js';
import { collect, InputError, type Problem } from '../base/input-error.js';
import { programName } from '../scope/grammar/command-pattern.js';
import type { ScopeText } from '../scope/grammar/scope.js';
import { splitWords } from '../scope/grammar/words.js';
import type { Mode } from '../verdict/report.js';
import { checkAgentArgs } from './agent-args.js';
import { conflictsOf } from './conflicts.js';
import { INPUT_NAMES, type InputName, type RawInputs } from './inputs.js';
import { parseField, parseLeniently, SCHEMA } from './schema.js';

/** The inputs as values. Paths are as they were written, and no file has been read. */
export interface Inputs {
  mode: Mode;
  /** Which of its two steps this is, when the mode is `attach`. */
  attach?: 'start' | 'verdict';
  agent: Agent;
  scope: ScopeText;
  workingDirectory?: string;
  prompt?: string;
  promptFile?: string;
  tasks: string[];
  model?: string;
  args: string[];
  command?: Command;
  agentVersion?: string;
  /** A path, or the JSON itself. */
  mcpConfig?: string;
  logFiles: string[];
  sandbox: boolean;
  warnOnly: boolean;
  maxDenials?: number;
}

/** An input that has a problem holds its default, so that the others can still be checked. */
export interface Validation {
  inputs: Inputs;
  problems: Problem[];
}

/** The mode that the action's inputs ask for. `check` is the CLI's alone. */
function modeOf(given: RawInputs): Mode {
  if (given.attach?.trim()) return 'attach';
  if (given['log-file']?.trim()) return 'audit';
  return parseLeniently(SCHEMA['dry-run'], given['dry-run']) ? 'dry-run' : 'run';
}

/** The runner gives an input that is not set as empty text. */
function withoutBlanks(given: RawInputs): RawInputs {
  return Object.fromEntries(INPUT_NAMES.map((name) => [name, given[name]?.trim() || undefined]));
}

function parseArgs(text: string, agent: Agent | undefined): string[] {
  const args = splitWords(text);
  if (agent) checkAgentArgs(agent, args);
  return args;
}

/** The arguments of a wrapper script are its own. Those of the agent's program are checked as agent-args are. */
function parseCommand(text: string, agent: Agent): Command {
  const [program, ...args] = splitWords(text);
  if (!program) throw new InputError('it names no program.');
  const isWrapper = agent.kind === 'named' && programName(program) !== agent.launcher.program;
  if (!isWrapper) checkAgentArgs(agent, args);
  return { program, args };
}

/** Finds every problem that the text of the inputs shows. It reads neither the disk nor the environment. */
export function validateInputs(given: RawInputs, mode = modeOf(given)): Validation {
  const raw = withoutBlanks(given);
  const problems: Problem[] = [];
  const field = <T>(name: InputName, form: ZodMiniType<T>): T | undefined =>
    collect(problems, name, () => parseField(form, raw[name]));
  const ifGiven = <T>(name: InputName, parse: (text: string) => T): T | undefined => {
    const text = raw[name];
    return text === undefined ? undefined : collect(problems, name, () => parse(text));
  };

  const id = field('agent', SCHEMA.agent);
  // An audit learns its agent from the log.
  const knownAgent = mode === 'audit' ? undefined : AGENTS.find((agent) => agent.id === id);
  const agent = knownAgent ?? AGENTS[0];
  const scope = {
    approve: raw['approve-categories'],
    deny: raw['deny-categories'],
    require: raw['require-categories'],
  };
  if (knownAgent) collect(problems, undefined, () => parseTypedScope(scope, agent.kind === 'generic'));
  const isDryRun = field('dry-run', SCHEMA['dry-run']);
  if (isDryRun && mode === 'audit') problems.push({ input: 'dry-run', message: 'log-file is set too. Keep one.' });
  problems.push(...conflictsOf(raw, mode, knownAgent));

  const inputs: Inputs = {
    mode,
    attach: mode === 'attach' ? field('attach', SCHEMA.attach) : undefined,
    agent,
    scope,
    workingDirectory: raw['working-directory'],
    prompt: raw.prompt,
    promptFile: raw['prompt-file'],
    tasks: field('tasks', SCHEMA.tasks) ?? [],
    model: field('model', SCHEMA.model),
    args: ifGiven('agent-args', (text) => parseArgs(text, knownAgent)) ?? [],
    command: ifGiven('command', (text) => parseCommand(text, agent)),
    agentVersion: field('agent-version', SCHEMA['agent-version'])?.replace(/^v(?=\d)/, ''),
    mcpConfig: raw['mcp-config'],
    logFiles: field('log-file', SCHEMA['log-file']) ?? [],
    sandbox: field('sandbox', SCHEMA.sandbox) ?? true,
    warnOnly: field('warn-only', SCHEMA['warn-only']) ?? false,
    maxDenials: Number(field('max-denials', SCHEMA['max-denials'])) || undefined,
  };
  field('lint', SCHEMA.lint);
  if (raw.ceiling) problems.push({ input: 'ceiling', message: 'only a lint has one. Set lint: true, or remove it.' });
  // Only the action uses this one, and it needs it even when other inputs are wrong.
  field('comment-on-pr', SCHEMA['comment-on-pr']);
  return { inputs, problems };
}
