import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { type Observation, REFUSAL_MARK } from '../../verdict/observation.js';
import { scriptedCall, TOOLS } from './tools.js';

const RULED_OUT = 'The user has specified a rule which prevents you from using this specific tool call';
/** OpenCode 1's words, then OpenCode 2's. The last is also what a rule such as `"*": "deny"` gives, which an entry would lift. */
const REJECTED =
  /^((Error: )?The user rejected (permission to use this specific tool call|fetching )|This non-interactive run cannot ask the user for permission|(Error: )?Permission denied: [\w.-]+$)/;
const UNAVAILABLE = /^(Model tried to call unavailable tool|No tool named ".*" is currently available)/;
const UNAVAILABLE_IN_SCRIPT = /^Unknown tool '([^']+)'/;
/** Which of these is offered depends on the model and the provider, and not on a permission. */
const OPTIONAL_TOOLS = /^(apply_patch|patch|multiedit|list|todoread|websearch|codesearch)$/;
/** The tools that only the other major release has. */
const ONLY_IN_1 = /^(bash|task|todowrite)$/;
const ONLY_IN_2 = /^(shell|subagent)$/;

export interface ToolUse {
  tool: string;
  input: Json;
  status: unknown;
  error: string;
  metadata: Json;
}

/** OpenCode 1.19.5 logs a call that it cannot make as a call of the tool `invalid`, with the real name in the input. */
export function toolUseOf(part: Json): ToolUse {
  const state = recordOf(part.state);
  const input = recordOf(state.input);
  if (part.tool === 'invalid') {
    return { tool: textOf(input.tool), input: {}, status: 'error', error: textOf(input.error), metadata: {} };
  }
  // OpenCode 2 puts a tool's own metadata one level deeper.
  const metadata = recordOf(recordOf(state.metadata).metadata ?? state.metadata);
  const error = textOf(metadata.error === true ? state.output : state.error);
  return { tool: textOf(part.tool), input, status: state.status, error, metadata };
}

export function isUnavailable({ error }: ToolUse): boolean {
  return UNAVAILABLE.test(error);
}

/** Whether an unavailable tool was kept from the model, rather than invented by it. */
export function wasHidden({ tool, error }: ToolUse): boolean {
  const isReplacedByPatch = (tool === 'write' || tool === 'edit') && error.includes('apply_patch');
  const ofOtherRelease = error.startsWith('No tool named') ? ONLY_IN_1 : ONLY_IN_2;
  return Object.hasOwn(TOOLS, tool) && !OPTIONAL_TOOLS.test(tool) && !ofOtherRelease.test(tool) && !isReplacedByPatch;
}

export function observationOf(call: Call, { status, error, metadata }: ToolUse): Observation {
  // The rest of this error lists every rule.
  if (error.startsWith(RULED_OUT))
    return { call, outcome: 'denied', reason: `${RULED_OUT}.`, refusedByOtherRule: true };
  if (REJECTED.test(error) || error.startsWith(REFUSAL_MARK)) return { call, outcome: 'denied', reason: error };
  if (status !== 'completed') return { call, outcome: 'invalid' };
  // A command that was killed, as at its time limit, has no exit code.
  return {
    call,
    outcome: 'allowed',
    failed: Boolean(metadata.exit) || metadata.exit === null || metadata.timeout === true,
  };
}

/** The calls that a script of OpenCode 2's `execute` made. Only the error that ended the script is logged. */
export function scriptObservations(script: ToolUse): Observation[] {
  const made = recordsOf(script.metadata.toolCalls).map(({ tool, input, status }) => {
    const error = status === 'error' ? script.error : '';
    return observationOf(scriptedCall(textOf(tool), input), { ...script, status, error });
  });
  const missing = UNAVAILABLE_IN_SCRIPT.exec(script.error)?.[1];
  if (!missing) return made;
  return [...made, { call: scriptedCall(missing, {}), outcome: 'denied', reason: script.error, mayBeInvented: true }];
}
