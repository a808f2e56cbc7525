import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { REFUSAL_MARK } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts } from '../shared/facts.js';
import { REQUEST_LINE, type Request, requestIn, unmatchedRequests } from './requests.js';
import { opencodeCall, TOOLS } from './tools.js';

const REJECTED = 'The user rejected permission to use this specific tool call';
const RULED_OUT = 'The user has specified a rule which prevents you from using this specific tool call';
const SILENT_GUARD = /^the scopegate guard did not answer/;
const UNAVAILABLE = 'Model tried to call unavailable tool';
/** Which of these is offered depends on the model and the provider, and not on a permission. */
const OPTIONAL_TOOLS = /^(apply_patch|patch|multiedit|list|todoread|websearch|codesearch)$/;

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const requests: Request[] = [];
  const denied: Call[] = [];

  function toolUse(part: Json): void {
    const state = recordOf(part.state);
    const input = recordOf(state.input);
    const isInvalid = part.tool === 'invalid';
    const tool = textOf(isInvalid ? input.tool : part.tool);
    const reason = textOf(isInvalid ? input.error : state.error);
    const id = isLaunched ? `${part.sessionID} ${part.callID}` : undefined;
    const call = opencodeCall(tool, isInvalid ? {} : input, isLaunched ? servers : undefined);
    if (tool === 'task' && state.status === 'completed') {
      facts.mayOmitDenials =
        "OpenCode's log omits the calls of subagents, and one ran. Set require-categories to what the task must do, or let scopegate launch it.";
    }
    if (reason.startsWith(UNAVAILABLE)) {
      const isReplaced = /^(write|edit)$/.test(tool) && reason.includes('apply_patch');
      if (Object.hasOwn(TOOLS, tool) && !OPTIONAL_TOOLS.test(tool) && !isReplaced)
        observe({ id, call, outcome: 'denied', reason });
    } else if (reason.startsWith(REJECTED) || reason.startsWith(RULED_OUT) || reason.startsWith(REFUSAL_MARK)) {
      denied.push(call);
      const refusedByOtherRule = reason.startsWith(RULED_OUT);
      observe({
        id,
        call,
        outcome: 'denied',
        reason: refusedByOtherRule ? `${RULED_OUT}.` : reason,
        refusedByOtherRule,
      });
    } else if (state.status === 'completed' && !isInvalid) {
      observe({ id, call, outcome: 'allowed', failed: !!recordOf(state.metadata).exit });
    } else {
      observe({ id, call, outcome: 'invalid' });
    }
  }

  return {
    facts,
    event(event) {
      const part = recordOf(event.part);
      if (event.type === 'step_start') [facts.started, facts.finished] = [true, false];
      else if (event.type === 'tool_use') toolUse(part);
      else if (event.type === 'text') facts.result = textOf(part.text);
      else if (event.type === 'step_finish') {
        facts.finished = part.reason !== 'tool-calls' && part.reason !== 'unknown';
        if (facts.finished && part.reason !== 'stop') facts.error = `the model stopped early: ${textOf(part.reason)}`;
      } else if (event.type === 'error') {
        const { name, data } = recordOf(event.error);
        [facts.started, facts.finished, facts.error] = [
          true,
          true,
          textOf(recordOf(data).message) || textOf(name) || 'an error',
        ];
      }
    },
    text(line) {
      if (SILENT_GUARD.test(line))
        facts.doubt ??= { why: 'OpenCode refused a call without reaching the guard.', said: line };
      else requests.push(requestIn(line));
    },
    end: () => unmatchedRequests(requests, denied).forEach(observe),
  };
}

export const log: LogFormat = {
  flags: 'run --format json, and keep its stderr too',
  recognises: (event) => typeof event.sessionID === 'string' && ('part' in event || 'error' in event),
  marks: new RegExp(`${REQUEST_LINE.source}|${SILENT_GUARD.source}`, 's'),
  createReader,
};
