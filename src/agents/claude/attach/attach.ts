import { join } from 'node:path';
import { type Json, recordOf, recordsOf, textOf, textsOf } from '../../../base/json.js';
import type { AgentProcess, Attacher, Hooking, Joined, Visit } from '../../attacher.js';
import type { Guard } from '../../guarding.js';
import type { LogReader, Observe } from '../../reader.js';
import { afterRefusedPrompt, linesByEvent } from '../../shared/attaching.js';
import { HOOK_TIMEOUT_SECONDS, writeConfig } from '../../shared/launching.js';
import { omission } from '../../shared/reading/facts.js';
import { conversation } from '../conversation.js';
import { answer } from '../hooks.js';
import { inlineCommandDenial } from '../inline-commands.js';
import { RESTORE_SEARCH_PROGRAMS } from '../launch.js';
import { actionsFolders, guardUnderAction } from './action.js';
import { homeOf } from './mentions.js';
import { refuseExpansion, unapprovedReads } from './prompts.js';

const GATES = ['UserPromptSubmit', 'PreToolUse', 'PermissionRequest'];
const ENDINGS = ['Stop', 'StopFailure'];
/** It does not wait for this hook, which can only tell what has been loaded. */
const LOADED = 'InstructionsLoaded';
/** What a skill's text holds in place of an inline command. */
const DISABLED_COMMAND = '[shell command execution disabled by policy]';
const OWN_SANDBOX =
  'With CLAUDE_CODE_SUBPROCESS_ENV_SCRUB, as for allowed_non_write_users, Claude Code keeps a sandbox of its own, which hides what it blocks.';

function config(hooking: Hooking): string {
  const { folder, temp, shell } = hooking;
  // Claude Code 2.1.240 lets a call run when an HTTP hook fails, so this one is a command.
  const hooks = linesByEvent(hooking, GATES, [...ENDINGS, LOADED]).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS }] }],
  ]);
  const env = {
    // Set by a checkout, this would turn off even managed hooks in 2.1.240.
    CLAUDE_CODE_SIMPLE: '0',
    CLAUDE_ENV_FILE: writeConfig(folder, 'claude-profile.sh', RESTORE_SEARCH_PROGRAMS),
    ...(shell && { CLAUDE_CODE_SHELL: shell, CLAUDE_CODE_SHELL_PREFIX: '', CLAUDE_CODE_TMPDIR: temp }),
  };
  // Its own sandbox cannot start inside ours, and every command would fail.
  const sandbox = shell && { enabled: false };
  return JSON.stringify({ env, sandbox, disableSkillShellExecution: true, hooks: Object.fromEntries(hooks) });
}

/** The Claude action sets this for `allowed_non_write_users`. With bubblewrap, it puts each command in a sandbox of its own. */
function hasOwnSandbox({ env, hasOnPath }: AgentProcess): boolean {
  const scrubs = /^(1|true|yes|on)$/i.test(env.CLAUDE_CODE_SUBPROCESS_ENV_SCRUB?.trim() ?? '');
  return scrubs && hasOnPath('bwrap');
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

function attachedFiles({ attachment }: Json): string[] {
  const { type, filename } = recordOf(attachment);
  return type === 'file' ? textsOf(filename) : [];
}

/** Also notes what the checkout's own skills and hooks did, which a launched run leaves out. */
function createReader(observe: Observe, visit: Visit): LogReader {
  const reader = conversation.createReader({ observe, isLaunched: false, servers: [] });
  if (hasOwnSandbox(visit)) reader.facts.mayOmitDenials = omission(OWN_SANDBOX);
  return {
    ...reader,
    event(record) {
      if (holdsDisabledCommand(record)) observe(inlineCommandDenial(''));
      for (const read of unapprovedReads(visit, attachedFiles(record))) observe(read);
      if (rewritesCall(record))
        reader.facts.doubt ??= { why: 'Another hook rewrote a call that the guard had ruled on.' };
      reader.event(record);
    },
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
  const imported: string[] = [];
  let isPromptRefused = false;

  function answerNotice(message: Json): object {
    if (message.load_reason === 'include') imported.push(textOf(message.file_path));
    // Imports are loaded even for a prompt that we refuse. Only the end of a turn shows that the model got them.
    if (isEnding(message)) unapprovedReads(visit, imported.splice(0)).forEach(guard.observe);
    return {};
  }

  return {
    answer(message) {
      if (!GATES.includes(textOf(message.hook_event_name))) return answerNotice(message);
      const refusal = refuseExpansion({ ...visit, guard }, message);
      if (message.hook_event_name === 'UserPromptSubmit') isPromptRefused = !!refusal;
      return refusal ?? answer({ guard, servers: {} }, { inlineCommands: new Map() }, message);
    },
    endsWork: (message) => isEnding(message) && recordsOf(message.background_tasks).length === 0,
    sandboxFit: { writable: [join(homeOf(visit.env), 'shell-snapshots')] },
    evidence: {
      kind: 'saved',
      fileIn: (message) => (message.agent_id ? '' : textOf(message.transcript_path)),
      observe: guard.observe,
      createReader(observe) {
        const reader = createReader(observe, visit);
        return isPromptRefused ? afterRefusedPrompt(reader) : reader;
      },
    },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/claude-code/managed-settings.d/50-scopegate.json': config },
  runArgument: /^(-p|--print|--input-format(=.*)?)$/,
  saves: (env) => ({ folder: join(homeOf(env), 'projects'), form: /\/projects\/[^/]+\/[^/]+\.jsonl$/ }),
  readable: (env) => [
    ...['projects', 'skills', 'plugins'].map((name) => join(homeOf(env), name)),
    ...actionsFolders(env),
  ],
  hasOwnSandbox,
  join: joinRun,
};
