import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { NO_ANSWER_MARK, type Observation } from '../../verdict/observation.js';
import type { LogFacts, LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteUnderWay, omission } from '../shared/reading/facts.js';
import { createEventSkipper, noteUnknownStatus } from '../shared/reading/unknown-events.js';
import { usageAfter, watchDelays } from './progress.js';
import { REQUEST_LINE, type RefusedRequest, requestIn, unmatchedRequests } from './requests.js';
import { isUnavailable, observationOf, scriptObservations, type ToolUse, toolUseOf, wasHidden } from './results.js';
import { auditedCall, opencodeCall } from './tools.js';

const SILENT_GUARD = new RegExp(`^${NO_ANSWER_MARK}`);
const MISSING_START = { why: 'The log starts in the middle of a step, so its start is missing.' };

/** OpenCode 1.19.5 compacts the conversation and goes on, yet still exits with 1. */
function forgiveOverflow(facts: LogFacts): void {
  facts.error = undefined;
  facts.harmlessExitCode = 1;
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const skip = createEventSkipper(facts, 'reasoning');
  const requests: RefusedRequest[] = [];
  const deniedOnStdout: Call[] = [];
  let stepHasRefusal = false;
  /** When the context overflows, the next step only sums up the conversation, so it cannot be the last. */
  let isCompactionDue = false;
  let stepIsCompaction = false;

  function callEnded(seen: Observation): void {
    if (seen.outcome === 'denied' && !seen.mayBeInvented) {
      deniedOnStdout.push(seen.call);
      stepHasRefusal = true;
    }
    observe(seen);
  }

  function unavailable(use: ToolUse, id: string | undefined, call: Call): void {
    const denial: Observation = { id, call, outcome: 'denied', reason: use.error };
    // Not through `callEnded`: no permission was asked, so stderr has no twin of it and the run goes on.
    if (wasHidden(use)) {
      observe(denial);
      return;
    }
    facts.inventedTool ??= use.tool;
    // When we launch it, every tool of a live server is on offer.
    if (!isLaunched && call.actions[0]?.kind === 'mcp') observe({ ...denial, mayBeInvented: true });
  }

  function scriptEnded(script: ToolUse): void {
    const observations = scriptObservations(script);
    observations.forEach(callEnded);
    facts.inventedTool ??= observations.find(({ mayBeInvented }) => mayBeInvented)?.call.tool;
    if (script.error || !observations.some(({ outcome }) => outcome === 'invalid')) return;
    facts.mayOmitDenials = omission("A script caught the error of a call, so OpenCode's log omits why it failed.");
  }

  function subagentRan({ metadata }: ToolUse): void {
    facts.mayOmitDenials = omission("OpenCode's log omits the calls of subagents, and one ran.");
    facts.hasUnendedSubagent ||= metadata.status === 'running' || metadata.background === true;
  }

  function noteUse(use: ToolUse): void {
    facts.tookTurn = true;
    if (use.status !== 'completed' && use.status !== 'error') noteUnknownStatus(facts, use.status);
    if (/^(task|subagent)$/.test(use.tool) && use.status === 'completed') subagentRan(use);
  }

  function toolUse(part: Json): void {
    const use = toolUseOf(part);
    // The plugin gave the guard this id.
    const id = isLaunched ? `${part.sessionID} ${part.callID}` : undefined;
    const call = isLaunched ? opencodeCall(use.tool, use.input, servers) : auditedCall(use.tool, use.input);
    noteUse(use);
    if (isUnavailable(use)) unavailable(use, id, call);
    else if (use.tool === 'execute' && use.metadata.toolCalls) scriptEnded(use);
    else callEnded({ id, ...observationOf(call, use) });
  }

  /** OpenCode asks the model to go on after a compaction, in a text of its own. */
  function spoke({ text, synthetic }: Json): void {
    if (synthetic) {
      facts.finished = false;
      return;
    }
    facts.tookTurn = true;
    facts.result = textOf(text);
  }

  function stepStarted(): void {
    noteUnderWay(facts);
    facts.endedWithoutReply = false;
    stepHasRefusal = false;
    stepIsCompaction = isCompactionDue;
    isCompactionDue = false;
    if (stepIsCompaction) forgiveOverflow(facts);
  }

  /** OpenCode writes no event for the end of a run. The last step is the one after which no other is due. */
  function stepFinished(part: Json): void {
    const { reason } = part;
    facts.usage = usageAfter(facts.usage, part);
    const isLast = reason !== 'tool-calls' && reason !== 'unknown';
    if (isLast && reason !== 'stop') facts.error = `the model stopped early: ${textOf(reason)}`;
    // By default, OpenCode 1 ends the run at a rejection.
    facts.endedWithoutReply = !isLast && stepHasRefusal;
    facts.finished = (isLast && !stepIsCompaction) || stepHasRefusal;
  }

  /** OpenCode 1 gives `name` and `data`, and OpenCode 2 `type` and `message`. */
  function runFailed({ name, data, type, message }: Json): void {
    // An overflow is forgiven only if it is the sole error, since `forgiveOverflow` clears whichever there is.
    isCompactionDue = !facts.error && name === 'ContextOverflowError';
    facts.started = true;
    facts.finished = true;
    facts.error = textOf(message ?? recordOf(data).message) || textOf(name ?? type) || 'an error';
  }

  return {
    facts,
    event(event) {
      const part = recordOf(event.part);
      if (!facts.started && /^(tool_use|text|step_finish)$/.test(textOf(event.type))) facts.doubt ??= MISSING_START;
      if (event.type === 'step_start') stepStarted();
      else if (event.type === 'tool_use') toolUse(part);
      else if (event.type === 'text') spoke(part);
      else if (event.type === 'step_finish') stepFinished(part);
      else if (event.type === 'error') runFailed(recordOf(event.error));
      else skip(event);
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
