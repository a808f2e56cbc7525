import { type Json, recordOf, textOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import type { Observation } from '../../../verdict/observation.js';
import type { LogFacts, ReaderContext } from '../../reader.js';
import { createPendingCalls, type PendingCalls } from '../../shared/reading/pending.js';
import { createEventSkipper, noteUnknownStatus } from '../../shared/reading/unknown-events.js';
import { stoppedCommandIn } from '../inline-commands.js';
import { claudeCall } from '../tools.js';
import { causeIn, refusalIn, wasHidden } from './refusals.js';
import {
  endOf,
  failureOf,
  mayBeOwnOutput,
  refusalOf,
  sandboxBlock,
  type ToolResult,
  toolResultOf,
  wordedDenial,
} from './results.js';

const HARMLESS_BLOCKS = 'text thinking redacted_thinking image document tool_reference';
/** The provider runs these itself, and they reach nothing but the model. */
const HARMLESS_SERVER_TOOL = /^(advisor|tool_search)/;

/** The calls of one run. Claude Code's log and its saved conversation hold the same blocks, wrapped differently. */
export interface Calls {
  pending: PendingCalls;
  /** The background subagents that have not ended. */
  runningSubagents: Set<unknown>;
  useServers(names: string[]): void;
  /** Reads a block of a message that is no tool result. */
  block(block: Json): void;
  /** `meta` is the call's entry in `tool_result_meta`, and `details` its `tool_use_result`. */
  result(block: Json, meta: Json, details: unknown): void;
  taskEnded(taskId: unknown, callId: string, status: unknown): void;
  permissionDenied(event: Json): void;
  listDenials(denials: Json[]): void;
  skillFailed(error: string): void;
  end(): void;
}

export function createCalls(context: ReaderContext, facts: LogFacts): Calls {
  const { observe, isLaunched } = context;
  const pending = createPendingCalls(facts);
  const skipBlock = createEventSkipper(facts, HARMLESS_BLOCKS, pending);
  const runningSubagents = new Set<unknown>();
  const endedTasks = new Set<unknown>();
  /** Their exit status comes later, in a notification. */
  const backgroundCommands = new Map<string, Call>();
  /** Errors that read like a refusal but could be a tool's own output. The result's list of denials settles them. */
  const possibleDenials: Observation[] = [];
  const deniedIds = new Set<string | undefined>();
  let { servers } = context;
  let listsDenials = false;

  function deny(denial: Observation): void {
    deniedIds.add(denial.id);
    observe(denial);
  }

  function unexplained(result: ToolResult): void {
    const namesVersion = facts.version !== undefined && !facts.version.startsWith('1.');
    const denial = wordedDenial(result);
    if (!denial) {
      observe(failureOf(result, namesVersion));
    } else if (mayBeOwnOutput(result, namesVersion)) {
      possibleDenials.push(denial);
      observe({ ...failureOf(result, namesVersion), mayBeRefused: true });
    } else {
      deny(denial);
    }
  }

  function unavailable({ id, call, error }: ToolResult): void {
    const denial: Observation = { id, call, outcome: 'denied', reason: error };
    // When we launch it, every tool of a live server is on offer.
    if (wasHidden(call.tool, error, isLaunched ? [] : servers)) {
      deny(denial);
      return;
    }
    facts.inventedTool ??= call.tool;
    if (!isLaunched && call.tool.startsWith('mcp__')) observe({ ...denial, mayBeInvented: true });
  }

  function callEnded(result: ToolResult, isBackground: boolean): void {
    const { id, call, failed } = result;
    const end = endOf(result);
    if (end === 'refused') deny(refusalOf(result));
    else if (end === 'ran' && isBackground) backgroundCommands.set(id, call);
    else if (end === 'ran') observe({ id, call, outcome: 'allowed', failed });
    else if (end === 'unavailable') unavailable(result);
    // Where an event has already denied the call, its error is only the echo of that.
    else if (!deniedIds.has(id)) unexplained(result);
  }

  function skillFailed(error: string): void {
    const denial = stoppedCommandIn(error, isLaunched);
    if (denial) observe(denial);
  }

  function toolResult(block: Json, meta: Json, details: unknown): void {
    const result = toolResultOf(block, pending.end(textOf(block.tool_use_id)), meta);
    const { backgroundTaskId, status, agentId } = recordOf(details);
    const { decision = 'accept' } = recordOf(meta.permission_decision);
    if (decision !== 'accept' && decision !== 'reject') noteUnknownStatus(facts, decision);
    // A subagent's end can be logged before the result that launched it.
    if (status === 'async_launched' && agentId && !endedTasks.has(agentId)) runningSubagents.add(agentId);
    callEnded(result, Boolean(backgroundTaskId));
    if (result.call.tool === 'Skill') skillFailed(result.error);
    const blocked = sandboxBlock(result);
    if (blocked) observe(blocked);
  }

  return {
    pending,
    runningSubagents,
    result: toolResult,
    skillFailed,
    useServers(names) {
      // In a run that we launched, the log must split a tool's name as the hook did.
      if (!isLaunched) servers = names;
    },
    block(block) {
      const name = textOf(block.name);
      if (block.type === 'tool_use') pending.start(textOf(block.id), claudeCall(name, block.input, servers));
      else if (!HARMLESS_SERVER_TOOL.test(name || textOf(block.type))) skipBlock(block);
    },
    taskEnded(taskId, id, status) {
      const call = backgroundCommands.get(id);
      endedTasks.add(taskId);
      runningSubagents.delete(taskId);
      backgroundCommands.delete(id);
      // A command that was stopped or killed has no exit status.
      const statusUnknown = status !== 'completed' && status !== 'failed';
      if (call) observe({ id, call, outcome: 'allowed', failed: status === 'failed', statusUnknown });
    },
    permissionDenied(event) {
      const id = textOf(event.tool_use_id);
      const call = pending.peek(id);
      const reason = causeIn(textOf(event.message));
      deny({
        id,
        call: call ?? claudeCall(textOf(event.tool_name), {}, servers),
        outcome: 'denied',
        reason,
        refusedByOtherRule: event.decision_reason_type === 'hook' || refusalIn(reason) === 'rule',
        targetDoubt: call ? undefined : 'absent',
      });
    },
    listDenials(denials) {
      listsDenials = true;
      for (const denial of denials) {
        const id = textOf(denial.tool_use_id);
        const call = claudeCall(textOf(denial.tool_name), denial.tool_input, servers);
        pending.forget(id);
        deny(possibleDenials.find((possible) => possible.id === id) ?? { id, call, outcome: 'denied' });
      }
    },
    end() {
      for (const [id, call] of backgroundCommands) observe({ id, call, outcome: 'allowed', statusUnknown: true });
      // With no list to settle them, they count as denials.
      if (!listsDenials) possibleDenials.forEach(observe);
      pending.close();
    },
  };
}
