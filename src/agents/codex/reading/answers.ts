import { type Json, parseJson, recordOf, recordsOf, textOf, textsOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import { codexCall } from '../tools.js';
import { wordsCall } from './router.js';

/** A command's output, as the model is given it: after a header, or in older releases as JSON. */
const COMMAND_HEADER = /^(?:.+\n){0,3}?(?:Process exited with code|Exit code:) (-?\d+)\n(?:.+\n){0,3}?Output:\n/;

/** The call in one of the model's own records. A script is none: only the items that it gives rise to are. */
export function requestedCall(request: Json, servers: string[]): Call {
  const namespace = textOf(request.namespace);
  const name = `${namespace}${namespace.startsWith('mcp__') ? '__' : ''}${textOf(request.name)}`;
  const input = recordOf(request.action ?? parseJson(textOf(request.arguments)));
  if (name === 'exec' || name === 'write_stdin') return { tool: name, actions: [] };
  if (name === 'apply_patch') return codexCall(name, { command: request.input ?? input.input }, servers);
  if (Array.isArray(input.command)) return wordsCall(textsOf(input.command));
  if (/^(exec|shell)_command$/.test(name)) return codexCall('Bash', { command: input.cmd ?? input.command }, servers);
  return codexCall(name, input, servers);
}

/** The texts of an answer. A script's has one for each thing that it printed, and one for what it threw. */
export function textsOfAnswer({ output }: Json): string[] {
  const texts = typeof output === 'string' ? [output] : recordsOf(output).map(({ text }) => textOf(text));
  return texts.map((text) => text.replace(/^Script error:\s*(Error: )?/, ''));
}

/** What Codex gives a command that has no exit code of its own: it could not be started, or was stopped. */
export const NO_EXIT_CODE = -1;

/** The item that Codex would have written for a call with this answer. */
export function itemOfAnswer(text: string): Json {
  const header = COMMAND_HEADER.exec(text.slice(0, 1000));
  const older = recordOf(text.startsWith('{"output":') ? parseJson(text) : undefined);
  const exitCode = header ? Number(header[1]) : recordOf(older.metadata).exit_code;
  const output = header ? text.slice(header[0].length) : older.output;
  if (typeof exitCode === 'number') {
    return { status: exitCode === 0 ? 'completed' : 'failed', exit_code: exitCode, aggregated_output: output };
  }
  const isUnderWay = /^Process running with session ID /m.test(text.slice(0, 1000));
  if (isUnderWay) return { status: 'in_progress' };
  return text.startsWith('Success.') ? { status: 'completed' } : { status: 'failed', exit_code: NO_EXIT_CODE };
}
