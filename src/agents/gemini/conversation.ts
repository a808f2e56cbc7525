/** Reads `~/.gemini/tmp/PROJECT/chats/session-*.jsonl`, and its subagents' files in the folders beside it. */
import { dirname } from 'node:path';
import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { EventFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteStart } from '../shared/reading/facts.js';
import { createPendingCalls } from '../shared/reading/pending.js';
import { createSavedSubagents, filesOfSubagents } from '../shared/reading/saved.js';
import { createEventSkipper, noteUnknownStatus } from '../shared/reading/unknown-events.js';
import { errorObservation, errorTypeOf, successObservation } from './refusals.js';
import { geminiCall, isSubagentTool } from './tools.js';

const WORKSPACE = /^<session_context>.*?\*\*Workspace Directories:\*\*\n +- ([^\n]+)/s;
/** Gemini CLI 0.72.0 tells the model this, and ends the run if it goes on as before. */
const LOOP = /^System: Potential loop detected/;

function textIn(content: unknown): string {
  const parts = recordsOf(content).filter(({ thought }) => !thought);
  return textOf(content) || parts.map(({ text }) => textOf(text)).join('');
}

function observationOf(call: Call, { status, result }: Json, isLaunched: boolean): Observation | undefined {
  const { error, output } = recordOf(recordOf(recordsOf(result)[0]?.functionResponse).response);
  if (status === 'success' && !error) return successObservation(call, textOf(output));
  return errorObservation(call, errorTypeOf(textOf(error)), textOf(error), isLaunched);
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = createPendingCalls(facts);
  const subagents = createSavedSubagents(facts);
  const skip = createEventSkipper(facts, 'info warning', pending);
  /** A message is written again each time that one of its calls changes. */
  const endedIds = new Set<string>();
  let isMain = true;
  /** What went wrong last, unless the model went on after it. */
  let lastError: string | undefined;

  function toolCall(record: Json): void {
    const id = textOf(record.id);
    if (endedIds.has(id)) return;
    const call = geminiCall(textOf(record.name), record.args, servers);
    pending.start(id, call);
    // It stays pending until a later copy of the message has its result.
    if (!record.result) return;
    pending.end(id);
    endedIds.add(id);
    if (!/^(success|error|cancelled)$/.test(textOf(record.status))) noteUnknownStatus(facts, record.status);
    if (isSubagentTool(call.tool) && record.status === 'success') subagents.started(textOf(record.agentId) || id);
    const observation = observationOf(call, record, isLaunched);
    if (observation) observe({ id, ...observation });
    else facts.inventedTool ??= call.tool;
  }

  /** The file has no record for the end of a run. It ends at a reply that calls no tool. */
  function modelSpoke({ content, toolCalls }: Json): void {
    const text = textIn(content);
    recordsOf(toolCalls).forEach(toolCall);
    if (!isMain) return;
    facts.finished = text !== '' && recordsOf(toolCalls).length === 0;
    facts.tookTurn ||= text !== '';
    facts.result = text || facts.result;
    if (facts.finished) lastError = undefined;
  }

  function userSpoke(text: string): void {
    facts.finished = false;
    facts.workspace ??= WORKSPACE.exec(text)?.[1];
    if (LOOP.test(text)) lastError = 'Loop detected, stopping execution';
  }

  function message(record: Json): void {
    if (record.type === 'gemini') modelSpoke(record);
    else if (record.type === 'user' && isMain) userSpoke(textIn(record.content));
    else if (record.type === 'error' && isMain) lastError = textIn(record.content);
    else if (record.type !== 'user') skip(record);
  }

  function fileStarted({ kind, sessionId }: Json): void {
    isMain = kind !== 'subagent';
    if (isMain) noteStart(facts);
    else subagents.read(textOf(sessionId));
  }

  return {
    facts,
    event(record) {
      if (recognises(record)) fileStarted(record);
      else message(record);
      // Older releases save one object with all the messages, and newer ones may replace them all at once.
      recordsOf(record.messages ?? recordOf(record.$set).messages).forEach(message);
    },
    subagentFiles: (file) => filesOfSubagents(dirname(file), subagents.unread()),
    forgetFailure() {
      lastError = undefined;
    },
    end() {
      pending.close();
      subagents.close();
      facts.error = lastError;
    },
  };
}

function recognises({ sessionId, projectHash }: Json): boolean {
  return typeof sessionId === 'string' && typeof projectHash === 'string';
}

export const conversation: EventFormat = { recognises, createReader };
