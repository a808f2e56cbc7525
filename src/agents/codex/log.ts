import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Action } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart, omission } from '../shared/facts.js';
import { edits, fetches, isMcpResourceTool, mcpResources, webSearches } from '../shared/tools.js';
import { createTwinIds } from '../shared/twins.js';
import { BLOCKED_HOST, blockedHost, blockedWrites } from './blocks.js';
import { usageIn, watchDelays } from './progress.js';
import { commandCall, ROUTER_LINE, routerDenial } from './router.js';

const DEAD_SERVERS = /required MCP servers failed to initialize: (.*)/;
const MCP_REFUSAL = /^(MCP tool call (requires approval|cancelled: interactive|blocked)|user (rejected|cancelled) MCP)/;

function lastLineOf(output: string): string {
  return output.slice(output.trimEnd().lastIndexOf('\n') + 1);
}

function mcpObservation(item: Json, servers: string[]): Observation {
  const tool = textOf(item.tool);
  const actions: Action[] = isMcpResourceTool(tool)
    ? mcpResources(recordOf(item.arguments).server, servers)
    : [{ kind: 'mcp', server: textOf(item.server), tool }];
  const reason = textOf(recordOf(item.error).message);
  return {
    call: { tool: 'mcp', actions },
    outcome: MCP_REFUSAL.test(reason) ? 'denied' : 'allowed',
    failed: item.status === 'failed',
    reason,
  };
}

function patchOutcome(status: unknown): Observation['outcome'] {
  if (status === 'declined') return 'denied';
  return status === 'failed' ? 'invalid' : 'allowed';
}

/** A hosted search runs at the provider, where no hook sees it. */
function searchObservation(item: Json): Observation {
  const { url } = recordOf(item.action);
  const call = { tool: 'webrun', actions: url ? fetches(url) : webSearches(item.query) };
  return { id: textOf(item.call_id), call, outcome: 'allowed', unhooked: true };
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const twinId = createTwinIds();
  const runningCommands = new Map<unknown, Json>();
  facts.mayOmitDenials = omission("Codex's log omits some denials, such as a write that its sandbox blocked.");

  /** Codex 0.177.4 ends a command that its proxy blocked with exit code -1, and names the host in the last line. */
  function noteBlockedHost(item: Json): void {
    if (item.exit_code !== -1) return;
    const [, host, why = ''] = BLOCKED_HOST.exec(lastLineOf(textOf(item.aggregated_output))) ?? [];
    if (host) observe(blockedHost(twinId('stdout', host), host, why));
  }

  function command(item: Json): void {
    const call = commandCall(textOf(item.command));
    const output = textOf(item.aggregated_output);
    const failed = item.status !== 'completed' && item.status !== 'in_progress';
    const neverStarted = failed && item.exit_code === null;
    // A run that we launched asks for no approval.
    if (item.status === 'declined' || (neverStarted && !isLaunched)) {
      const reason = 'it needed an approval that nobody could give';
      observe({ id: twinId('stdout', 'command'), call, outcome: 'denied', reason });
    } else if (failed && output.startsWith('bwrap: ')) {
      facts.doubt ??= { why: "Codex's sandbox could not start, so its commands did not run.", said: output };
      observe({ call, outcome: 'invalid' });
    } else {
      observe({ call, outcome: 'allowed', failed });
      noteBlockedHost(item);
      // In a run that we launched, the PostToolUse hook has seen this output already.
      if (!isLaunched) blockedWrites(call, output).forEach(observe);
    }
  }

  function patch(item: Json): void {
    const call = { tool: 'apply_patch', actions: recordsOf(item.changes).flatMap(({ path }) => edits(path)) };
    const outcome = patchOutcome(item.status);
    const id = outcome === 'allowed' ? undefined : twinId('stdout', 'patch');
    // The log spells a patch's paths otherwise than the hook did, so they cannot join the two.
    observe({ id, call, outcome, targetUnknown: isLaunched });
  }

  function itemCompleted(item: Json): void {
    runningCommands.delete(item.id);
    if (item.type === 'command_execution') command(item);
    else if (item.type === 'file_change') patch(item);
    else if (item.type === 'mcp_tool_call') observe(mcpObservation(item, servers));
    else if (item.type === 'web_search') observe(searchObservation(item));
    else if (item.type === 'agent_message') facts.result = textOf(item.text);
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
      if (event.type === 'thread.started') noteStart(facts);
      else if (event.type === 'turn.started') facts.finished = false;
      else if (event.type === 'turn.completed') turnCompleted(event);
      else if (event.type === 'turn.failed') turnFailed(recordOf(event.error));
      else if (event.type === 'item.completed') itemCompleted(item);
      else if (event.type === 'item.started' && item.type === 'command_execution') runningCommands.set(item.id, item);
    },
    text(line) {
      const dead = DEAD_SERVERS.exec(line)?.[1];
      if (dead) facts.deadServers = [...dead.matchAll(/(?:^|; )([\w.-]+): /g)].map(([, name = '']) => name);
      const denial = routerDenial(ROUTER_LINE.exec(line)?.[1] ?? '', twinId, servers);
      if (denial) observe(denial);
    },
    end: () => runningCommands.forEach(command),
  };
}

export const log: LogFormat = {
  flags: 'exec --json, and keep its stderr too',
  recognises: ({ type }) => /^(thread|turn|item)\./.test(textOf(type)),
  marks: new RegExp(`${ROUTER_LINE.source}|${DEAD_SERVERS.source}`, 's'),
  createReader,
  watchDelays,
};
