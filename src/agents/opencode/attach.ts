import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Json, textOf, textsOf } from '../../base/json.js';
import type { Attacher, Hooking, Joined, Visit } from '../attacher.js';
import type { LogFacts, LogReader } from '../reader.js';
import { inHome } from '../shared/attaching.js';
import { HOOK_TIMEOUT_SECONDS } from '../shared/launching.js';
import { answer } from './hooks.js';
import { log } from './log.js';

function config({ endpoint, dist, shell }: Hooking): string {
  const plugin = pathToFileURL(join(dist, 'opencode-attached.mjs')).href;
  // OpenCode 1.19.5 adds `$schema` to a file that lacks it, which we would then no longer know for ours.
  return JSON.stringify({
    $schema: 'https://opencode.ai/config.json',
    shell,
    plugin: [[plugin, { ...endpoint, timeout: HOOK_TIMEOUT_SECONDS * 1000 }]],
  });
}

/** The plugin passes on the calls of subagents, which the log omits. */
function factsOf(reader: LogReader): LogFacts {
  reader.end?.();
  return { ...reader.facts, mayOmitDenials: undefined };
}

function joinRun({ guard }: Visit): Joined {
  /** By the id of a main session. */
  const readers = new Map<string, LogReader>();

  function readerOf({ mainSession, servers }: Json): LogReader {
    const known = readers.get(textOf(mainSession));
    // The plugin gives the guard the ids that a launched run's does.
    const reader = known ?? log.createReader({ observe: guard.observe, isLaunched: true, servers: textsOf(servers) });
    readers.set(textOf(mainSession), reader);
    return reader;
  }

  return {
    answer(message) {
      // `opencode github run` loads its plugins before it looks for a mention, so that is no conversation yet.
      if (message.event === 'loaded') return {};
      const reader = readerOf(message);
      if (message.event === 'logged') reader.event(message);
      if (message.event !== 'before') return {};
      const servers = Object.fromEntries(textsOf(message.servers).map((name) => [name, {}]));
      return answer({ guard, servers }, message);
    },
    endsWork: (message) => message.event === 'idle',
    evidence: { kind: 'live', end: () => [...readers.values()].map(factsOf) },
  };
}

export const attacher: Attacher = {
  configs: { '/etc/opencode/opencode.json': config },
  runArgument: /^run$/,
  readable: (env) => [join(env.XDG_DATA_HOME || inHome(env, '.local/share'), 'opencode/tool-output')],
  join: joinRun,
};
