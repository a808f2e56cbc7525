import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteStart } from '../shared/facts.js';
import { edits, fetches, mcpResources, webSearches } from '../shared/tools.js';
import { createTwinIds } from '../shared/twins.js';
import { BLOCKED_HOST, blockedHost, blockedWrites } from './blocks.js';
import { commandCall, ROUTER_LINE, routerDenial } from './router.js';

const DEAD_SERVERS = /required MCP servers failed to initialize: (.*)/;

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const twinId = createTwinIds();
  const running = new Map<unknown, Json>();
  facts.mayOmitDenials =
    "Codex's log omits some denials, such as a write that its sandbox blocked. Set require-categories to what the task must do, or let scopegate launch it.";

  function command(item: Json): void {
    const call = commandCall(textOf(item.command));
    const output = textOf(item.aggregated_output);
    const failed = item.status !== 'completed' && item.status !== 'in_progress';
    if (item.status === 'declined' || (failed && item.exit_code === null && !isLaunched)) {
      return observe({
        id: twinId('stdout', 'command'),
        call,
        outcome: 'denied',
        reason: 'it needed an approval that nobody could give',
      });
    }
    if (failed && output.startsWith('bwrap: ')) {
      facts.doubt ??= { why: "Codex's sandbox could not start, so its commands did not run.", said: output };
      return observe({ call, outcome: 'invalid' });
    }
    observe({ call, outcome: 'allowed', failed });
    const [, host, why = ''] =
      (item.exit_code === -1 && BLOCKED_HOST.exec(output.slice(output.trimEnd().lastIndexOf('\n') + 1))) || [];
    if (host) observe(blockedHost(twinId('stdout', host), host, why));
    if (!isLaunched) blockedWrites(call, output).forEach(observe);
  }

  function mcp(item: Json): void {
    const [server, tool] = [textOf(item.server), textOf(item.tool)];
    const isResource = /^(list|read)_mcp_resource/.test(tool);
    const actions: Call['actions'] = isResource
      ? mcpResources(recordOf(item.arguments).server, servers)
      : [{ kind: 'mcp', server, tool }];
    const reason = textOf(recordOf(item.error).message);
    const isDenied =
      /^(MCP tool call (requires approval|cancelled: interactive|blocked)|user (rejected|cancelled) MCP)/.test(reason);
    observe({
      call: { tool: 'mcp', actions },
      outcome: isDenied ? 'denied' : 'allowed',
      failed: item.status === 'failed',
      reason,
    });
  }

  function completed(item: Json): void {
    if (item.type === 'command_execution') command(item);
    else if (item.type === 'mcp_tool_call') mcp(item);
    else if (item.type === 'agent_message') facts.result = textOf(item.text);
    else if (item.type === 'file_change') {
      const call = { tool: 'apply_patch', actions: recordsOf(item.changes).flatMap(({ path }) => edits(path)) };
      const outcome = item.status === 'declined' ? 'denied' : item.status === 'failed' ? 'invalid' : 'allowed';
      observe({
        id: outcome === 'allowed' ? undefined : twinId('stdout', 'patch'),
        call,
        outcome,
        targetUnknown: isLaunched,
      });
    } else if (item.type === 'web_search') {
      const { url } = recordOf(item.action);
      const call = { tool: 'webrun', actions: url ? fetches(url) : webSearches(item.query) };
      observe({ id: textOf(item.call_id), call, outcome: 'allowed', unhooked: true });
    }
  }

  return {
    facts,
    event(event) {
      const item = recordOf(event.item);
      if (event.type === 'thread.started') noteStart(facts);
      else if (event.type === 'turn.started') facts.finished = false;
      else if (event.type === 'item.started' && item.type === 'command_execution') running.set(item.id, item);
      else if (event.type === 'item.completed') {
        running.delete(item.id);
        completed(item);
      } else if (event.type === 'turn.completed' || event.type === 'turn.failed') {
        facts.finished = true;
        if (event.type === 'turn.failed') facts.error = textOf(recordOf(event.error).message) || 'the turn failed';
      }
    },
    text(line) {
      const dead = DEAD_SERVERS.exec(line)?.[1];
      if (dead) facts.deadServers = [...dead.matchAll(/(?:^|; )([\w.-]+): /g)].map(([, name = '']) => name);
      const denial = routerDenial(ROUTER_LINE.exec(line)?.[1] ?? '', twinId, servers);
      if (denial) observe(denial);
    },
    end: () => running.forEach(command),
  };
}

export const log: LogFormat = {
  flags: 'exec --json, and keep its stderr too',
  recognises: ({ type }) => /^(thread|turn|item)\./.test(textOf(type)),
  marks: new RegExp(`${ROUTER_LINE.source}|${DEAD_SERVERS.source}`, 's'),
  createReader,
};
