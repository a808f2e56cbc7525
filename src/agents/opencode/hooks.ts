import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { statOf } from '../../base/files.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Action } from '../../scope/call.js';
import type { Guard } from '../guarding.js';
import { reads } from '../shared/tools.js';
import { opencodeCall } from './tools.js';

const FILE_MENTION = /(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)/g;

/** In OpenCode 1.19.5, an `@path` in a subagent's prompt attaches that file, with no tool call. */
function attachedFiles({ tool, args, worktree }: Json): Action[] {
  if (tool !== 'task') return [];
  return [...textOf(recordOf(args).prompt).matchAll(FILE_MENTION)]
    .flatMap(([, name]) => name || [])
    .map((name) => resolve(textOf(worktree), name.replace(/^~(?=[\\/]|$)/, homedir)))
    .filter((path) => statOf(path))
    .flatMap(reads);
}

function noteDeadServers(guard: Guard, states: Json): void {
  for (const [name, state] of Object.entries(states)) {
    if (recordOf(state).status !== 'connected') guard.serverDied(name);
  }
}

/** Answers one message from our plugin. */
export function answer({ guard, servers }: { guard: Guard; servers: object }, message: Json): object {
  const id = `${message.sessionID} ${message.callID}`;
  const call = opencodeCall(textOf(message.tool), message.args, Object.keys(servers));
  switch (message.event) {
    case 'hello':
      guard.hello();
      return {};
    case 'servers':
      noteDeadServers(guard, recordOf(message.servers));
      return {};
    case 'failed':
      guard.observe({ id, call, outcome: 'allowed', failed: true });
      return {};
    default: {
      const reason = guard.ask({ ...call, actions: [...call.actions, ...attachedFiles(message)] }, id);
      return { allow: !reason, reason };
    }
  }
}
