import { join } from 'node:path';
import { nodeCrypto } from '../../../base/builtins.js';
import type { Env } from '../../../base/env.js';
import { type Json, textOf } from '../../../base/json.js';
import type { Attacher, Hooking, Joined, Visit } from '../../attacher.js';
import { firstRefusal } from '../../guarding.js';
import type { LogReader, Observe } from '../../reader.js';
import { afterRefusedPrompt, inHome, linesByEvent } from '../../shared/attaching.js';
import { HOOK_TIMEOUT_SECONDS } from '../../shared/launching.js';
import { pathsOf } from '../../shared/tools.js';
import { conversation } from '../conversation.js';
import { answer } from '../hooks.js';
import { INLINE_COMMAND, inlineCallIn, readsOfPrompt, shellPrelude } from './prompts.js';

export function homeOf(env: Env): string {
  return env.GEMINI_CLI_HOME ? join(env.GEMINI_CLI_HOME, '.gemini') : inHome(env, '.gemini');
}

function config(hooking: Hooking): string {
  // A checkout can turn a hook off by its name, so the name is new in each job.
  const name = `scopegate-${nodeCrypto().randomUUID()}`;
  const hooks = linesByEvent(hooking, ['BeforeAgent', 'BeforeTool'], ['SessionStart', 'AfterAgent']).map(
    ([event, command]) => [
      event,
      [{ hooks: [{ type: 'command', name, command, timeout: HOOK_TIMEOUT_SECONDS * 1000 }] }],
    ],
  );
  return JSON.stringify({ hooksConfig: { enabled: true }, hooks: Object.fromEntries(hooks) });
}

function vetoOf(reason: string | undefined): object {
  return reason ? { decision: 'deny', reason } : {};
}

/** Gemini CLI 0.72.0 applies its own policy after a hook's "allow", so the hook only vetoes. */
function joinRun(visit: Visit): Joined {
  const { guard, barredImports, cwd, env } = visit;
  let promptRefusal: string | undefined;

  function answerHook(message: Json): unknown {
    if (message.hook_event_name === 'AfterAgent') return {};
    if (message.hook_event_name === INLINE_COMMAND) return vetoOf(guard.ask(inlineCallIn(message)));
    if (message.hook_event_name !== 'BeforeAgent') return answer({ guard, servers: {}, workspace: cwd }, message);
    const mentioned = readsOfPrompt(textOf(message.prompt), visit, homeOf(env));
    const besideThem = barredImports.of({ paths: mentioned.flatMap(pathsOf), isRecursive: true });
    promptRefusal = firstRefusal(guard, [...mentioned, ...besideThem, ...barredImports.atStart()]);
    return vetoOf(promptRefusal);
  }

  function createReader(observe: Observe): LogReader {
    const reader = conversation.createReader({ observe, isLaunched: false, servers: [] });
    return promptRefusal ? afterRefusedPrompt(reader) : reader;
  }

  return {
    answer: answerHook,
    endsWork: (message) => message.hook_event_name === 'AfterAgent',
    evidence: {
      kind: 'saved',
      // At SessionStart, a run that resumes a conversation names a new file, which it then removes.
      fileIn: (message) => (message.hook_event_name === 'BeforeAgent' ? textOf(message.transcript_path) : ''),
      createReader,
      observe: guard.observe,
    },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/gemini-cli/settings.json': config },
  shellPrelude,
  runArgument: /^(-p|-y|--yolo|--(prompt|approval-mode)(=.*)?)$/s,
  saves: (env) => ({ folder: join(homeOf(env), 'tmp'), form: /\/chats\/[^/]+\.jsonl$/ }),
  readable: (env) => ['tmp', 'skills', 'extensions'].map((name) => join(homeOf(env), name)),
  join: joinRun,
};
