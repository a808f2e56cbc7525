import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Env } from '../../base/env.js';
import { type Json, parseJson, recordOf } from '../../base/json.js';
import type { Hooking } from '../attacher.js';
import type { LogReader } from '../reader.js';

/** A folder in the home of the agent's process, which its step may have moved. */
export function inHome(env: Env, name: string): string {
  return join(env.HOME || homedir(), name);
}

/** The values of an option, given as `--name VALUE` or `--name=VALUE`. */
export function optionValues(args: string[], name: string): string[] {
  return args.flatMap((arg, at) => {
    if (arg === name) return args[at + 1] ?? [];
    return arg.startsWith(`${name}=`) ? arg.slice(name.length + 1) : [];
  });
}

/** The text of one of the agent's own files, or '' if it has none. */
export function optionalText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The MCP servers of a config, which is JSON or the path of a file. */
export function serversIn(config: string, cwd: string): Json {
  const text = /^\s*\{/.test(config) ? config : optionalText(resolve(cwd, config));
  return recordOf(recordOf(parseJson(text)).mcpServers);
}

/**
 * The hook's line for each event. At an event that ends a turn, a refusal would ask the agent to go on, so those are
 * `notices`.
 */
export function linesByEvent({ lines }: Hooking, gates: string[], notices: string[]): [event: string, line: string][] {
  const paired = (events: string[], line: string): [string, string][] => events.map((event) => [event, line]);
  return [...paired(gates, lines.gate), ...paired(notices, lines.notice)];
}

/** A conversation whose prompt the hook has refused just stops, with no word of why. */
export function afterRefusedPrompt(reader: LogReader): LogReader {
  return {
    ...reader,
    end() {
      reader.end?.();
      reader.facts.error =
        'its prompt was not sent, since it would bring in, by an @, a file that the scope does not let it read';
    },
  };
}
