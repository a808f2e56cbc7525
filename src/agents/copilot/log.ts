/** Reads Copilot CLI's log, and `~/.copilot/session-state/SESSION/events.jsonl`, which has the same events and subagents' too. */
import { isRecord, type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts, noteServers, noteStart, noteUnderWay } from '../shared/reading/facts.js';
import { createEventSkipper } from '../shared/reading/unknown-events.js';
import { createCalls } from './calls.js';
import { usageAfter, watchDelays } from './progress.js';
import { copilotCall } from './tools.js';

const HARMLESS = `assistant.idle assistant.message_start assistant.message_delta assistant.tool_call_delta assistant.reasoning
  assistant.reasoning_delta assistant.turn_start assistant.turn_end assistant.turn_retry assistant.usage model.call_start
  model.call_finished model.call_final_result model.call_failure session.background_tasks_changed session.info
  session.mcp_server_tools_loaded session.tools_updated session.model_change session.usage_record
  system.message system.notification subagent.configured subagent.selected skill.invoked hook.start hook.end
  permission.requested permission.completed tool.execution_partial_result tool.execution_progress tool.shell_output`;
const BLOCKED_SERVERS = /MCP servers? (?:was|were) blocked by policy: (.*)/;

function createReader(context: ReaderContext): LogReader {
  const { isLaunched, servers } = context;
  const facts = createFacts();
  // Its web search is a tool of the built-in GitHub MCP server, which we turn off.
  facts.lacksWebSearch = isLaunched;
  const calls = createCalls(context, facts);
  const skip = createEventSkipper(facts, HARMLESS, calls.pending);
  const runningSubagents = new Set<unknown>();
  const serverStates = new Map<string, unknown>();
  /** What went wrong last, unless the model went on after it. */
  let lastError: string | undefined;
  let listsServers = false;
  /** The stream has no event for a run's start, but a new process loads its skills just before it takes the prompt. */
  let hasJustLoaded = false;

  function serversLoaded(data: Json): void {
    listsServers = true;
    for (const { name, status } of recordsOf(data.servers)) serverStates.set(textOf(name), status);
  }

  function warned({ message }: Json): void {
    const names = BLOCKED_SERVERS.exec(textOf(message))?.[1] ?? '';
    for (const [, name = ''] of names.matchAll(/'([^']+)'/g)) serverStates.set(name, 'blocked');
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

  function modelSpoke(data: Json): void {
    facts.tookTurn = true;
    facts.result = textOf(data.content) || facts.result;
    lastError = undefined;
    hasJustLoaded = false;
  }

  function promptTaken(): void {
    if (hasJustLoaded && !isLaunched) noteStart(facts);
    else noteUnderWay(facts);
    hasJustLoaded = false;
  }

  function sessionStarted({ copilotVersion, context: place }: Json): void {
    noteStart(facts);
    facts.version = textOf(copilotVersion) || undefined;
    facts.workspace ??= textOf(recordOf(place).cwd) || undefined;
  }

  /** `failure` is what the last event says itself. After an `abort`, Copilot CLI 1.0.102 may still exit with 0. */
  function runEnded(failure: string | undefined): void {
    facts.finished = true;
    facts.hasUnendedSubagent ||= runningSubagents.size > 0;
    facts.error ??= lastError ?? failure;
  }

  function shutDown({ shutdownType, errorReason }: Json): void {
    runEnded(shutdownType === 'error' ? textOf(errorReason) || 'an error' : undefined);
  }

  /** How each event of the main agent is read. A subagent's has no bearing on how the run ended. */
  const mainEvents: Record<string, (data: Json, event: Json) => void> = {
    'session.start': sessionStarted,
    'session.skills_loaded'() {
      hasJustLoaded = true;
    },
    'user.message': promptTaken,
    'assistant.message': modelSpoke,
    'session.error'({ message }) {
      lastError = textOf(message) || 'an error';
    },
    abort({ reason }) {
      lastError = `the run was aborted: ${textOf(reason)}`;
    },
    'session.shutdown': shutDown,
    result: (_, { exitCode }) => runEnded(exitCode === 0 ? undefined : `exit code ${Number(exitCode)}`),
  };
  const anyonesEvents: Record<string, (data: Json) => void> = {
    'tool.execution_start': (data) => calls.pending.start(data.toolCallId, callOf(data)),
    'tool.execution_complete': calls.callEnded,
    'subagent.started': ({ toolCallId }) => runningSubagents.add(toolCallId),
    'subagent.completed': ({ toolCallId }) => runningSubagents.delete(toolCallId),
    'subagent.failed': ({ toolCallId }) => runningSubagents.delete(toolCallId),
    'session.mcp_server_status_changed': ({ serverName, status }) => serverStates.set(textOf(serverName), status),
    'session.mcp_servers_loaded': serversLoaded,
    'session.warning': warned,
  };

  return {
    facts,
    event(event) {
      const type = textOf(event.type);
      const data = recordOf(event.data);
      const isSubagents = Boolean(event.agentId ?? data.parentToolCallId);
      facts.usage = usageAfter(facts.usage, event);
      if (Object.hasOwn(anyonesEvents, type)) anyonesEvents[type]?.(data);
      else if (!Object.hasOwn(mainEvents, type)) skip(event);
      else if (!isSubagents) mainEvents[type]?.(data, event);
    },
    forgetFailure() {
      facts.error = undefined;
      lastError = undefined;
    },
    end() {
      calls.end();
      if (listsServers || serverStates.size > 0) noteServers(facts, serverStates, context);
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
