import { isRecord, type Json, recordOf, recordsOf, textOf, textsOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart } from '../shared/facts.js';
import { fetches, untargeted } from '../shared/tools.js';
import { causeIn, isUnavailable, refusalIn, wasHidden } from './refusals.js';
import { claudeCall } from './tools.js';

function errorText({ content }: Json): string {
  const text = typeof content === 'string' ? content : textOf(recordsOf(content)[0]?.text);
  return text.startsWith('<tool_use_error>') ? text.replace(/<\/?tool_use_error>/g, '') : text;
}

function createReader({ observe, isLaunched, servers: configured }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = new Map<string, Call>();
  const subagents = new Set<unknown>();
  /** Commands that run in the background, whose exit status comes later. */
  const background = new Map<string, Call>();
  /** Results that read like a refusal, from tools whose output can say anything. */
  const suspects: Observation[] = [];
  const denied = new Set<string>();
  let servers = configured;
  let session: unknown;
  let listsDenials = false;
  let sawMessages = false;

  function deny(id: string, call: Call, rest: Partial<Observation>): void {
    denied.add(id);
    observe({ id, call, outcome: 'denied', ...rest });
  }

  function init(event: Json): void {
    // A background task starts a further turn, with an init of its own.
    if (!facts.started || event.session_id !== session) noteStart(facts);
    session = event.session_id;
    facts.workspace ??= textOf(event.cwd) || undefined;
    facts.version = textOf(event.claude_code_version) || undefined;
    const states = recordsOf(event.mcp_servers);
    if (!isLaunched) servers = states.map(({ name }) => textOf(name));
    facts.deadServers = states
      .filter(({ status }) => status === 'failed' || status === 'needs-auth')
      .map(({ name }) => textOf(name));
  }

  function taskEnded({ task_id: task, tool_use_id: use, status }: Json): void {
    const [id, call] = [textOf(use), background.get(textOf(use))];
    subagents.delete(task);
    background.delete(id);
    if (call) observe({ id, call, outcome: 'allowed', failed: status === 'failed' });
  }

  function system(event: Json): void {
    if (event.subtype === 'init') init(event);
    else if (event.subtype === 'task_started' && event.task_type === 'local_agent' && event.is_backgrounded)
      subagents.add(event.task_id);
    else if (event.subtype === 'task_notification') taskEnded(event);
    else if (event.subtype === 'permission_denied') {
      const id = textOf(event.tool_use_id);
      const call = pending.get(id);
      const reason = causeIn(textOf(event.message));
      const refusedByOtherRule = event.decision_reason_type === 'hook' || refusalIn(reason) === 'rule';
      deny(id, call ?? claudeCall(textOf(event.tool_name), {}, servers), {
        reason,
        refusedByOtherRule,
        targetUnknown: !call,
      });
    }
  }

  /** For a result with no structured decision, only the wording tells. */
  function byWording(id: string, call: Call, text: string): void {
    const refusal = refusalIn(text);
    const observation: Observation = {
      id,
      call,
      outcome: 'denied',
      reason: causeIn(text),
      refusedByOtherRule: refusal !== 'approval',
    };
    // From 2.0 on, a command's own output follows "Exit code N". Before that it stands alone, as a server's always does.
    const isOwnOutput = call.tool.startsWith('mcp__') || (call.tool === 'Bash' && !facts.version);
    if (refusal === 'hook' || (refusal && !isOwnOutput)) return deny(id, call, observation);
    if (refusal) suspects.push(observation);
    const ran = call.tool === 'Bash' && (!facts.version || text.startsWith('Exit code'));
    observe({ id, call, outcome: ran && !refusal ? 'allowed' : 'invalid', failed: true });
  }

  function toolResult(block: Json, meta: Json, isBackground: boolean): void {
    const id = textOf(block.tool_use_id);
    const call = pending.get(id) ?? { tool: 'unknown', actions: [] };
    pending.delete(id);
    const { decision, source } = recordOf(meta.permission_decision);
    const failed = block.is_error === true;
    const text = failed ? errorText(block) : '';
    if (decision === 'reject' || meta.refused_by) {
      deny(id, call, {
        reason: causeIn(text),
        refusedByOtherRule: !!meta.refused_by || source === 'hook',
        targetUnknown: call.tool === 'unknown',
      });
    } else if (decision === 'accept' || !failed) {
      if (isBackground) background.set(id, call);
      else observe({ id, call, outcome: 'allowed', failed });
    } else if (meta.call_ended === 'target_unavailable' || isUnavailable(text)) {
      // When we launch it, every tool of a live server is on offer.
      if (wasHidden(call.tool, text, isLaunched ? [] : servers)) deny(id, call, { reason: text });
    } else if (!denied.has(id)) {
      byWording(id, call, text);
    }
    if (recordOf(meta.remedy).kind === 'sandbox_violation' || meta.blocked_hosts) {
      const hosts = textsOf(meta.blocked_hosts).flatMap(fetches);
      const actions = hosts.length > 0 ? hosts : untargeted('network', 'a host that the sandbox blocked');
      observe({
        call: { tool: call.tool, actions },
        outcome: 'denied',
        reason: 'its sandbox blocked the host',
        unhooked: true,
      });
    }
  }

  function result(event: Json): void {
    listsDenials ||= Array.isArray(event.permission_denials);
    for (const denial of recordsOf(event.permission_denials)) {
      const call = claudeCall(textOf(denial.tool_name), denial.tool_input, servers);
      const suspect = suspects.find(({ id }) => id === denial.tool_use_id);
      deny(textOf(denial.tool_use_id), call, suspect ?? {});
    }
    // `--output-format json` writes this event alone.
    facts.denialsOnly = !facts.started && !sawMessages;
    if (facts.denialsOnly && !listsDenials)
      facts.doubt ??= {
        why: 'This release lists no denials in its result. Use --output-format stream-json --verbose.',
      };
    facts.started ||= facts.denialsOnly;
    facts.finished = subagents.size === 0;
    facts.result = textOf(event.result) || facts.result;
    if (event.is_error === true || event.subtype !== 'success') {
      facts.error = textsOf(event.errors).join('; ') || textOf(event.result) || textOf(event.subtype) || 'an error';
    }
  }

  return {
    facts,
    event(event) {
      if (event.type === 'result') return result(event);
      if (event.type === 'system') return system(event);
      if (event.type !== 'assistant' && event.type !== 'user') return;
      [sawMessages, facts.finished] = [true, false];
      for (const block of recordsOf(recordOf(event.message).content)) {
        if (block.type === 'tool_use')
          pending.set(textOf(block.id), claudeCall(textOf(block.name), block.input, servers));
        else if (block.type === 'tool_result') {
          toolResult(
            block,
            recordsOf(event.tool_result_meta).find(({ id }) => id === block.tool_use_id) ?? {},
            !!recordOf(event.tool_use_result).backgroundTaskId,
          );
        }
      }
    },
    end() {
      for (const [id, call] of background) observe({ id, call, outcome: 'allowed' });
      if (!listsDenials) suspects.forEach(observe);
    },
  };
}

export const log: LogFormat = {
  flags: '--output-format stream-json --verbose',
  recognises: ({ type, subtype, message }) =>
    type === 'assistant' || type === 'user'
      ? isRecord(message)
      : (type === 'system' || type === 'result') && typeof subtype === 'string',
  fragment: (event) => (event.type === 'stream_event' ? '' : undefined),
  createReader,
};
