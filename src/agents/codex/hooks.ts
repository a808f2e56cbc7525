import { nodeCrypto } from '../../base/builtins.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Setup } from '../agent.js';
import type { Guard, SandboxRoute } from '../guarding.js';
import { detoured } from '../shared/detour.js';
import { HOOK_TIMEOUT_SECONDS, hookCommand } from '../shared/launching.js';
import { blockedWrites } from './reading/blocks.js';
import { configArgs } from './toml.js';
import { codexCall } from './tools.js';

const EVENTS = { SessionStart: 'session_start', PreToolUse: 'pre_tool_use', PostToolUse: 'post_tool_use' };

/** The flags that install our hooks and trust them alone, and the keys under which Codex lists them. */
export function hookConfig(setup: Setup): { args: string[]; keys: string[] } {
  const command = hookCommand(setup);
  // Only its own sandbox makes us read what a command printed.
  const events = Object.entries(EVENTS).filter(([event]) => event !== 'PostToolUse' || !setup.sandbox);
  const hooks = events.map(([event, name]) => {
    // Codex 0.177.4 trusts a hook by the hash of this JSON, with its keys in this order.
    const hook = {
      async: false,
      command,
      onFailure: event === 'PreToolUse' ? 'block' : undefined,
      timeout: HOOK_TIMEOUT_SECONDS,
      type: 'command',
    };
    const group = { hooks: [hook], matcher: event === 'PostToolUse' ? '^Bash$' : undefined };
    const hash = nodeCrypto()
      .createHash('sha256')
      .update(JSON.stringify({ event_name: name, ...group }))
      .digest('hex');
    const source = process.platform === 'win32' ? 'C:\\<session-flags>\\config.toml' : '/<session-flags>/config.toml';
    return { event, group, key: `${source}:${name}:0:0`, state: { trusted_hash: `sha256:${hash}` } };
  });
  return {
    args: configArgs({
      ...Object.fromEntries(hooks.map(({ event, group }) => [`hooks.${event}`, [group]])),
      'hooks.state': Object.fromEntries(hooks.map(({ key, state }) => [key, state])),
    }),
    keys: hooks.map(({ key }) => key),
  };
}

function callIn(message: Json, servers: Setup['servers']): Call {
  const call = codexCall(textOf(message.tool_name), message.tool_input, Object.keys(servers));
  return { ...call, cwd: textOf(message.cwd) || undefined };
}

/** Codex 0.177.4 applies a patch that is sent through the shell by itself, and logs it as a patch. */
function asLogged(call: Call): Call {
  const isShellPatch = call.tool === 'Bash' && call.actions[0]?.kind === 'edit';
  return isShellPatch ? { ...call, tool: 'apply_patch' } : call;
}

/** Returns the guard's refusal, if it gives one. */
function ask(guard: Guard, call: Call, message: Json): string | undefined {
  const isPatch = call.tool === 'apply_patch';
  // A patch that is sent through the shell is asked about twice. The second question names the first as its parent.
  if (isPatch && message.parent_tool_use_id) return guard.askAgain(call);
  // The log has each command and patch of the main agent that succeeds. It leaves out a patch that does not apply, and a
  // command that fails fast like a blocked one.
  const isSubagents = !!message.agent_id;
  const surelyLogged = (isPatch || call.tool === 'Bash') && !isSubagents;
  return guard.ask(call, textOf(message.tool_use_id), surelyLogged);
}

function sentInside({ tool_input }: Json, { shell }: SandboxRoute, detour: typeof detoured): unknown {
  const updatedInput = { command: detour(textOf(recordOf(tool_input).command), shell) };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput } };
}

/** Codex 0.177.4 takes an "allow" that changes no input for a failed hook, so plain approval is an empty answer. */
export function answer(
  { guard, servers, sandbox }: Pick<Setup, 'guard' | 'servers' | 'sandbox'>,
  message: Json,
  detour = detoured,
): unknown {
  const hookEventName = message.hook_event_name;
  if (hookEventName === 'SessionStart') {
    guard.hello();
    return {};
  }
  const call = callIn(message, servers);
  if (hookEventName === 'PostToolUse') {
    for (const write of blockedWrites(call, textOf(message.tool_response))) guard.observe(write);
    return {};
  }
  const asked = asLogged(call);
  const refusal = ask(guard, asked, message);
  if (refusal)
    return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: refusal } };
  return sandbox && asked.tool === 'Bash' ? sentInside(message, sandbox, detour) : {};
}
