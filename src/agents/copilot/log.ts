import { isRecord, type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { LogFormat, LogReader, ReaderContext } from '../agent.js';
import { createFacts, noteUnderWay } from '../shared/facts.js';
import { createPendingCalls } from '../shared/pending.js';
import { usageAfter, watchDelays } from './progress.js';
import { copilotCall, TOOLS } from './tools.js';

/** Copilot CLI 1.0.102 gives these refusals the code of an ordinary failure. */
const BUILT_IN_REFUSAL = /^Command (blocked: |not executed\. )/;
const OTHER_RULE =
  /^(Denied by preToolUse hook|Permission denied by a PermissionRequest hook|Permission to .* was denied)/;
/** Which of these is offered depends on the model and the platform, and not on a permission. */
const OPTIONAL_TOOL = /^(create|edit|apply_patch|grep|rg|powershell)$/;
/** The end of a shell tool's result. With no exit code, the command is still running. */
const SHELL_STATUS = /shellId: ([\w-]+)(?: completed with exit code (\d+))?[^<>]*>\s*$/;

/** Whether a tool that "does not exist" was kept from the model, rather than invented by it. */
function wasHidden({ tool, actions }: Call, isLaunched: boolean): boolean {
  // When we launch it, we hide neither a server's tools nor the editing ones.
  if (actions[0]?.kind === 'mcp' || tool === 'create' || tool === 'edit') return !isLaunched;
  return Object.hasOwn(TOOLS, tool) && !OPTIONAL_TOOL.test(tool);
}

function errorObservation(call: Call, error: Json, isLaunched: boolean): Observation {
  const reason = textOf(error.message);
  const kind = call.actions[0]?.kind;
  if (error.code === 'denied' || error.code === 'rejected') {
    return { call, outcome: 'denied', reason, refusedByOtherRule: OTHER_RULE.test(reason) };
  }
  if (reason === `Tool '${call.tool}' does not exist.`) {
    if (wasHidden(call, isLaunched)) return { call, outcome: 'denied', reason };
    return { call: { ...call, actions: [] }, outcome: 'invalid' };
  }
  if (kind === 'shell' && BUILT_IN_REFUSAL.test(reason)) {
    return { call, outcome: 'denied', reason, refusedByOtherRule: true };
  }
  return { call, outcome: kind === 'mcp' ? 'allowed' : 'invalid', failed: true };
}

function createReader({ observe, isLaunched, servers }: ReaderContext): LogReader {
  const facts = createFacts();
  const pending = createPendingCalls();
  /** By shell id. Their exit status comes with a later `read_bash`. */
  const backgroundCommands = new Map<string, Call>();
  const serverStates = new Map<string, unknown>();

  function noteServer(name: unknown, status: unknown): void {
    serverStates.set(textOf(name), status);
    facts.deadServers = [...serverStates]
      .filter(([, state]) => state === 'failed' || state === 'needs-auth')
      .map(([server]) => server);
  }

  function noteServers(data: Json): void {
    for (const { name, status } of recordsOf(data.servers)) noteServer(name, status);
  }

  function sessionEvent(type: unknown, data: Json): void {
    if (type === 'session.mcp_server_status_changed') noteServer(data.serverName, data.status);
    else if (type === 'session.mcp_servers_loaded') noteServers(data);
    else if (type === 'session.error') facts.error = textOf(data.message) || 'an error';
  }

  function callOf(data: Json): Call {
    const tool = textOf(data.toolName);
    // The hook gets only the tool's name, and the log must give the same call as it did.
    if (isLaunched) return copilotCall(tool, data.arguments, servers);
    const server = textOf(data.mcpConfigServerName ?? data.mcpServerName);
    const serversTool = textOf(data.mcpToolName);
    if (server && serversTool) return { tool, actions: [{ kind: 'mcp', server, tool: serversTool }] };
    return copilotCall(tool, data.arguments, [...serverStates.keys()]);
  }

  function succeeded(call: Call, { result, shellExecution }: Json): void {
    const { exitCode } = recordOf(shellExecution);
    const [, shellId = '', printedCode] = SHELL_STATUS.exec(textOf(recordOf(result).content).slice(-500)) ?? [];
    const background = backgroundCommands.get(shellId);
    const readsShell = call.tool === 'read_bash' || call.tool === 'read_powershell';
    const isStillRunning = call.actions[0]?.kind === 'shell' && shellId && !printedCode;
    if (background && readsShell && printedCode) {
      backgroundCommands.delete(shellId);
      observe({ call: background, outcome: 'allowed', failed: Boolean(Number(exitCode ?? printedCode)) });
    } else if (isStillRunning && !background) {
      backgroundCommands.set(shellId, call);
    } else {
      observe({ call, outcome: 'allowed', failed: Boolean(Number(exitCode)) });
    }
  }

  function callEnded(data: Json): void {
    const call = pending.end(data.toolCallId);
    if (data.success === true) succeeded(call, data);
    else observe(errorObservation(call, recordOf(data.error), isLaunched));
  }

  function modelSpoke(data: Json): void {
    const isSubagent = Boolean(data.parentToolCallId);
    if (!isSubagent) facts.result = textOf(data.content) || facts.result;
  }

  function runEnded(exitCode: unknown): void {
    facts.finished = true;
    facts.error = exitCode === 0 ? undefined : (facts.error ?? `exit code ${Number(exitCode)}`);
  }

  return {
    facts,
    event(event) {
      const data = recordOf(event.data);
      facts.usage = usageAfter(facts.usage, event);
      if (event.type === 'tool.execution_start') pending.start(data.toolCallId, callOf(data));
      else if (event.type === 'tool.execution_complete') callEnded(data);
      else if (event.type === 'user.message') noteUnderWay(facts);
      else if (event.type === 'assistant.message') modelSpoke(data);
      else if (event.type === 'result') runEnded(event.exitCode);
      else sessionEvent(event.type, data);
    },
    end() {
      for (const call of backgroundCommands.values()) observe({ call, outcome: 'allowed' });
    },
  };
}

function recognises({ type, data, exitCode }: Json): boolean {
  if (type === 'result') return typeof exitCode === 'number';
  return isRecord(data) && /^(session|user|assistant|model|tool|subagent)\./.test(textOf(type));
}

export const log: LogFormat = {
  flags: '--output-format json',
  recognises,
  fragment: ({ type }) =>
    /_delta$|^tool\.(execution_partial_result|shell_output)$/.test(textOf(type)) ? '' : undefined,
  createReader,
  watchDelays,
};
