import { join } from 'node:path';
import type { Env } from '../../base/env.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Attacher, Hooking, Joined, Visit } from '../attacher.js';
import { firstRefusal } from '../guarding.js';
import type { LogReader, Observe } from '../reader.js';
import { afterRefusedPrompt, inHome, linesByEvent, optionValues, serversIn } from '../shared/attaching.js';
import { detouredInPlace } from '../shared/detour.js';
import { HOOK_TIMEOUT_SECONDS } from '../shared/launching.js';
import { log } from './log.js';
import { copilotCall } from './tools.js';

const BUILT_IN_SERVER = 'github-mcp-server';

export function homeOf(env: Env): string {
  return env.COPILOT_HOME || inHome(env, '.copilot');
}

function config(hooking: Hooking): string {
  const events = linesByEvent(
    hooking,
    ['userPromptSubmitted', 'preToolUse'],
    ['sessionStart', 'agentStop', 'sessionEnd'],
  );
  const hooks = events.map(([event, bash]) => [event, [{ type: 'command', bash, timeoutSec: HOOK_TIMEOUT_SECONDS }]]);
  return JSON.stringify({ version: 1, hooks: Object.fromEntries(hooks) });
}

/** Its hook gets a tool as SERVER-TOOL, and both parts may hold a hyphen. */
function serversOf({ args, env, cwd }: Visit): string[] {
  const added = optionValues(args, '--additional-mcp-config').map((config) => config.replace(/^@/, ''));
  const configs = [join(homeOf(env), 'mcp-config.json'), '.mcp.json', '.github/mcp.json', ...added];
  return [...new Set([BUILT_IN_SERVER, ...configs.flatMap((config) => Object.keys(serversIn(config, cwd)))])];
}

/**
 * In Copilot CLI 1.0.102 a hook's "allow" beats the step's own `--deny-tool`, so approval gives no decision. It reads
 * BASH_ENV only with a flag, so a command is rewritten to enter our sandbox.
 */
function answerToolUse({ guard, sandbox }: Visit, servers: string[], { toolName, toolArgs, cwd }: Json): object {
  const refusal = guard.ask({ ...copilotCall(textOf(toolName), toolArgs, servers), cwd: textOf(cwd) || undefined });
  if (refusal) return { permissionDecision: 'deny', permissionDecisionReason: refusal };
  if (!sandbox || toolName !== 'bash') return {};
  const input = recordOf(toolArgs);
  return { modifiedArgs: { ...input, command: detouredInPlace(textOf(input.command), sandbox.shell) } };
}

/** Copilot CLI 1.0.102 gives the path only as a turn ends. Only sessionStart has a `source`. */
function conversationFileIn({ transcriptPath, source, sessionId }: Json, env: Env): string {
  return source ? join(homeOf(env), 'session-state', textOf(sessionId), 'events.jsonl') : textOf(transcriptPath);
}

function joinRun(visit: Visit): Joined {
  const servers = serversOf(visit);
  let promptRefusal: string | undefined;

  function answer(message: Json): object {
    if (message.toolName !== undefined) return answerToolUse(visit, servers, message);
    // Only userPromptSubmitted has this field.
    if (message.prompt === undefined) return {};
    promptRefusal = firstRefusal(visit.guard, visit.barredImports.atStart());
    // A prompt that a hook has handled is not sent to the model.
    return promptRefusal ? { handled: true, responseContent: promptRefusal } : {};
  }

  function createReader(observe: Observe): LogReader {
    const reader = log.createReader({ observe, isLaunched: false, servers: [] });
    return promptRefusal ? afterRefusedPrompt(reader) : reader;
  }

  return {
    answer,
    // Only sessionEnd has this field.
    endsWork: (message) => message.reason !== undefined,
    evidence: {
      kind: 'saved',
      fileIn: (message) => conversationFileIn(message, visit.env),
      createReader,
      observe: visit.guard.observe,
    },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/github-copilot/policy.d/50-scopegate.json': config },
  runArgument: /^(-p|--prompt(=.*)?)$/s,
  saves: (env) => ({ folder: join(homeOf(env), 'session-state'), form: /\/session-state\/[^/]+\/events\.jsonl$/ }),
  readable: (env) => [join(homeOf(env), 'session-state')],
  join: joinRun,
};
