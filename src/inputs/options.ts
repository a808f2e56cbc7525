import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Agent, Command } from '../agents/agent.js';
import { AGENTS } from '../agents/registry.js';
import { type McpServers, parseMcpConfig } from '../agents/shared/mcp.js';
import type { Env } from '../base/env.js';
import { collect, InputError, messageOf } from '../base/input-error.js';
import { parseScope, type ScopeText } from '../scope/grammar/scope.js';
import { programName } from '../scope/shell/pattern.js';
import { splitWords } from '../scope/shell/words.js';
import type { Mode } from '../verdict/report.js';
import { checkAgentArgs } from './agent-args.js';
import { readTextFile } from './input-files.js';
import { INPUT_NAMES, type InputName, type RawInputs } from './inputs.js';
import { type Field, type FieldName, parseField } from './schema.js';

export interface Options {
  mode: Mode;
  agent: Agent;
  /** Kept as text, since an audit learns only from the log whether its agent is generic. */
  scope: ScopeText;
  workspace: string;
  /** Whether `working-directory` was given. If not, an audit takes the workspace from the log. */
  hasWorkspace: boolean;
  prompt: string;
  tasks: string[];
  model?: string;
  args: string[];
  command?: Command;
  agentVersion?: string;
  servers: McpServers;
  logFiles: string[];
  warnOnly: boolean;
  maxDenials?: number;
  commentOnPr: 'never' | 'on-failure' | 'always';
}

function conflicts(raw: RawInputs, mode: Mode, agent: Agent | undefined): string[] {
  const unused = (names: InputName[], why: string): string[] =>
    names.filter((name) => raw[name]).map((name) => `${name}: ${why} Remove it.`);
  if (mode === 'audit')
    return unused(['prompt', 'prompt-file', 'tasks', 'command'], 'an audit (log-file) launches nothing.');
  const emptyLog =
    mode === 'run' && !raw.prompt && !raw['prompt-file']
      ? ' For an audit, log-file is empty: did the step that writes the log run?'
      : '';
  const problems = raw['approve-categories']
    ? []
    : [
        `approve-categories: it is required. List what the task needs, such as "edit, shell-exec(npm test *)".${emptyLog}`,
      ];
  if (raw.prompt && raw['prompt-file']) problems.push('prompt: prompt-file is set too. Keep one.');
  if (!agent || mode === 'check') return problems;
  if (!agent.launcher) {
    if (!raw.command) problems.push('command: it is required for the generic agent, such as "node tool.js".');
    return [...problems, ...unused(['model', 'mcp-config', 'agent-version'], 'a generic tool takes only agent-args.')];
  }
  if (emptyLog) problems.push(`prompt: give the task in prompt or prompt-file.${emptyLog}`);
  if (raw.command) problems.push(...unused(['agent-version'], 'command names the program, so nothing is installed.'));
  return [...problems, ...unused(['tasks'], `it is for the generic agent; ${agent.name} takes a prompt.`)];
}

function readPrompt(path: string): string {
  const text = readTextFile(path);
  if (!text.trim()) throw new InputError(`${JSON.stringify(path)} is empty.`);
  return text;
}

function readServers(value: string, cwd: string, env: Env): McpServers {
  const text = /^[{[]/.test(value) ? value : readTextFile(resolve(cwd, value));
  let config: unknown;
  try {
    config = JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the text, which can hold a secret.
    throw new InputError(
      `it is not valid JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ''}. Comments and trailing commas are not allowed.`,
    );
  }
  return parseMcpConfig(config, env);
}

function readCommand(text: string, agent: Agent): Command {
  const [program, ...args] = splitWords(text);
  if (!program) throw new InputError('it names no program.');
  if (!agent.launcher || programName(program) === agent.launcher.program) checkAgentArgs(agent, args);
  return { program, args };
}

/** Both edges come through here. Every problem is listed together, before anything starts. */
export function parseOptions(given: RawInputs, cwd: string, env: Env, isCheck = false): Options {
  const raw: RawInputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, given[name]?.trim() || undefined]));
  const problems: string[] = [];
  const field = <Name extends FieldName>(name: Name): Field<Name> | undefined =>
    collect(problems, name, () => parseField(name, raw[name]));
  const read = <T>(name: InputName, parse: (value: string) => T): T | undefined => {
    const value = raw[name];
    return value === undefined ? undefined : collect(problems, name, () => parse(value));
  };

  const id = field('agent');
  const known = AGENTS.find((one) => one.id === id);
  const agent = known ?? AGENTS[0];
  const [logFiles = [], isDryRun] = [field('log-file'), field('dry-run')];
  const mode = isCheck ? 'check' : logFiles.length > 0 ? 'audit' : isDryRun ? 'dry-run' : 'run';
  const scope = {
    approve: raw['approve-categories'],
    deny: raw['deny-categories'],
    require: raw['require-categories'],
  };
  if (mode !== 'audit' && known) collect(problems, '', () => parseScope(scope, !agent.launcher));
  if (mode === 'audit' && isDryRun) problems.push('dry-run: log-file is set too. Keep one.');
  problems.push(...conflicts(raw, mode, known));

  // The workspace of an audited run need not exist on this machine.
  const folder = raw['working-directory'] ?? '.';
  const workspace = /^[a-z]:[\\/]/i.test(folder) ? folder : resolve(cwd, folder);
  if ((mode === 'run' || mode === 'dry-run') && !statSync(workspace, { throwIfNoEntry: false })?.isDirectory()) {
    problems.push(`working-directory: ${JSON.stringify(folder)} is not a folder.`);
  }
  // A dry run starts none of these servers, and may have none of their secrets.
  const serverEnv = mode === 'run' ? env : new Proxy(env, { get: () => 'unused' });
  const options: Options = {
    mode,
    agent,
    scope,
    workspace,
    hasWorkspace: !!raw['working-directory'],
    prompt: (read('prompt-file', (path) => readPrompt(resolve(cwd, path))) ?? raw.prompt ?? '')
      .replace(/\r\n?/g, '\n')
      .trim(),
    tasks: field('tasks') ?? [],
    model: field('model'),
    args:
      read('agent-args', (text) => {
        const args = splitWords(text);
        if (known && mode !== 'audit') checkAgentArgs(agent, args);
        return args;
      }) ?? [],
    command: read('command', (text) => readCommand(text, agent)),
    agentVersion: field('agent-version')?.replace(/^v(?=\d)/, ''),
    servers: read('mcp-config', (value) => readServers(value, cwd, serverEnv)) ?? {},
    logFiles: logFiles.map((path) => (path === '-' ? path : resolve(cwd, path))),
    warnOnly: field('warn-only') ?? false,
    maxDenials: Number(field('max-denials')) || undefined,
    commentOnPr: field('comment-on-pr') ?? 'never',
  };
  if (problems.length > 0) throw new InputError(...problems);
  return options;
}
