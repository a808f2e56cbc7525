import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Setup } from '../agent.js';
import { firstRefusal, type Guard } from '../guarding.js';
import { HOOK_TIMEOUT_SECONDS } from '../shared/launching.js';
import type { CheckoutDefinitions } from './checkout.js';
import { builtInCalls, inlineCommandDenial } from './inline-commands.js';
import { claudeCall } from './tools.js';

export function hookSettings({ endpoint }: Setup): object {
  const hook = {
    type: 'http',
    url: endpoint.url,
    headers: { Authorization: `Bearer ${endpoint.token}` },
    timeout: HOOK_TIMEOUT_SECONDS,
    onFailure: 'block',
  };
  const hooks = [{ hooks: [hook] }];
  return { hooks: { UserPromptSubmit: hooks, PreToolUse: hooks, PermissionRequest: hooks } };
}

/** Records that the inline commands of one of the checkout's skills do not run. */
export function noteInlineCommands(
  guard: Guard,
  checkout: Pick<CheckoutDefinitions, 'inlineCommands'>,
  skill: string,
): void {
  const lines = checkout.inlineCommands.get(skill.trim().replace(/^\//, '')) ?? [];
  for (const line of lines) guard.observe(inlineCommandDenial(line));
}

/** A blocked prompt is not expanded, and does not reach the model. */
export function promptAnswer(refusal: string | undefined): object {
  return refusal ? { decision: 'block', reason: refusal } : {};
}

export function toolUseAnswer(refusal: string | undefined): object {
  const decision = { permissionDecision: refusal ? 'deny' : 'allow', permissionDecisionReason: refusal };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}

function answerPrompt(guard: Guard, prompt: string): object {
  guard.hello();
  return promptAnswer(firstRefusal(guard, builtInCalls(prompt)));
}

/** Claude Code 2.1.358 asks a second time where an `ask` rule applies, and about files that it protects, such as .npmrc. */
function answerPermissionRequest(guard: Guard, call: Call): object {
  const refusal =
    call.tool === 'AskUserQuestion' ? 'Nobody is there to answer in an unattended run.' : guard.askAgain(call);
  const decision = refusal ? { behavior: 'deny', message: refusal } : { behavior: 'allow' };
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } };
}

export function answer(
  { guard, servers }: Pick<Setup, 'guard' | 'servers'>,
  checkout: Pick<CheckoutDefinitions, 'inlineCommands'>,
  message: Json,
): object {
  if (message.hook_event_name === 'UserPromptSubmit') return answerPrompt(guard, textOf(message.prompt));
  const call = {
    ...claudeCall(textOf(message.tool_name), message.tool_input, Object.keys(servers)),
    cwd: textOf(message.cwd) || undefined,
  };
  if (message.hook_event_name === 'PermissionRequest') return answerPermissionRequest(guard, call);
  if (call.tool === 'Skill') noteInlineCommands(guard, checkout, textOf(recordOf(message.tool_input).skill));
  return toolUseAnswer(guard.ask(call, textOf(message.tool_use_id)));
}
