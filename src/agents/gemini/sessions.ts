import { readFileSync } from 'node:fs';
import { statOf } from '../../base/files.js';
import type { Observation } from '../../verdict/observation.js';
import type { Setup } from '../agent.js';
import { filesMatching, readSaved } from '../shared/reading/saved.js';
import { conversation } from './conversation.js';

/** Its prompt offers all of `.gemini/tmp/PROJECT`. But `chats` is evidence, and `.gemini/tmp/bin` holds programs that it runs. */
export const SCRATCH = String.raw`\.gemini/tmp/(?!bin/)[^/]+/(?!(chats|\.project_root)(/|$))`;
const DEAD_SERVER = /\[MCP error\] Error (?:during discovery for|connecting to) MCP server '([^']+)'/g;

/** Gemini CLI 0.72.0's saved conversations hold what its log leaves out: exit codes, and all that happened in subagents. */
export function collectSessions({ configFolder, guard, servers }: Setup): void {
  function observeFailedCommand(seen: Observation): void {
    if (seen.outcome === 'allowed' && seen.failed) guard.observe(seen);
  }

  for (const file of filesMatching(`${configFolder}/.gemini/tmp`, /\/\.gemini\/tmp\/[^/]+\/chats\/.*\.jsonl$/)) {
    const isSubagent = !/\/chats\/[^/]+$/.test(file);
    const observe = isSubagent ? guard.observe : observeFailedCommand;
    readSaved(file, conversation.createReader({ observe, isLaunched: true, servers: Object.keys(servers) }));
  }
}

/** Only its debug log names a server that did not start. */
export function collectDeadServers({ guard }: Setup, debugLog: string): void {
  const text = statOf(debugLog) ? readFileSync(debugLog, 'utf8') : '';
  for (const [, name = ''] of text.matchAll(DEAD_SERVER)) guard.serverDied(name);
}
