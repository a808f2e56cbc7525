/** Reads `~/.codex/sessions/YEAR/MONTH/DAY/rollout-*.jsonl`. Each subagent has a file of the same kind. */
import { dirname, resolve } from 'node:path';
import { isRecord, type Json, recordOf, textOf, textsOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { EventFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteStart } from '../shared/reading/facts.js';
import { createPendingCalls } from '../shared/reading/pending.js';
import { createSavedSubagents, filesOfSubagents } from '../shared/reading/saved.js';
import { createEventSkipper } from '../shared/reading/unknown-events.js';
import { itemOfAnswer, requestedCall, textsOfAnswer } from './reading/answers.js';
import { createItems, STDERR_LINE } from './reading/items.js';
import { wordsCall } from './reading/router.js';

const HARMLESS = `turn_context compacted world_state token_count token_usage_record thread_settings_applied message
  reasoning user_message agent_message agent_reasoning item_started additional_tools tool_search_call tool_search_output
  exec_command_end patch_apply_end mcp_tool_call_end web_search_end
  UserMessage AgentMessage Reasoning Plan ContextCompaction CollabAgentToolCall`;
const REQUEST = /^(function|custom_tool|local_shell)_call$/;
const ANSWER = /^(function|custom_tool)_call_output$/;

/** A subagent may start on a later day than its parent. */
function sessionsFolder(file: string): string {
  return dirname(resolve(file)).replace(/[\\/]\d{4}[\\/]\d\d[\\/]\d\d$/, '');
}

function createReader(context: ReaderContext): LogReader {
  const facts = createFacts();
  const items = createItems(context, facts, 'conversation');
  const pending = createPendingCalls(facts);
  const subagents = createSavedSubagents(facts);
  const skip = createEventSkipper(facts, HARMLESS, pending);
  const runningSubagents = new Set<unknown>();
  /** The calls that an item has told of. A command that fails fast gets none, and in older releases no call does. */
  const itemised = new Set<unknown>();
  /** The commands that were still running when they were answered. Their item may come later. */
  const runningCommands = new Map<unknown, Call>();
  let isMain = true;
  let followsFirstRecord = false;

  function fileStarted(meta: Json): void {
    // A subagent that was given its parent's history repeats the parent's first record after its own.
    if (followsFirstRecord) return;
    isMain = !isRecord(meta.source) || !('subagent' in meta.source);
    facts.workspace ??= textOf(meta.cwd) || undefined;
    facts.version ??= textOf(meta.cli_version) || undefined;
    if (isMain) noteStart(facts);
    else subagents.read(textOf(meta.id));
  }

  function subagentChanged({ kind, agent_thread_id: id }: Json): void {
    if (kind === 'started') {
      subagents.started(textOf(id));
      runningSubagents.add(id);
    } else if (kind !== 'interacted') {
      runningSubagents.delete(id);
    }
  }

  function itemCompleted(item: Json): void {
    if (pending.peek(item.id)) itemised.add(item.id);
    runningCommands.delete(item.id);
    if (item.type === 'CommandExecution') items.command(wordsCall(textsOf(item.command)), item);
    else if (item.type === 'FileChange') items.patch(Object.keys(recordOf(item.changes)), item);
    else if (item.type === 'McpToolCall') items.mcp(item);
    else if (item.type === 'WebSearch') items.search(item);
    else if (item.type === 'SubAgentActivity') subagentChanged(item);
    else skip(item);
  }

  function answerWithoutItem(id: unknown, call: Call, text: string): void {
    const item = itemOfAnswer(text);
    const paths = call.actions.flatMap((action) => (action.kind === 'edit' ? action.path : []));
    if (paths.length > 0) items.patch(paths, item);
    else if (call.tool !== 'Bash') context.observe({ call, outcome: 'allowed' });
    else if (item.status === 'in_progress') runningCommands.set(id, call);
    else items.command(call, item);
  }

  function answered(answer: Json): void {
    const id = answer.call_id;
    const call = pending.end(id);
    const texts = textsOfAnswer(answer);
    const answers = texts.map(items.answer);
    const hadItem = itemised.delete(id);
    // Otherwise the call is accounted for: by its item, or by `items.answer`.
    if (!hadItem && !answers.includes('turned-down')) answerWithoutItem(id, call, texts[0] ?? '');
  }

  function turnEnded({ type, error, reason, last_agent_message: lastMessage }: Json): void {
    if (!isMain) return;
    facts.finished = true;
    facts.tookTurn ||= Boolean(lastMessage);
    facts.result = textOf(lastMessage) || facts.result;
    if (type === 'turn_aborted') facts.error = `the turn was aborted: ${textOf(reason)}`;
    else if (error) facts.error = textOf(recordOf(error).message) || 'the turn failed';
  }

  function payload(body: Json): void {
    const type = textOf(body.type);
    if (type === 'item_completed') itemCompleted(recordOf(body.item));
    else if (REQUEST.test(type)) pending.start(body.call_id, requestedCall(body, context.servers));
    else if (ANSWER.test(type)) answered(body);
    else if (type === 'web_search_call') items.search(body);
    else if (type === 'task_complete' || type === 'turn_aborted') turnEnded(body);
    else if (type === 'task_started' && isMain) facts.finished = false;
    else skip(body);
  }

  return {
    facts,
    event(record) {
      if (record.type === 'event_msg' || record.type === 'response_item') payload(recordOf(record.payload));
      else if (record.type === 'session_meta') fileStarted(recordOf(record.payload));
      else skip(record);
      followsFirstRecord = record.type === 'session_meta';
    },
    text: items.text,
    subagentFiles: (file) => filesOfSubagents(sessionsFolder(file), subagents.unread()),
    forgetFailure() {
      facts.error = undefined;
    },
    end() {
      for (const call of runningCommands.values()) items.command(call, { status: 'in_progress' });
      pending.close();
      // An unread subagent needs no note of its own, since every Codex log counts as one that may omit denials.
      facts.hasUnendedSubagent = runningSubagents.size > 0;
    },
  };
}

export const conversation: EventFormat = {
  recognises: ({ type, payload }) => isRecord(payload) && /^(session_meta|event_msg|response_item)$/.test(textOf(type)),
  marks: STDERR_LINE,
  createReader,
};
