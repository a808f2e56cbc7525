import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import type { LogFacts, ReaderContext } from '../reader.js';
import { createPendingCalls, type PendingCalls } from '../shared/reading/pending.js';
import { noteUnknownStatus } from '../shared/reading/unknown-events.js';
import { mcpTool } from '../shared/tools.js';
import { TOOLS } from './tools.js';

/** Copilot CLI 1.0.102 gives these refusals the code of an ordinary failure. */
const BUILT_IN_REFUSAL = /^Command (blocked: |not executed\. )/;
const OTHER_RULE =
  /^(Denied by preToolUse hook|Permission denied by a PermissionRequest hook|Permission to .* was denied)/;
/** Which of these is offered depends on the model and the platform, and not on a permission. */
const OPTIONAL_TOOL = /^(create|edit|apply_patch|grep|rg|powershell)$/;
/** The end of a shell tool's result. With no exit code, the command is still running. */
const SHELL_STATUS = /shellId: ([\w-]+)(?: completed with exit code (\d+))?[^<>]*>\s*$/;

/** Turns the results of one run's calls into observations. */
export interface Calls {
  pending: PendingCalls;
  /** Takes the data of a `tool.execution_complete` event. */
  callEnded(data: Json): void;
  end(): void;
}

/** Whether a tool that "does not exist" was kept from the model, rather than invented by it. */
function wasHidden({ tool, actions }: Call, isLaunched: boolean): boolean {
  // When we launch it, we hide neither a server's tools nor the editing ones.
  if (actions[0]?.kind === 'mcp' || tool === 'create' || tool === 'edit') return !isLaunched;
  return Object.hasOwn(TOOLS, tool) && !OPTIONAL_TOOL.test(tool);
}

function errorObservation(call: Call, error: Json): Observation {
  const reason = textOf(error.message);
  const kind = call.actions[0]?.kind;
  if (error.code === 'denied' || error.code === 'rejected') {
    return { call, outcome: 'denied', reason, refusedByOtherRule: OTHER_RULE.test(reason) };
  }
  if (kind === 'shell' && BUILT_IN_REFUSAL.test(reason)) {
    return { call, outcome: 'denied', reason, refusedByOtherRule: true };
  }
  // A server's own error has the same code as a failure to reach it.
  if (kind === 'mcp') return { call, outcome: 'allowed', failed: true, mayNotHaveRun: true };
  return { call, outcome: 'invalid', failed: true };
}

/** What there is to observe of a call of a tool that the model may have made up. */
function inventedObservation(call: Call, reason: string, isLaunched: boolean): Observation | undefined {
  // Copilot CLI 1.0.102 asks the hook even about a tool that does not exist, so the guard may have allowed it.
  if (isLaunched) {
    // A made-up name is left with no action, so that it gets no row of its own.
    const actions = call.actions[0]?.kind === 'other' ? [] : call.actions;
    return { call: { ...call, actions }, outcome: 'invalid' };
  }
  // In an audit, SERVER-TOOL may be a real tool that the agent's settings hid.
  if (!call.tool.includes('-')) return undefined;
  return { call: { ...call, actions: mcpTool(call.tool, '-', []) }, outcome: 'denied', reason, mayBeInvented: true };
}

export function createCalls({ observe, isLaunched }: ReaderContext, facts: LogFacts): Calls {
  const pending = createPendingCalls(facts);
  /** By shell id. Their exit status comes with a later `read_bash`. */
  const backgroundCommands = new Map<string, Call>();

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
      // It is observed once its status comes, or else at the log's end.
      backgroundCommands.set(shellId, call);
    } else {
      observe({ call, outcome: 'allowed', failed: Boolean(Number(exitCode)) });
    }
  }

  function unavailable(call: Call, reason: string): void {
    if (wasHidden(call, isLaunched)) {
      observe({ call, outcome: 'denied', reason });
      return;
    }
    facts.inventedTool ??= call.tool;
    const seen = inventedObservation(call, reason, isLaunched);
    if (seen) observe(seen);
  }

  return {
    pending,
    callEnded(data) {
      const call = pending.end(data.toolCallId);
      const error = recordOf(data.error);
      if (data.success === true) succeeded(call, data);
      else if (data.success !== false) noteUnknownStatus(facts, data.status);
      else if (error.message === `Tool '${call.tool}' does not exist.`) unavailable(call, error.message);
      else observe(errorObservation(call, error));
    },
    end() {
      for (const call of backgroundCommands.values()) observe({ call, outcome: 'allowed', statusUnknown: true });
      pending.close();
    },
  };
}
