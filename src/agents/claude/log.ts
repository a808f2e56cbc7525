import { isRecord, type Json, recordOf, recordsOf, textOf, textsOf } from '../../base/json.js';
import type { LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteServers, noteStart } from '../shared/reading/facts.js';
import { createEventSkipper } from '../shared/reading/unknown-events.js';
import { usageAfter, watchDelays } from './progress.js';
import { createCalls } from './reading/calls.js';
import { ANSWERED_IN_PROSE, commandErrorOf, countsTurns, isFromModel, runError } from './reading/endings.js';

const HARMLESS = `stream_event tool_progress tool_use_summary rate_limit_event auth_status prompt_suggestion keep_alive
  control_request control_response system/status system/api_retry system/compact_boundary system/hook_started
  system/hook_progress system/hook_response system/task_progress system/task_updated system/background_tasks_changed
  system/commands_changed system/session_state_changed system/model_refusal_fallback`;

/** From 2.0 on, the first event names the release. Other agents have copied its form without these two fields of 1.0. */
function isOwnInit(init: Json): boolean {
  return 'claude_code_version' in init || ('apiKeySource' in init && 'tools' in init);
}

function createReader(context: ReaderContext): LogReader {
  const facts = createFacts();
  const calls = createCalls(context, facts);
  const skip = createEventSkipper(facts, HARMLESS, calls.pending);
  let lastInit: Json | undefined;
  /** There has been an init or a message since the last result. */
  let isUnderWay = false;
  let owesStructuredOutput = false;

  function init(event: Json): void {
    // A background task starts a further turn, with an init of its own.
    if (!facts.started || event.session_id !== lastInit?.session_id) {
      noteStart(facts);
      owesStructuredOutput = textsOf(event.tools).includes('StructuredOutput');
      // Claude Code 2.1.358 has none on Bedrock.
      facts.lacksWebSearch = Array.isArray(event.tools) && !event.tools.includes('WebSearch');
    }
    lastInit = event;
    isUnderWay = true;
    facts.finished = false;
    facts.workspace ??= textOf(event.cwd) || undefined;
    facts.version = textOf(event.claude_code_version) || undefined;
    if (!isOwnInit(event)) facts.doubt ??= { why: "The log is like Claude Code's, but may be another agent's." };
    if (!Array.isArray(event.mcp_servers)) return;
    const states = new Map(recordsOf(event.mcp_servers).map(({ name, status }) => [textOf(name), status]));
    calls.useServers([...states.keys()]);
    noteServers(facts, states, context);
  }

  function taskStarted(event: Json): void {
    if (/agent|workflow/.test(textOf(event.task_type)) && event.is_backgrounded) {
      calls.runningSubagents.add(event.task_id);
    }
  }

  function system(event: Json): void {
    if (event.subtype === 'init') init(event);
    else if (event.subtype === 'task_started') taskStarted(event);
    else if (event.subtype === 'task_notification')
      calls.taskEnded(event.task_id, textOf(event.tool_use_id), event.status);
    else if (event.subtype === 'permission_denied') calls.permissionDenied(event);
    else skip(event);
  }

  function toolResult(block: Json, event: Json): void {
    const meta = recordsOf(event.tool_result_meta).find(({ id }) => id === block.tool_use_id);
    calls.result(block, meta ?? {}, event.tool_use_result);
  }

  function message(event: Json): void {
    const { content } = recordOf(event.message);
    isUnderWay = true;
    facts.finished = false;
    facts.tookTurn ||= isFromModel(event);
    const commandError = commandErrorOf(event);
    if (commandError) {
      facts.error = commandError;
      calls.skillFailed(commandError);
    }
    for (const block of recordsOf(content)) {
      if (block.type === 'tool_result') toolResult(block, event);
      else calls.block(block);
    }
  }

  /** `--output-format json` writes the result alone. */
  function resultAlone(event: Json): void {
    facts.started = true;
    facts.denialsOnly = true;
    if (Array.isArray(event.permission_denials)) return;
    facts.doubt ??= { why: 'This release lists no denials in its result. Use --output-format stream-json --verbose.' };
  }

  function runEnded(event: Json): void {
    const followsOwnInit = !!lastInit && event.session_id === lastInit.session_id;
    // With neither a message nor an init of its session before it, the result is all that there is of its run.
    if (!isUnderWay && !followsOwnInit) resultAlone(event);
    if (Array.isArray(event.permission_denials)) calls.listDenials(recordsOf(event.permission_denials));
    isUnderWay = false;
    owesStructuredOutput &&= event.structured_output === undefined;
    facts.finished = true;
    facts.tookTurn ||= countsTurns(event);
    facts.hasUnendedSubagent = calls.runningSubagents.size > 0;
    facts.result = textOf(event.result) || facts.result;
    facts.usage = usageAfter(facts.usage, event);
    facts.error = runError(event) ?? facts.error;
  }

  return {
    facts,
    event(event) {
      if (event.type === 'assistant' || event.type === 'user') message(event);
      else if (event.type === 'system') system(event);
      else if (event.type === 'result') runEnded(event);
      else skip(event);
    },
    end() {
      calls.end();
      if (facts.finished && facts.tookTurn && owesStructuredOutput) facts.error ??= ANSWERED_IN_PROSE;
    },
  };
}

function recognises({ type, subtype, message, isSidechain }: Json): boolean {
  // Only the records of a saved conversation have this field.
  if (isSidechain !== undefined) return false;
  if (type === 'assistant' || type === 'user') return isRecord(message);
  return (type === 'system' || type === 'result') && typeof subtype === 'string';
}

export const log: LogFormat = {
  flags: '--output-format stream-json --verbose',
  recognises,
  fragment: (event) => (event.type === 'stream_event' ? '' : undefined),
  createReader,
  watchDelays,
};
