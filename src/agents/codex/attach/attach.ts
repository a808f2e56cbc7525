import { join } from 'node:path';
import { textOf } from '../../../base/json.js';
import { listOf } from '../../../base/text.js';
import type { AgentProcess, Attacher, Hooking, Joined, Visit } from '../../attacher.js';
import type { LogReader, Observe } from '../../reader.js';
import { linesByEvent, optionalText, optionValues } from '../../shared/attaching.js';
import { detouredInPlace } from '../../shared/detour.js';
import { HOOK_TIMEOUT_SECONDS } from '../../shared/launching.js';
import { conversation } from '../conversation.js';
import { answer } from '../hooks.js';
import { toml } from '../toml.js';
import { DEFAULTS_FILE, givenSettings, homeOf, passedToCommands, savedProviderArgs } from './config.js';

const FULL_ACCESS = 'danger-full-access';
const BYPASS = /^--(yolo|dangerously-bypass-approvals-and-sandbox)$/;
const SANDBOX_SETTING = /^\s*(?:sandbox_mode|default_permissions)\s*=\s*["']?:?([\w-]+)/m;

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
  const settings = [topLevel, ...givenSettings(args)];
  const modes = [
    ...settings.flatMap((setting) => SANDBOX_SETTING.exec(setting)?.[1] ?? []),
    ...optionValues(args, '-s'),
    ...optionValues(args, '--sandbox'),
  ];
  return modes.at(-1) !== FULL_ACCESS;
}

/** A hook cannot take a variable away: in Codex 0.177.4's sandbox, /proc/1/environ would still show it. */
function keyLeak(process: AgentProcess, modelKeys: string[]): string | undefined {
  const names = passedToCommands(process, modelKeys);
  if (names.length === 0) return undefined;
  return `Codex would give its commands the model key, so its calls were refused. Add ${listOf(names)} to shell_environment_policy.exclude, or run it with --sandbox ${FULL_ACCESS}, which puts them in our sandbox.`;
}

/** With our sandbox in place of its own, it is run as we would launch it, and no block is hidden. */
function createReader(observe: Observe, logName: string, { sandbox }: Visit): LogReader {
  const reader = conversation.createReader({ observe, logName, isLaunched: !!sandbox, servers: [] });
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
      createReader: (observe, mainFile) => createReader(observe, mainFile, visit),
      observe: guard.observe,
    },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/codex/requirements.toml': requirements, [DEFAULTS_FILE]: defaults },
  runArgument: /^(exec|e|review)$/,
  saves: (env) => ({ folder: join(homeOf(env), 'sessions'), form: /\/rollout-[^/]+\.jsonl$/ }),
  readable: (env) => [join(homeOf(env), 'skills')],
  savedProviderArgs,
  hasOwnSandbox,
  keyLeak,
  join: joinRun,
};
