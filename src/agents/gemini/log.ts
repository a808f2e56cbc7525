import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart } from '../shared/facts.js';
import { errorObservation } from './refusals.js';
import { geminiCall } from './tools.js';

const SUBAGENT =
  "Gemini CLI's log omits the calls of subagents, and one ran. Set require-categories to what the task must do, or let scopegate launch it.";

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = new Map<unknown, Call>();
  let calls = 0;
  let isSpeaking = false;

  function toolResult(event: Json): void {
    const call = pending.get(event.tool_id) ?? { tool: 'unknown', actions: [] };
    pending.delete(event.tool_id);
    const id = isLaunched ? textOf(event.tool_id) : undefined;
    const { type, message } = recordOf(event.error);
    if (event.status === 'success') {
      if (/^(invoke_agent|codebase_investigator|cli_help)$/.test(call.tool)) facts.mayOmitDenials = SUBAGENT;
      return observe({
        id,
        call,
        outcome: 'allowed',
        failed: /^Command exited with code: \d+$/.test(textOf(event.output)),
      });
    }
    const observation = errorObservation(call, type, textOf(message), isLaunched);
    if (observation) observe({ id, ...observation });
  }

  return {
    facts,
    event(event) {
      const wasSpeaking = isSpeaking;
      isSpeaking = event.type === 'message' && event.role === 'assistant';
      if (isSpeaking) facts.result = (wasSpeaking ? facts.result : '') + textOf(event.content);
      else if (event.type === 'init') noteStart(facts);
      else if (event.type === 'tool_result') toolResult(event);
      else if (event.type === 'tool_use') {
        calls++;
        pending.set(event.tool_id, geminiCall(textOf(event.tool_name), event.parameters, servers));
      } else if (event.type === 'result') {
        facts.finished = true;
        if (Number(recordOf(event.stats).tool_calls) > calls) facts.mayOmitDenials = SUBAGENT;
        if (event.status !== 'success') facts.error = textOf(recordOf(event.error).message) || 'an error';
      }
    },
    text(line) {
      facts.doubt ??= { why: 'A policy file did not load, so Gemini CLI ran under its built-in rules.', said: line };
    },
  };
}

export const log: LogFormat = {
  flags: '--output-format stream-json',
  recognises: (event) =>
    event.type === 'result'
      ? typeof event.status === 'string' && 'stats' in event
      : event.type === 'init'
        ? 'session_id' in event
        : 'tool_id' in event,
  marks: /^\[\w+\] Policy file error in /,
  fragment: (event) => (event.type === 'message' && event.delta ? textOf(event.content) : undefined),
  createReader,
};
