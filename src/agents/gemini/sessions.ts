import { readFileSync } from 'node:fs';
import { statOf } from '../../base/files.js';
import { type Json, parseJson, recordOf, recordsOf, textOf } from '../../base/json.js';
import { walk } from '../../base/walk.js';
import type { Observation } from '../../verdict/observation.js';
import type { Setup } from '../agent.js';
import { errorObservation, errorTypeOf } from './refusals.js';
import { geminiCall } from './tools.js';

/** A command's output ends with its exit code only when that is not 0. */
const FAILED_COMMAND = /\n(Exit Code|Signal): \w+\n(Background PIDs: .*\n)?Process Group PGID: \d+\s*(<\/\w+>)?$/;
const DEAD_SERVER = /\[MCP error\] Error (?:during discovery for|connecting to) MCP server '([^']+)'/g;

/** A call is written again each time that it changes, and the last one counts. */
function finishedCalls(file: string): Json[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"toolCalls"'));
  const calls = lines.flatMap((line) => recordsOf(recordOf(parseJson(line)).toolCalls));
  return [...new Map(calls.filter(({ result }) => result).map((call) => [call.id, call])).values()];
}

function observationOf({ name, args, result }: Json, servers: string[]): Observation | undefined {
  const call = geminiCall(textOf(name), args, servers);
  const { error, output } = recordOf(recordOf(recordsOf(result)[0]?.functionResponse).response);
  if (error) return errorObservation(call, errorTypeOf(textOf(error)), textOf(error), true);
  const failed = name === 'run_shell_command' && FAILED_COMMAND.test(textOf(output).slice(-500));
  return { call, outcome: 'allowed', failed };
}

/** Gemini CLI 0.72.0's session files hold what its log leaves out: exit codes, and all that happened in subagents. */
export function collectSessions({ configFolder, guard, servers }: Setup): void {
  function collect(file: string): void {
    const isSubagent = !/\/chats\/[^/]+$/.test(file);
    for (const record of finishedCalls(file)) {
      const observation = observationOf(record, Object.keys(servers));
      if (!observation) continue;
      const isFailedCommand = observation.outcome === 'allowed' && observation.failed;
      if (isSubagent) guard.observe(observation);
      else if (isFailedCommand) guard.observe({ ...observation, id: textOf(record.id) });
    }
  }

  walk(`${configFolder}/.gemini/tmp`, (path) => {
    if (/\/chats\/.*\.jsonl$/.test(path)) collect(path);
    return 'enter';
  });
}

/** Only its debug log names a server that did not start. */
export function collectDeadServers({ guard }: Setup, debugLog: string): void {
  const text = statOf(debugLog) ? readFileSync(debugLog, 'utf8') : '';
  for (const [, name = ''] of text.matchAll(DEAD_SERVER)) guard.serverDied(name);
}
