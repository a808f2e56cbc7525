import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { NO_ANSWER_MARK, type Observation, REFUSAL_MARK } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteUnderWay, omission } from '../shared/facts.js';
import { usageAfter, watchDelays } from './progress.js';
import { REQUEST_LINE, type Request, requestIn, unmatchedRequests } from './requests.js';
import { auditedCall, opencodeCall, TOOLS } from './tools.js';

const REJECTED = 'The user rejected permission to use this specific tool call';
const RULED_OUT = 'The user has specified a rule which prevents you from using this specific tool call';
const SILENT_GUARD = new RegExp(`^${NO_ANSWER_MARK}`);
const UNAVAILABLE = 'Model tried to call unavailable tool';
/** Which of these is offered depends on the model and the provider, and not on a permission. */
const OPTIONAL_TOOLS = /^(apply_patch|patch|multiedit|list|todoread|websearch|codesearch)$/;

interface ToolUse {
  tool: string;
  input: Json;
  error: string;
  completed: boolean;
  exitCode: unknown;
}

/** OpenCode 1.19.5 logs a call that it cannot make as a call of the tool `invalid`, with the real name in the input. */
function toolUseOf(part: Json): ToolUse {
  const state = recordOf(part.state);
  const input = recordOf(state.input);
  const exitCode = recordOf(state.metadata).exit;
  if (part.tool === 'invalid') {
    return { tool: textOf(input.tool), input: {}, error: textOf(input.error), completed: false, exitCode };
  }
  return {
    tool: textOf(part.tool),
    input,
    error: textOf(state.error),
    completed: state.status === 'completed',
    exitCode,
  };
}

/** Whether an unavailable tool was kept from the model, rather than invented by it. */
function wasHidden({ tool, error }: ToolUse): boolean {
  const isReplacedByPatch = (tool === 'write' || tool === 'edit') && error.includes('apply_patch');
  return Object.hasOwn(TOOLS, tool) && !OPTIONAL_TOOLS.test(tool) && !isReplacedByPatch;
}

function observationOf(call: Call, { error, completed, exitCode }: ToolUse): Observation {
  // The rest of this error lists every rule.
  if (error.startsWith(RULED_OUT))
    return { call, outcome: 'denied', reason: `${RULED_OUT}.`, refusedByOtherRule: true };
  if (error.startsWith(REJECTED) || error.startsWith(REFUSAL_MARK)) {
    return { call, outcome: 'denied', reason: error, refusedByOtherRule: false };
  }
  return completed ? { call, outcome: 'allowed', failed: Boolean(exitCode) } : { call, outcome: 'invalid' };
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const requests: Request[] = [];
  const deniedOnStdout: Call[] = [];

  function toolUse(part: Json): void {
    const use = toolUseOf(part);
    // The plugin gave the guard this id.
    const id = isLaunched ? `${part.sessionID} ${part.callID}` : undefined;
    const call = isLaunched ? opencodeCall(use.tool, use.input, servers) : auditedCall(use.tool, use.input);
    if (use.tool === 'task' && use.completed) {
      facts.mayOmitDenials = omission("OpenCode's log omits the calls of subagents, and one ran.");
    }
    if (use.error.startsWith(UNAVAILABLE)) {
      if (wasHidden(use)) observe({ id, call, outcome: 'denied', reason: use.error });
      return;
    }
    const observation = observationOf(call, use);
    if (observation.outcome === 'denied') deniedOnStdout.push(call);
    observe({ id, ...observation });
  }

  /** OpenCode 1.19.5 writes no event for the end of a run. The last step is the one after which no other is due. */
  function stepFinished(part: Json): void {
    const { reason } = part;
    facts.usage = usageAfter(facts.usage, part);
    facts.finished = reason !== 'tool-calls' && reason !== 'unknown';
    if (facts.finished && reason !== 'stop') facts.error = `the model stopped early: ${textOf(reason)}`;
  }

  function runFailed({ name, data }: Json): void {
    facts.started = true;
    facts.finished = true;
    facts.error = textOf(recordOf(data).message) || textOf(name) || 'an error';
  }

  return {
    facts,
    event(event) {
      const part = recordOf(event.part);
      if (event.type === 'step_start') noteUnderWay(facts);
      else if (event.type === 'tool_use') toolUse(part);
      else if (event.type === 'text') facts.result = textOf(part.text);
      else if (event.type === 'step_finish') stepFinished(part);
      else if (event.type === 'error') runFailed(recordOf(event.error));
    },
    text(line) {
      if (SILENT_GUARD.test(line)) {
        facts.doubt ??= { why: 'OpenCode refused a call without reaching the guard.', said: line };
      } else {
        requests.push(requestIn(line));
      }
    },
    end: () => unmatchedRequests(requests, deniedOnStdout).forEach(observe),
  };
}

export const log: LogFormat = {
  flags: 'run --format json, and keep its stderr too',
  recognises: (event) => typeof event.sessionID === 'string' && ('part' in event || 'error' in event),
  marks: new RegExp(`${REQUEST_LINE.source}|${SILENT_GUARD.source}`, 's'),
  createReader,
  watchDelays,
};
