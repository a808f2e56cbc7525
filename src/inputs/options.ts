import type { Agent, Command, GenericAgent, NamedAgent } from '../agents/agent.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import type { McpServers } from '../agents/shared/mcp.js';
import type { Env } from '../base/env.js';
import { InputError } from '../base/input-error.js';
import type { ScopeText } from '../scope/grammar/scope.js';
import { NO_COMMAND } from './conflicts.js';
import type { RawInputs } from './inputs.js';
import { type Loaded, loadInputs } from './load.js';
import { type Inputs, validateInputs } from './validate.js';

/** What a run is asked to do. Each mode has only the options that it uses. */
export type Options = AuditOptions | CheckOptions | LaunchOptions;
export type LaunchOptions = NamedOptions | GenericOptions;

interface Common {
  scope: ScopeText;
  workspace: string;
  warnOnly: boolean;
}

export interface AuditOptions extends Common {
  mode: 'audit';
  logFiles: string[];
  /** Whether `working-directory` was given. If not, the log's own workspace comes first. */
  isWorkspaceGiven: boolean;
}

/** The action alone can attach, and its work is spread over several steps. */
export interface AttachOptions extends Common {
  mode: 'attach';
  step: 'start' | 'verdict';
  /** The ids of the agents that get our hook. */
  agents: string[];
  sandbox: boolean;
}

export interface CheckOptions extends Common {
  mode: 'check';
  agent: Agent;
  args: string[];
  /** Each is written as `category(target)`. */
  calls: string[];
}

interface Launching extends Common {
  mode: 'run' | 'dry-run';
  prompt: string;
  args: string[];
  maxDenials?: number;
}

export interface NamedOptions extends Launching {
  kind: 'named';
  agent: NamedAgent;
  model?: string;
  command?: Command;
  agentVersion?: string;
  servers: McpServers;
  sandbox: boolean;
}

export interface GenericOptions extends Launching {
  kind: 'generic';
  agent: GenericAgent;
  command: Command;
  tasks: string[];
}

/** What only the CLI can ask for, besides the inputs. */
export interface Asked {
  mode?: 'check';
  calls?: string[];
}

/** The MCP servers that the agent is given. */
export function serversOf(options: LaunchOptions): McpServers {
  return options.kind === 'named' ? options.servers : {};
}

function optionsOf(inputs: Inputs, loaded: Loaded, calls: string[]): Options {
  const { mode, agent, args, command, model, agentVersion, tasks, maxDenials, sandbox } = inputs;
  const { workspace, prompt, servers, logFiles } = loaded;
  const common = { scope: inputs.scope, workspace, warnOnly: inputs.warnOnly };
  if (mode === 'attach') throw new InputError({ input: 'attach', message: 'only the action can attach.' });
  if (mode === 'audit') return { ...common, mode, logFiles, isWorkspaceGiven: !!inputs.workingDirectory };
  if (mode === 'check') return { ...common, mode, agent, args, calls };

  const launching = { ...common, mode, prompt, args, maxDenials };
  if (agent.kind === 'named')
    return { ...launching, kind: 'named', agent, model, command, agentVersion, servers, sandbox };
  if (!command) throw new InputError(NO_COMMAND);
  return { ...launching, kind: 'generic', agent, command, tasks };
}

/** Every problem is listed together, before anything starts. */
function checkInputs(given: RawInputs, cwd: string, env: Env, mode?: 'check'): { inputs: Inputs; loaded: Loaded } {
  const { inputs, problems } = validateInputs(given, mode);
  const { loaded, problems: loadProblems } = loadInputs(inputs, cwd, env);
  if (problems.length + loadProblems.length > 0) throw new InputError(...problems, ...loadProblems);
  return { inputs, loaded };
}

/** Both edges come through here. */
export function parseOptions(given: RawInputs, cwd: string, env: Env, { mode, calls = [] }: Asked = {}): Options {
  const { inputs, loaded } = checkInputs(given, cwd, env, mode);
  return optionsOf(inputs, loaded, calls);
}

export function parseAttachOptions(given: RawInputs, cwd: string, env: Env): AttachOptions {
  const { inputs, loaded } = checkInputs(given, cwd, env);
  const { attach: step = 'start', scope, warnOnly, sandbox } = inputs;
  const agents = given.agent?.trim() ? [inputs.agent] : NAMED_AGENTS;
  return {
    mode: 'attach',
    step,
    scope,
    workspace: loaded.workspace,
    warnOnly,
    sandbox,
    agents: agents.map(({ id }) => id),
  };
}
