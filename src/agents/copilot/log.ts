import { isRecord, type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts } from '../shared/facts.js';
import { copilotCall, TOOLS } from './tools.js';

/** Refusals that carry the code of an ordinary failure. */
const BUILT_IN_REFUSAL = /^Command (blocked: |not executed\. )/;
const SOMEONE_ELSE =
  /^(Denied by preToolUse hook|Permission denied by a PermissionRequest hook|Permission to .* was denied)/;

function createReader({ observe, isLaunched, servers: configured }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = new Map<unknown, Call>();
  /** Commands that run in the background, by shell. Their exit status comes with a later read. */
  const background = new Map<string, Call>();
  const states = new Map<string, unknown>();

  function serverState(name: unknown, status: unknown): void {
    states.set(textOf(name), status);
    facts.deadServers = [...states]
      .filter(([, state]) => state === 'failed' || state === 'needs-auth')
      .map(([server]) => server);
  }

  function start(data: Json): void {
    const tool = textOf(data.toolName);
    const [server, name] = [textOf(data.mcpConfigServerName ?? data.mcpServerName), textOf(data.mcpToolName)];
    const call = copilotCall(tool, data.arguments, isLaunched ? configured : [...states.keys()]);
    pending.set(
      data.toolCallId,
      server && name && !isLaunched ? { tool, actions: [{ kind: 'mcp', server, tool: name }] } : call,
    );
  }

  function succeeded(call: Call, { result, shellExecution }: Json): void {
    const { exitCode } = recordOf(shellExecution);
    const [, shell = '', code] =
      /shellId: ([\w-]+)(?: completed with exit code (\d+))?[^<>]*>\s*$/.exec(
        textOf(recordOf(result).content).slice(-500),
      ) ?? [];
    const started = /^read_(bash|powershell)$/.test(call.tool) && code ? background.get(shell) : undefined;
    if (started) background.delete(shell);
    if (call.actions[0]?.kind === 'shell' && shell && !code && !background.has(shell)) background.set(shell, call);
    else observe({ call: started ?? call, outcome: 'allowed', failed: !!Number(exitCode ?? (started && code)) });
  }

  function complete(data: Json): void {
    const call = pending.get(data.toolCallId) ?? { tool: 'unknown', actions: [] };
    pending.delete(data.toolCallId);
    const { code, message } = recordOf(data.error);
    const reason = textOf(message);
    const kind = call.actions[0]?.kind;
    if (data.success === true) {
      succeeded(call, data);
    } else if (code === 'denied' || code === 'rejected') {
      observe({ call, outcome: 'denied', reason, refusedByOtherRule: SOMEONE_ELSE.test(reason) });
    } else if (reason === `Tool '${call.tool}' does not exist.`) {
      const wasHidden =
        kind === 'mcp'
          ? !isLaunched
          : Object.hasOwn(TOOLS, call.tool) && !/^(create|edit|apply_patch|grep|rg|powershell)$/.test(call.tool);
      if (wasHidden || (!isLaunched && /^(create|edit)$/.test(call.tool))) observe({ call, outcome: 'denied', reason });
      else observe({ call: { ...call, actions: [] }, outcome: 'invalid' });
    } else if (kind === 'shell' && BUILT_IN_REFUSAL.test(reason)) {
      observe({ call, outcome: 'denied', reason, refusedByOtherRule: true });
    } else {
      observe({ call, outcome: kind === 'mcp' ? 'allowed' : 'invalid', failed: true });
    }
  }

  return {
    facts,
    end() {
      for (const call of background.values()) observe({ call, outcome: 'allowed' });
    },
    event(event) {
      const data = recordOf(event.data);
      if (event.type === 'tool.execution_start') start(data);
      else if (event.type === 'tool.execution_complete') complete(data);
      else if (event.type === 'user.message') [facts.started, facts.finished] = [true, false];
      else if (event.type === 'assistant.message' && !data.parentToolCallId)
        facts.result = textOf(data.content) || facts.result;
      else if (event.type === 'session.mcp_server_status_changed') serverState(data.serverName, data.status);
      else if (event.type === 'session.mcp_servers_loaded')
        for (const { name, status } of recordsOf(data.servers)) serverState(name, status);
      else if (event.type === 'session.error') facts.error = textOf(data.message) || 'an error';
      else if (event.type === 'result') {
        facts.finished = true;
        facts.error = event.exitCode === 0 ? undefined : (facts.error ?? `exit code ${Number(event.exitCode)}`);
      }
    },
  };
}

export const log: LogFormat = {
  flags: '--output-format json',
  recognises: ({ type, data, exitCode }) =>
    type === 'result'
      ? typeof exitCode === 'number'
      : isRecord(data) && /^(session|user|assistant|model|tool|subagent)\./.test(textOf(type)),
  fragment: ({ type }) =>
    /_delta$|^tool\.(execution_partial_result|shell_output)$/.test(textOf(type)) ? '' : undefined,
  createReader,
};
