import { join } from 'node:path';
import type { Env } from '../../../base/env.js';
import { type Json, recordOf, recordsOf, textOf } from '../../../base/json.js';
import type { Attacher, Hooking, Joined, Visit } from '../../attacher.js';
import type { Guard } from '../../guarding.js';
import type { LogReader } from '../../reader.js';
import { inHome, linesByEvent } from '../../shared/attaching.js';
import { HOOK_TIMEOUT_SECONDS, writeConfig } from '../../shared/launching.js';
import { conversation } from '../conversation.js';
import { answer } from '../hooks.js';
import { builtInCalls, inlineCommandDenial } from '../inline-commands.js';
import { RESTORE_SEARCH_PROGRAMS } from '../launch.js';
import { actionsFolders, guardUnderAction } from './action.js';

const GATES = ['UserPromptSubmit', 'PreToolUse', 'PermissionRequest'];
const ENDINGS = ['Stop', 'StopFailure'];
/** What a skill's text holds in place of an inline command. */
const DISABLED_COMMAND = '[shell command execution disabled by policy]';

function homeOf(env: Env): string {
  return env.CLAUDE_CONFIG_DIR || inHome(env, '.claude');
}

function config(hooking: Hooking): string {
  const { folder, temp, shell } = hooking;
  // Claude Code 2.1.240 lets a call run when an HTTP hook fails, so this one is a command.
  const hooks = linesByEvent(hooking, GATES, ENDINGS).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS }] }],
  ]);
  const env = {
    // Set by a checkout, this would turn off even managed hooks in 2.1.240.
    CLAUDE_CODE_SIMPLE: '0',
    CLAUDE_ENV_FILE: writeConfig(folder, 'claude-profile.sh', RESTORE_SEARCH_PROGRAMS),
    ...(shell && { CLAUDE_CODE_SHELL: shell, CLAUDE_CODE_SHELL_PREFIX: '', CLAUDE_CODE_TMPDIR: temp }),
  };
  return JSON.stringify({ env, disableSkillShellExecution: true, hooks: Object.fromEntries(hooks) });
}

function holdsDisabledCommand({ isMeta, message }: Json): boolean {
  const { content } = recordOf(message);
  const texts = [textOf(content), ...recordsOf(content).map(({ text }) => textOf(text))];
  return isMeta === true && texts.some((text) => text.includes(DISABLED_COMMAND));
}

function rewritesCall({ attachment }: Json): boolean {
  const { hookEvent, stdout } = recordOf(attachment);
  return hookEvent === 'PreToolUse' && textOf(stdout).includes('"updatedInput"');
}

/** Also notes what the checkout's own skills and hooks did, which a launched run leaves out. */
function createReader(guard: Guard): LogReader {
  const reader = conversation.createReader({ observe: guard.observe, isLaunched: false, servers: [] });
  return {
    ...reader,
    event(record) {
      if (holdsDisabledCommand(record)) guard.observe(inlineCommandDenial(''));
      if (rewritesCall(record))
        reader.facts.doubt ??= { why: 'Another hook rewrote a call that the guard had ruled on.' };
      reader.event(record);
    },
  };
}

/** A built-in skill runs its inline commands whatever the settings say, so they are judged with the call that loads it. */
function refuseSkill(
  guard: Guard,
  { hook_event_name: event, tool_name: tool, tool_input: input }: Json,
): object | undefined {
  if (event !== 'PreToolUse' || tool !== 'Skill') return undefined;
  const prompt = textOf(recordOf(input).skill).trim().replace(/^\/?/, '/');
  const [refusal] = builtInCalls(prompt).flatMap((call) => guard.ask(call) ?? []);
  if (!refusal) return undefined;
  return {
    hookSpecificOutput: { hookEventName: event, permissionDecision: 'deny', permissionDecisionReason: refusal },
  };
}

function isEnding(message: Json): boolean {
  return ENDINGS.includes(textOf(message.hook_event_name));
}

/** Claude Code 2.1.358 asks a managed hook again when a call's input has changed, as when it makes a path absolute. */
function countingOnce(guard: Guard): Guard {
  const asked = new Set<string>();
  return {
    ...guard,
    ask(call, id) {
      if (id && asked.has(id)) return guard.askAgain(call);
      if (id) asked.add(id);
      return guard.ask(call, id);
    },
  };
}

function joinRun(visit: Visit): Joined {
  const guard = countingOnce(guardUnderAction(visit));
  return {
    answer(message) {
      if (isEnding(message)) return {};
      return refuseSkill(guard, message) ?? answer({ guard, servers: {} }, { inlineCommands: new Map() }, message);
    },
    endsWork: (message) => isEnding(message) && recordsOf(message.background_tasks).length === 0,
    sandboxFit: { writable: [join(homeOf(visit.env), 'shell-snapshots')] },
    evidence: {
      kind: 'saved',
      fileIn: (message) => (message.agent_id ? '' : textOf(message.transcript_path)),
      createReader: () => createReader(guard),
    },
  };
}

export const attacher: Attacher = {
  configFile: '/etc/claude-code/managed-settings.d/50-scopegate.json',
  config,
  runArgument: /^(-p|--print|--input-format(=.*)?)$/,
  saves: (env) => ({ folder: join(homeOf(env), 'projects'), form: /\/projects\/[^/]+\/[^/]+\.jsonl$/ }),
  readable: (env) => [
    ...['projects', 'skills', 'plugins'].map((name) => join(homeOf(env), name)),
    ...actionsFolders(env),
  ],
  join: joinRun,
};
