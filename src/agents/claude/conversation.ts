/** Reads `~/.claude/projects/PROJECT/SESSION.jsonl`, and its subagents' files in the folder of the same name. */
import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { EventFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteStart } from '../shared/reading/facts.js';
import { createSavedSubagents, filesMatching } from '../shared/reading/saved.js';
import { createEventSkipper } from '../shared/reading/unknown-events.js';
import { createCalls } from './reading/calls.js';
import { ANSWERED_IN_PROSE, commandErrorIn, earlyStop, isFromModel } from './reading/endings.js';
import { refusalIn } from './reading/refusals.js';
import { errorText } from './reading/results.js';

const HARMLESS = `api-request api-request-blob api-request-route api-request-shape atis-latch call-started cost-state
  last-prompt queue-operation tools-used summary progress file-history-snapshot system/compact_boundary
  system/stop_hook_summary system/api_error system/turn_duration system/model_refusal_fallback`;

/** A record's own fields for what the log has in `tool_result_meta`. */
function metaOf(block: Json, { permissionDecision, toolDenialKind, toolCallEnded }: Json): Json {
  // Releases before 2.1.358 save only the kind of a denial, which a call that was interrupted has too.
  const olderDecision = toolDenialKind && !toolCallEnded ? { decision: 'reject' } : undefined;
  const decision = recordOf(permissionDecision ?? olderDecision);
  const refusal = decision.decision === 'reject' ? refusalIn(errorText(block)) : undefined;
  const refusedBy = refusal === 'approval' ? undefined : refusal;
  return { permission_decision: decision, call_ended: toolCallEnded, refused_by: refusedBy };
}

/** The agent's words for why a run ended early, from a note that it attached to the conversation. */
function errorIn({ type, maxTurns, commandName, message }: Json): string | undefined {
  if (type === 'max_turns_reached') return `Reached maximum number of turns (${Number(maxTurns)})`;
  if (type === 'unknown_command_fallback') return `/${textOf(commandName)} is not a command, so it did not run`;
  if (type === 'hook_stopped_continuation') return textOf(message) || 'a hook stopped the run';
  return undefined;
}

function tagIn(text: string, name: string): string {
  return new RegExp(`<${name}>([^<]*)</${name}>`).exec(text)?.[1] ?? '';
}

function createReader(context: ReaderContext): LogReader {
  const facts = createFacts();
  const calls = createCalls(context, facts);
  const subagents = createSavedSubagents(facts);
  const skip = createEventSkipper(facts, HARMLESS, calls.pending);
  /** The model may yet be asked again, and answer. */
  let lastReplyError: string | undefined;
  let owesStructuredOutput = false;
  let sessionId: string | undefined;

  function noteTaskEnd(text: string): void {
    if (!text.startsWith('<task-notification>')) return;
    calls.taskEnded(tagIn(text, 'task-id'), tagIn(text, 'tool-use-id'), tagIn(text, 'status'));
  }

  function commandEnded(output: string): void {
    const error = commandErrorIn(output);
    facts.finished = true;
    facts.error ??= error;
    if (error) calls.skillFailed(error);
  }

  function attachment(note: Json, isMain: boolean): void {
    // A task can end in any conversation, but only the main one tells how the run ended.
    noteTaskEnd(textOf(note.prompt));
    if (!isMain) return;
    facts.error ??= errorIn(note);
    if (note.type === 'structured_output') owesStructuredOutput = false;
  }

  function userSpoke({ message, toolEndsTurn }: Json): void {
    const text = textOf(recordOf(message).content);
    facts.finished = toolEndsTurn === true;
    owesStructuredOutput ||= text.startsWith('[structured-output-enforce]');
    if (text.startsWith('<local-command-std')) commandEnded(text);
  }

  /** The file has no record for the end of a run. It ends at a reply that calls no tool, or at an answer by a schema. */
  function modelSpoke(record: Json): void {
    const { content, stop_reason: stopReason } = recordOf(record.message);
    const last = recordsOf(content).at(-1) ?? {};
    facts.finished = last.type === 'text' && stopReason !== 'tool_use';
    facts.result = textOf(last.text) || facts.result;
    lastReplyError = record.isApiErrorMessage ? textOf(last.text) : earlyStop(stopReason);
  }

  function message(record: Json, isMain: boolean): void {
    const { content } = recordOf(record.message);
    const { agentId } = recordOf(record.toolUseResult);
    if (isMain && record.type === 'assistant') modelSpoke(record);
    if (isMain && record.type === 'user') userSpoke(record);
    facts.tookTurn ||= isFromModel(record);
    if (agentId) subagents.started(textOf(agentId));
    noteTaskEnd(textOf(content));
    for (const block of recordsOf(content)) {
      if (block.type === 'tool_result') calls.result(block, metaOf(block, record), record.toolUseResult);
      else calls.block(block);
    }
  }

  /** A compaction starts a new chain of records too, but in the same session. */
  function sessionStarted(id: string): void {
    if (id === sessionId) return;
    sessionId = id;
    noteStart(facts);
    // The session before this one has had its last word, so what was left open there is now its failure.
    facts.error ??= lastReplyError ?? (owesStructuredOutput ? ANSWERED_IN_PROSE : undefined);
  }

  function noteOrigin(record: Json): void {
    facts.workspace ??= textOf(record.cwd) || undefined;
    facts.version ??= textOf(record.version) || undefined;
    if (record.isSidechain === true) subagents.read(textOf(record.agentId));
    else if (record.isSidechain === false && !record.parentUuid) sessionStarted(textOf(record.sessionId));
  }

  return {
    facts,
    event(record) {
      const isMain = record.isSidechain === false;
      noteOrigin(record);
      if (record.type === 'assistant' || record.type === 'user') message(record, isMain);
      else if (record.type === 'attachment') attachment(recordOf(record.attachment), isMain);
      else if (record.subtype === 'local_command') commandEnded(textOf(record.content));
      else skip(record);
    },
    // A skill that runs as a subagent is named nowhere in the main file.
    subagentFiles: (file) => filesMatching(file.replace(/\.jsonl$/, ''), /\/agent-[^/]+\.jsonl$/),
    forgetFailure() {
      facts.error = undefined;
      lastReplyError = undefined;
      owesStructuredOutput = false;
    },
    end() {
      calls.end();
      subagents.close();
      facts.hasUnendedSubagent = calls.runningSubagents.size > 0;
      facts.error ??= lastReplyError;
      if (facts.finished && owesStructuredOutput) facts.error ??= ANSWERED_IN_PROSE;
    },
  };
}

export const conversation: EventFormat = {
  recognises: ({ isSidechain, sessionId }) => typeof isSidechain === 'boolean' && typeof sessionId === 'string',
  createReader,
};
