import { type Json, recordOf, recordsOf, textOf, textsOf } from '../../base/json.js';
import type { LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteStart } from '../shared/reading/facts.js';
import { createEventSkipper } from '../shared/reading/unknown-events.js';
import { usageIn, watchDelays } from './progress.js';
import { createItems, STDERR_LINE } from './reading/items.js';
import { commandCall } from './reading/router.js';

/** An `error` event may be a retry. The one that ends a run is followed by `turn.failed`. */
const HARMLESS = 'error item.updated reasoning todo_list';
const RUNNING = /^(running|pending_init)$/;

function createReader(context: ReaderContext): LogReader {
  const facts = createFacts();
  const items = createItems(context, facts, 'log');
  const skip = createEventSkipper(facts, HARMLESS);
  const runningItems = new Map<unknown, Json>();
  const runningSubagents = new Set<string>();

  function command(item: Json): void {
    items.command(commandCall(textOf(item.command)), item);
  }

  /** Codex 0.177.4 does not log a subagent's end. The most that shows is that the model waited for it. */
  function collaborated({ tool, receiver_thread_ids: receivers, agents_states: states }: Json): void {
    if (tool === 'spawn_agent') for (const id of textsOf(receivers)) runningSubagents.add(id);
    else if (tool === 'wait') runningSubagents.clear();
    for (const [id, state] of Object.entries(recordOf(states))) {
      if (RUNNING.test(textOf(recordOf(state).status)) && tool !== 'close_agent') runningSubagents.add(id);
      else runningSubagents.delete(id);
    }
  }

  function patch(item: Json): void {
    const paths = recordsOf(item.changes).map(({ path }) => path);
    items.patch(paths, item);
  }

  function itemCompleted(item: Json): void {
    runningItems.delete(item.id);
    facts.tookTurn ||= item.type !== 'error';
    if (item.type === 'command_execution') command(item);
    else if (item.type === 'file_change') patch(item);
    else if (item.type === 'mcp_tool_call') items.mcp(item);
    else if (item.type === 'web_search') items.search(item);
    else if (item.type === 'collab_tool_call') collaborated(item);
    else if (item.type === 'agent_message') facts.result = textOf(item.text);
    else if (item.type === 'error') items.text(textOf(item.message));
    else skip(item);
  }

  /** A command may outlive the turn, as a server does. */
  function itemLeftRunning(item: Json): void {
    facts.tookTurn = true;
    if (item.type === 'command_execution') command(item);
    else if (item.type === 'mcp_tool_call' || item.type === 'file_change') facts.unendedCall = item.type;
    else if (item.type !== 'collab_tool_call') skip(item);
  }

  function turnCompleted(event: Json): void {
    facts.finished = true;
    facts.usage = usageIn(event);
  }

  function turnFailed(error: Json): void {
    facts.finished = true;
    facts.error = textOf(error.message) || 'the turn failed';
  }

  return {
    facts,
    event(event) {
      const item = recordOf(event.item);
      if (event.type === 'item.completed') itemCompleted(item);
      else if (event.type === 'item.started') runningItems.set(item.id, item);
      else if (event.type === 'thread.started') noteStart(facts);
      else if (event.type === 'turn.started') facts.finished = false;
      else if (event.type === 'turn.completed') turnCompleted(event);
      else if (event.type === 'turn.failed') turnFailed(recordOf(event.error));
      else skip(event);
    },
    text: items.text,
    end() {
      runningItems.forEach(itemLeftRunning);
      facts.hasUnendedSubagent = runningSubagents.size > 0;
    },
  };
}

export const log: LogFormat = {
  flags: 'exec --json, and keep its stderr too',
  recognises: ({ type }) => /^(thread|turn|item)\./.test(textOf(type)),
  marks: STDERR_LINE,
  createReader,
  watchDelays,
};
