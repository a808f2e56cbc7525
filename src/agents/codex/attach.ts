import { join } from 'node:path';
import type { Env } from '../../base/env.js';
import { textOf } from '../../base/json.js';
import type { AgentProcess, Attacher, Hooking, Joined, Visit } from '../attacher.js';
import type { LogReader, Observe } from '../reader.js';
import { inHome, linesByEvent, optionalText, optionValues } from '../shared/attaching.js';
import { detouredInPlace } from '../shared/detour.js';
import { HOOK_TIMEOUT_SECONDS } from '../shared/launching.js';
import { conversation } from './conversation.js';
import { answer } from './hooks.js';
import { toml } from './toml.js';

const FULL_ACCESS = 'danger-full-access';
const BYPASS = /^--(yolo|dangerously-bypass-approvals-and-sandbox)$/;
const SANDBOX_SETTING = /^\s*(?:sandbox_mode|default_permissions)\s*=\s*["']?:?([\w-]+)/m;

function homeOf(env: Env): string {
  return env.CODEX_HOME || inHome(env, '.codex');
}

/** There is no hook for PermissionRequest: a yes to it would let a command out of Codex's sandbox. */
function requirements(hooking: Hooking): string {
  const hooks = linesByEvent(hooking, ['SessionStart', 'PreToolUse'], ['Stop']).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS }] }],
  ]);
  // With a tty, text sent to a running shell would reach no hook. A shell's snapshot is a file with the model key in it.
  const features = { hooks: true, unified_exec_tty: false, shell_snapshot: false };
  return `features = ${toml(features)}\nhooks = ${toml(Object.fromEntries(hooks))}\n`;
}

/** Codex 0.177.4 gives the commands in its own sandbox every variable, and no hook sees a search that the provider hosts. */
function defaults({ modelKeys, maySearchWeb }: Hooking): string {
  const search = maySearchWeb ? '' : 'web_search = "disabled"\n';
  return `${search}shell_environment_policy = ${toml({ exclude: modelKeys })}\n`;
}

function hasOwnSandbox({ args, env }: AgentProcess): boolean {
  if (args.some((arg) => BYPASS.test(arg))) return false;
  const [topLevel = ''] = optionalText(join(homeOf(env), 'config.toml')).split(/^\s*\[/m);
  const settings = [topLevel, ...optionValues(args, '-c'), ...optionValues(args, '--config')];
  const modes = [
    ...settings.flatMap((setting) => SANDBOX_SETTING.exec(setting)?.[1] ?? []),
    ...optionValues(args, '-s'),
    ...optionValues(args, '--sandbox'),
  ];
  return modes.at(-1) !== FULL_ACCESS;
}

/** With our sandbox in place of its own, it is run as we would launch it, and no block is hidden. */
function createReader(observe: Observe, { sandbox }: Visit): LogReader {
  const reader = conversation.createReader({ observe, isLaunched: !!sandbox, servers: [] });
  if (sandbox) reader.facts.mayOmitDenials = undefined;
  return reader;
}

function joinRun(visit: Visit): Joined {
  const { guard, sandbox } = visit;
  return {
    answer: (message) =>
      message.hook_event_name === 'Stop' ? {} : answer({ guard, sandbox, servers: {} }, message, detouredInPlace),
    endsWork: (message) => message.hook_event_name === 'Stop' && !message.agent_id,
    evidence: {
      kind: 'saved',
      fileIn: (message) => (message.agent_id ? '' : textOf(message.transcript_path)),
      createReader: (observe) => createReader(observe, visit),
      observe: guard.observe,
    },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/codex/requirements.toml': requirements, '/etc/codex/config.toml': defaults },
  runArgument: /^(exec|e|review)$/,
  saves: (env) => ({ folder: join(homeOf(env), 'sessions'), form: /\/rollout-[^/]+\.jsonl$/ }),
  readable: (env) => [join(homeOf(env), 'skills')],
  hasOwnSandbox,
  join: joinRun,
};
