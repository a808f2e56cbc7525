import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { type Json, recordOf, textOf } from '../../base/json.js';
import { REFUSAL_MARK } from '../../verdict/observation.js';
import type { Setup } from '../agent.js';
import { geminiCall } from './tools.js';

/** Given a relative path that does not exist, Gemini CLI 0.72.0's `replace` edits some other file whose path ends the same way. */
function wouldGuessFile({ tool_name: tool, tool_input: input }: Json, workspace: string): boolean {
  const path = textOf(recordOf(input).file_path);
  const createsFile = recordOf(input).old_string === '';
  if (tool !== 'replace' || createsFile || isAbsolute(path)) return false;
  const mayBeDecoded = /[%@]/.test(path);
  return mayBeDecoded || !existsSync(join(workspace, path));
}

export function answer(
  { guard, servers, workspace }: Pick<Setup, 'guard' | 'servers' | 'workspace'>,
  message: Json,
): unknown {
  if (message.hook_event_name === 'SessionStart') {
    guard.hello();
    return {};
  }
  const call = geminiCall(textOf(message.tool_name), message.tool_input, Object.keys(servers));
  // A long MCP name reaches the model shortened, and only this field has it whole.
  const { server_name: server, tool_name: tool } = recordOf(message.mcp_context);
  if (server && tool) call.actions = [{ kind: 'mcp', server: textOf(server), tool: textOf(tool) }];
  // This only asks for the same call with a clear path, and is no denial. The mark has the ledger drop it from the log.
  const reason = wouldGuessFile(message, workspace)
    ? `${REFUSAL_MARK}: no file has exactly that path. Give its absolute path.`
    : guard.ask(call);
  return { decision: reason ? 'deny' : 'allow', reason };
}
