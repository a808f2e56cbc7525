import { readFileSync } from 'node:fs';
import { statOf } from '../../base/files.js';
import { type Json, parseJson, recordOf, recordsOf, textOf } from '../../base/json.js';
import { walk } from '../../base/walk.js';
import type { Setup } from '../agent.js';
import { errorObservation, errorTypeOf } from './refusals.js';
import { geminiCall } from './tools.js';

function finishedCalls(file: string): Json[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"toolCalls"'));
  const calls = lines.flatMap((line) => recordsOf(recordOf(parseJson(line)).toolCalls));
  return [...new Map(calls.filter(({ result }) => result).map((call) => [call.id, call])).values()];
}

/** Its session files hold what the stream leaves out: exit codes, and all that happened in subagents. */
export function collectSessions({ configFolder, guard, servers }: Setup): void {
  walk(`${configFolder}/.gemini/tmp`, (file) => {
    if (!/\/chats\/.*\.jsonl$/.test(file)) return 'enter';
    const isSubagent = !/\/chats\/[^/]+$/.test(file);
    for (const { id, name, args, result } of finishedCalls(file)) {
      const call = geminiCall(textOf(name), args, Object.keys(servers));
      const { error, output } = recordOf(recordOf(recordsOf(result)[0]?.functionResponse).response);
      const failed =
        name === 'run_shell_command' &&
        /\n(Exit Code|Signal): \w+\n(Background PIDs: .*\n)?Process Group PGID: \d+\s*(<\/\w+>)?$/.test(
          textOf(output).slice(-500),
        );
      const observation = error
        ? errorObservation(call, errorTypeOf(textOf(error)), textOf(error), true)
        : { call, outcome: 'allowed' as const, failed };
      if (observation && isSubagent) guard.observe(observation);
      else if (failed) guard.observe({ id: textOf(id), call, outcome: 'allowed', failed });
    }
    return 'skip';
  });
}

/** Only its debug log names a server that did not start. */
export function collectDeadServers({ guard }: Setup, debugLog: string): void {
  const text = statOf(debugLog) ? readFileSync(debugLog, 'utf8') : '';
  for (const [, name = ''] of text.matchAll(
    /\[MCP error\] Error (?:during discovery for|connecting to) MCP server '([^']+)'/g,
  ))
    guard.serverDied(name);
}
