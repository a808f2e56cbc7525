import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Env } from '../../base/env.js';
import { textOf } from '../../base/json.js';
import type { Attacher, Hooking, Joined, Visit } from '../attacher.js';
import { inHome, linesByEvent } from '../shared/attaching.js';
import { HOOK_TIMEOUT_SECONDS } from '../shared/launching.js';
import { conversation } from './conversation.js';
import { answer } from './hooks.js';

function homeOf(env: Env): string {
  return env.GEMINI_CLI_HOME ? join(env.GEMINI_CLI_HOME, '.gemini') : inHome(env, '.gemini');
}

function config(hooking: Hooking): string {
  // A checkout can turn a hook off by its name, so the name is new in each job.
  const name = `scopegate-${randomUUID()}`;
  const hooks = linesByEvent(hooking, ['BeforeTool'], ['SessionStart', 'AfterAgent']).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', name, command, timeout: HOOK_TIMEOUT_SECONDS * 1000 }] }],
  ]);
  return JSON.stringify({ hooksConfig: { enabled: true }, hooks: Object.fromEntries(hooks) });
}

/** Gemini CLI 0.72.0 applies its own policy after a hook's "allow", so the hook only vetoes. */
function joinRun({ guard, cwd }: Visit): Joined {
  return {
    answer: (message) =>
      message.hook_event_name === 'AfterAgent' ? {} : answer({ guard, servers: {}, workspace: cwd }, message),
    endsWork: (message) => message.hook_event_name === 'AfterAgent',
    evidence: {
      kind: 'saved',
      fileIn: (message) => (message.hook_event_name === 'BeforeTool' ? '' : textOf(message.transcript_path)),
      createReader: () => conversation.createReader({ observe: guard.observe, isLaunched: false, servers: [] }),
    },
  };
}

export const attacher: Attacher = {
  configFile: '/etc/gemini-cli/settings.json',
  config,
  findsShellOnPath: true,
  runArgument: /^(-p|-y|--yolo|--(prompt|approval-mode)(=.*)?)$/s,
  saves: (env) => ({ folder: join(homeOf(env), 'tmp'), form: /\/chats\/[^/]+\.jsonl$/ }),
  readable: (env) => ['tmp', 'skills', 'extensions'].map((name) => join(homeOf(env), name)),
  join: joinRun,
};
