import { isRecord, type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart } from '../shared/facts.js';
import { createPendingCalls } from '../shared/pending.js';
import { inlineCommandDenial, stoppedCommandIn } from './inline-commands.js';
import { usageAfter, watchDelays } from './progress.js';
import { causeIn, refusalIn, wasHidden } from './refusals.js';
import {
  endOf,
  errorText,
  isFailedCommand,
  mayBeOwnOutput,
  refusalOf,
  runError,
  sandboxBlock,
  type ToolResult,
  wordedDenial,
} from './results.js';
import { claudeCall } from './tools.js';

function createReader(context: ReaderContext): LogReader {
  const { observe, isLaunched } = context;
  const facts = createFacts();
  const pending = createPendingCalls();
  const backgroundSubagents = new Set<unknown>();
  /** Their exit status comes later, in a notification. */
  const backgroundCommands = new Map<string, Call>();
  /** Errors that read like a refusal but could be a tool's own output. The result's list of denials settles them. */
  const possibleDenials: Observation[] = [];
  const deniedIds = new Set<string | undefined>();
  let { servers } = context;
  let sessionId: unknown;
  let listsDenials = false;
  let sawMessages = false;

  function deny(denial: Observation): void {
    deniedIds.add(denial.id);
    observe(denial);
  }

  function init(event: Json): void {
    // A background task starts a further turn, with an init of its own.
    if (!facts.started || event.session_id !== sessionId) noteStart(facts);
    sessionId = event.session_id;
    facts.workspace ??= textOf(event.cwd) || undefined;
    facts.version = textOf(event.claude_code_version) || undefined;
    const states = recordsOf(event.mcp_servers);
    if (!isLaunched) servers = states.map(({ name }) => textOf(name));
    facts.deadServers = states
      .filter(({ status }) => status === 'failed' || status === 'needs-auth')
      .map(({ name }) => textOf(name));
  }

  function taskStarted(event: Json): void {
    if (event.task_type === 'local_agent' && event.is_backgrounded) backgroundSubagents.add(event.task_id);
  }

  function taskEnded(event: Json): void {
    const id = textOf(event.tool_use_id);
    const call = backgroundCommands.get(id);
    backgroundSubagents.delete(event.task_id);
    backgroundCommands.delete(id);
    if (call) observe({ id, call, outcome: 'allowed', failed: event.status === 'failed' });
  }

  function permissionDenied(event: Json): void {
    const id = textOf(event.tool_use_id);
    const call = pending.peek(id);
    const reason = causeIn(textOf(event.message));
    deny({
      id,
      call: call ?? claudeCall(textOf(event.tool_name), {}, servers),
      outcome: 'denied',
      reason,
      refusedByOtherRule: event.decision_reason_type === 'hook' || refusalIn(reason) === 'rule',
      targetUnknown: !call,
    });
  }

  function system(event: Json): void {
    if (event.subtype === 'init') init(event);
    else if (event.subtype === 'task_started') taskStarted(event);
    else if (event.subtype === 'task_notification') taskEnded(event);
    else if (event.subtype === 'permission_denied') permissionDenied(event);
  }

  function unexplained(result: ToolResult): void {
    const { id, call } = result;
    const namesVersion = facts.version !== undefined;
    const denial = wordedDenial(result);
    if (!denial) {
      observe({ id, call, outcome: isFailedCommand(result, namesVersion) ? 'allowed' : 'invalid', failed: true });
    } else if (mayBeOwnOutput(result, namesVersion)) {
      possibleDenials.push(denial);
      observe({ id, call, outcome: 'invalid', failed: true });
    } else {
      deny(denial);
    }
  }

  function unavailable({ id, call, error }: ToolResult): void {
    // When we launch it, every tool of a live server is on offer.
    if (wasHidden(call.tool, error, isLaunched ? [] : servers)) deny({ id, call, outcome: 'denied', reason: error });
  }

  function callEnded(result: ToolResult, isBackground: boolean): void {
    const { id, call, failed } = result;
    const end = endOf(result);
    if (end === 'refused') deny(refusalOf(result));
    else if (end === 'ran' && isBackground) backgroundCommands.set(id, call);
    else if (end === 'ran') observe({ id, call, outcome: 'allowed', failed });
    else if (end === 'unavailable') unavailable(result);
    else if (!deniedIds.has(id)) unexplained(result);
  }

  function skillFailed(error: string): void {
    const line = stoppedCommandIn(error);
    if (line) observe(inlineCommandDenial(line));
  }

  function toolResult(block: Json, event: Json): void {
    const id = textOf(block.tool_use_id);
    const failed = block.is_error === true;
    const result: ToolResult = {
      id,
      call: pending.end(id),
      failed,
      error: failed ? errorText(block) : '',
      meta: recordsOf(event.tool_result_meta).find((meta) => meta.id === id) ?? {},
    };
    callEnded(result, Boolean(recordOf(event.tool_use_result).backgroundTaskId));
    if (result.call.tool === 'Skill') skillFailed(result.error);
    const blocked = sandboxBlock(result);
    if (blocked) observe(blocked);
  }

  /** Claude Code 2.1.358 ends with a success when the prompt's slash command does not load, though the model never ran. */
  function slashCommandFailed(error: string): void {
    facts.error = error || 'the slash command failed';
    skillFailed(error);
  }

  function message(event: Json): void {
    sawMessages = true;
    facts.finished = false;
    const blocks = recordsOf(recordOf(event.message).content);
    if (recordOf(event.local_command_outcome).kind === 'failed') slashCommandFailed(textOf(blocks[0]?.text));
    for (const block of blocks) {
      if (block.type === 'tool_result') toolResult(block, event);
      if (block.type === 'tool_use')
        pending.start(textOf(block.id), claudeCall(textOf(block.name), block.input, servers));
    }
  }

  function listedDenial(denial: Json): void {
    const id = textOf(denial.tool_use_id);
    const call = claudeCall(textOf(denial.tool_name), denial.tool_input, servers);
    deny(possibleDenials.find((possible) => possible.id === id) ?? { id, call, outcome: 'denied' });
  }

  function runEnded(event: Json): void {
    listsDenials ||= Array.isArray(event.permission_denials);
    recordsOf(event.permission_denials).forEach(listedDenial);
    // `--output-format json` writes this event alone.
    facts.denialsOnly = !facts.started && !sawMessages;
    if (facts.denialsOnly && !listsDenials) {
      facts.doubt ??= {
        why: 'This release lists no denials in its result. Use --output-format stream-json --verbose.',
      };
    }
    facts.started ||= facts.denialsOnly;
    facts.finished = backgroundSubagents.size === 0;
    facts.result = textOf(event.result) || facts.result;
    facts.usage = usageAfter(facts.usage, event);
    facts.error = runError(event) ?? facts.error;
  }

  return {
    facts,
    event(event) {
      if (event.type === 'result') runEnded(event);
      else if (event.type === 'system') system(event);
      else if (event.type === 'assistant' || event.type === 'user') message(event);
    },
    end() {
      for (const [id, call] of backgroundCommands) observe({ id, call, outcome: 'allowed' });
      if (!listsDenials) possibleDenials.forEach(observe);
    },
  };
}

function recognises({ type, subtype, message }: Json): boolean {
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
