import { type Json, recordOf, textOf } from '../../base/json.js';
import type { LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteStart, omission } from '../shared/reading/facts.js';
import { createPendingCalls } from '../shared/reading/pending.js';
import { createEventSkipper, noteUnknownStatus } from '../shared/reading/unknown-events.js';
import { usageIn, watchDelays } from './progress.js';
import { errorObservation, successObservation } from './refusals.js';
import { geminiCall, isSubagentTool } from './tools.js';

const BROKEN_POLICY = /^\[\w+\] Policy file error in /;
const DEAD_SERVER = /^MCP issues detected\. |Error (?:during discovery for|connecting to) MCP server '([^']+)'/;
/** Gemini CLI 0.72.0 ends the run at this warning. */
const LOOP = /^Loop detected/;

function isSpeech(event: Json): boolean {
  return event.type === 'message' && event.role === 'assistant';
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = createPendingCalls(facts);
  const skip = createEventSkipper(facts, 'message', pending);
  let loggedCalls = 0;
  let wasSpeaking = false;
  /** The model has not spoken since the last result. */
  let owesReply = false;
  /** The last `error` event, unless the model went on after it. */
  let lastError: string | undefined;

  function noteSubagent(): void {
    facts.mayOmitDenials = omission("Gemini CLI's log omits the calls of subagents, and one ran.");
  }

  /** A message comes in pieces, and any other event ends it. */
  function modelSpoke(piece: string): void {
    facts.tookTurn = true;
    facts.result = wasSpeaking ? facts.result + piece : piece;
    owesReply = false;
    lastError = undefined;
  }

  function toolUse(event: Json): void {
    loggedCalls++;
    pending.start(event.tool_id, geminiCall(textOf(event.tool_name), event.parameters, servers));
  }

  function toolResult(event: Json): void {
    const call = pending.end(event.tool_id);
    // In a run that we launched, the saved conversation tells of the same call under this id.
    const id = isLaunched ? textOf(event.tool_id) : undefined;
    owesReply = true;
    if (event.status === 'success' && !event.error) {
      if (isSubagentTool(call.tool)) noteSubagent();
      observe({ id, ...successObservation(call, textOf(event.output)) });
      return;
    }
    if (!event.error) noteUnknownStatus(facts, event.status);
    const { type, message } = recordOf(event.error);
    const observation = errorObservation(call, type, textOf(message), isLaunched);
    if (observation) observe({ id, ...observation });
    else facts.inventedTool ??= call.tool;
  }

  function errorOccurred({ message, severity }: Json): void {
    lastError = textOf(message);
    if (severity === 'error' || LOOP.test(lastError)) facts.error = lastError || 'an error';
  }

  /** Gemini CLI 0.72.0 reports a success when a hook stops the run, or the context would overflow. */
  function runEnded(event: Json): void {
    facts.finished = true;
    facts.usage = usageIn(event);
    // The total includes the calls of subagents, which have no events.
    if (Number(recordOf(event.stats).tool_calls) > loggedCalls) noteSubagent();
    if (event.status !== 'success') {
      facts.error = textOf(recordOf(event.error).message) || facts.error || lastError || 'an error';
    } else if (lastError && (owesReply || !facts.tookTurn)) {
      facts.error ??= lastError;
    } else if (owesReply) {
      facts.endedWithoutReply = true;
    }
  }

  return {
    facts,
    event(event) {
      if (isSpeech(event)) modelSpoke(textOf(event.content));
      else if (event.type === 'tool_use') toolUse(event);
      else if (event.type === 'tool_result') toolResult(event);
      else if (event.type === 'init') noteStart(facts);
      else if (event.type === 'error') errorOccurred(event);
      else if (event.type === 'result') runEnded(event);
      else skip(event);
      wasSpeaking = isSpeech(event);
    },
    // Only a line that matches `marks` comes here, so the last case is a dead server without a name.
    text(line) {
      const server = DEAD_SERVER.exec(line)?.[1];
      if (BROKEN_POLICY.test(line)) {
        facts.doubt ??= { why: 'A policy file did not load, so Gemini CLI ran under its built-in rules.', said: line };
      } else if (server) {
        facts.deadServers = [...(facts.deadServers ?? []), server];
      } else {
        // In a run that we launched, its debug log names the server.
        facts.hasUnnamedDeadServer = !isLaunched;
      }
    },
    end: pending.close,
  };
}

function recognises(event: Json): boolean {
  if (event.type === 'result') return typeof event.status === 'string' && 'stats' in event;
  return event.type === 'init' ? 'session_id' in event : 'tool_id' in event;
}

export const log: LogFormat = {
  flags: '--output-format stream-json',
  recognises,
  marks: new RegExp(`${BROKEN_POLICY.source}|${DEAD_SERVER.source}`),
  fragment: (event) => (event.type === 'message' && event.delta ? textOf(event.content) : undefined),
  joinedFragments: (content) => ({ type: 'message', role: 'assistant', content }),
  createReader,
  watchDelays,
};
