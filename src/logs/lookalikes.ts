import { type Json, recordOf, textOf } from '../base/json.js';

/** Agents that have copied the form of Claude Code's log, with other tools and other marks for a refusal. */
const LOOKALIKES: Record<string, (event: Json) => boolean> = {
  // Its saved conversations hold `parts` where Claude Code's hold `content`.
  'Qwen Code': (event) =>
    'qwen_code_version' in event ||
    (event.type === 'system' && event.subtype === 'session_start') ||
    (event.type === 'user' && 'sessionId' in event && 'parts' in recordOf(event.message)),
  // Its first event lists no tools and no servers, and its result counts no turns.
  "Cursor's CLI": (event) =>
    (event.subtype === 'init' && 'apiKeySource' in event && !('tools' in event) && !('claude_code_version' in event)) ||
    (event.type === 'result' && 'request_id' in event && !('num_turns' in event)),
  Amp: (event) => event.subtype === 'init' && textOf(event.session_id).startsWith('T-'),
};

/** The name of the agent that wrote a log which starts with this event, if it is one that we cannot read. */
export function lookalikeOf(event: Json): string | undefined {
  return Object.entries(LOOKALIKES).find(([, recognises]) => recognises(event))?.[0];
}
