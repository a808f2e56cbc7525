import { type Json, recordOf, textOf } from '../../base/json.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart, omission } from '../shared/facts.js';
import { createPendingCalls } from '../shared/pending.js';
import { usageIn, watchDelays } from './progress.js';
import { errorObservation } from './refusals.js';
import { geminiCall } from './tools.js';

const SUBAGENT_TOOL = /^(invoke_agent|codebase_investigator|cli_help)$/;

function isSpeech(event: Json): boolean {
  return event.type === 'message' && event.role === 'assistant';
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = createPendingCalls();
  let loggedCalls = 0;
  let wasSpeaking = false;

  function noteSubagent(): void {
    facts.mayOmitDenials = omission("Gemini CLI's log omits the calls of subagents, and one ran.");
  }

  /** A message comes in pieces, and any other event ends it. */
  function modelSpoke(piece: string): void {
    facts.result = wasSpeaking ? facts.result + piece : piece;
  }

  function toolUse(event: Json): void {
    loggedCalls++;
    pending.start(event.tool_id, geminiCall(textOf(event.tool_name), event.parameters, servers));
  }

  function toolResult(event: Json): void {
    const call = pending.end(event.tool_id);
    // In a run that we launched, the session file tells of the same call under this id.
    const id = isLaunched ? textOf(event.tool_id) : undefined;
    if (event.status === 'success') {
      if (SUBAGENT_TOOL.test(call.tool)) noteSubagent();
      observe({ id, call, outcome: 'allowed', failed: /^Command exited with code: \d+$/.test(textOf(event.output)) });
      return;
    }
    const { type, message } = recordOf(event.error);
    const observation = errorObservation(call, type, textOf(message), isLaunched);
    if (observation) observe({ id, ...observation });
  }

  function runEnded(event: Json): void {
    facts.finished = true;
    facts.usage = usageIn(event);
    if (Number(recordOf(event.stats).tool_calls) > loggedCalls) noteSubagent();
    if (event.status !== 'success') facts.error = textOf(recordOf(event.error).message) || 'an error';
  }

  return {
    facts,
    event(event) {
      if (isSpeech(event)) modelSpoke(textOf(event.content));
      else if (event.type === 'init') noteStart(facts);
      else if (event.type === 'tool_use') toolUse(event);
      else if (event.type === 'tool_result') toolResult(event);
      else if (event.type === 'result') runEnded(event);
      wasSpeaking = isSpeech(event);
    },
    text(line) {
      facts.doubt ??= { why: 'A policy file did not load, so Gemini CLI ran under its built-in rules.', said: line };
    },
  };
}

function recognises(event: Json): boolean {
  if (event.type === 'result') return typeof event.status === 'string' && 'stats' in event;
  return event.type === 'init' ? 'session_id' in event : 'tool_id' in event;
}

export const log: LogFormat = {
  flags: '--output-format stream-json',
  recognises,
  marks: /^\[\w+\] Policy file error in /,
  fragment: (event) => (event.type === 'message' && event.delta ? textOf(event.content) : undefined),
  joinedFragments: (content) => ({ type: 'message', role: 'assistant', content }),
  createReader,
  watchDelays,
};
