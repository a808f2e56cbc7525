import { createHash } from 'node:crypto';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Setup } from '../agent.js';
import type { SandboxRoute } from '../guarding.js';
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
    const hash = createHash('sha256')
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
  const call = {
    ...codexCall(textOf(message.tool_name), message.tool_input, Object.keys(servers)),
    cwd: textOf(message.cwd) || undefined,
  };
  if (hookEventName === 'PostToolUse') {
    for (const write of blockedWrites(call, textOf(message.tool_response))) guard.observe(write);
    return {};
  }
  // A patch sent through the shell is asked about twice, and logged as a patch.
  if (call.tool === 'Bash' && call.actions[0]?.kind === 'edit') call.tool = 'apply_patch';
  // Codex leaves out of its log a patch that does not apply, and a command that fails fast like a blocked one.
  const surelyLogged = (call.tool === 'Bash' || call.tool === 'apply_patch') && !message.agent_id;
  const refusal =
    message.parent_tool_use_id && call.tool === 'apply_patch'
      ? guard.askAgain(call)
      : guard.ask(call, textOf(message.tool_use_id), surelyLogged);
  if (refusal)
    return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: refusal } };
  return sandbox && call.tool === 'Bash' ? sentInside(message, sandbox, detour) : {};
}
