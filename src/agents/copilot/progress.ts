import { type Json, recordOf, textOf } from '../../base/json.js';
import { totalOf, type Usage } from '../../verdict/account/usage.js';
import type { DelayWatcher, TellDelay } from '../reader.js';

/** Copilot CLI 1.0.102 logs no tokens. */
export function usageAfter(earlier: Usage | undefined, event: Json): Usage | undefined {
  if (event.type === 'assistant.turn_end') return { ...earlier, turns: totalOf(earlier?.turns, 1) };
  if (event.type !== 'result') return earlier;
  const { premiumRequests, sessionDurationMs } = recordOf(event.usage);
  return { ...earlier, premiumRequests: totalOf(premiumRequests), durationMs: totalOf(sessionDurationMs) };
}

/** The end of a shell tool's result names its shell, and says so if the command has completed. */
const SHELL_STATUS = /shellId: ([\w-]+)( completed)?[^<>]*>\s*$/;

export function watchDelays(tell: TellDelay): DelayWatcher {
  const commandsByCall = new Map<unknown, string>();
  const runningByShell = new Map<unknown, string>();
  let failedStatus: number | undefined;

  function callStarted({ toolCallId, toolName, arguments: input }: Json): void {
    const { command, detach, shellId } = recordOf(input);
    if (toolName === 'stop_bash') runningByShell.delete(shellId);
    // It does not wait for a detached command.
    if (toolName === 'bash' && !detach) commandsByCall.set(toolCallId, textOf(command));
  }

  function callEnded({ toolCallId, result }: Json): void {
    const command = commandsByCall.get(toolCallId);
    const [, shellId, completed] = SHELL_STATUS.exec(textOf(recordOf(result).content).slice(-500)) ?? [];
    commandsByCall.delete(toolCallId);
    if (completed) runningByShell.delete(shellId);
    else if (shellId && command) runningByShell.set(shellId, command);
  }

  function retried({ reason }: Json): void {
    tell({ kind: 'retry', cause: failedStatus ? `status ${failedStatus}` : textOf(reason) });
    failedStatus = undefined;
  }

  function wentIdle(): void {
    if (runningByShell.size > 0) tell({ kind: 'background', commands: [...runningByShell.values()] });
  }

  return {
    event(event) {
      const data = recordOf(event.data);
      if (event.type === 'tool.execution_start') callStarted(data);
      else if (event.type === 'tool.execution_complete') callEnded(data);
      else if (event.type === 'model.call_failure') failedStatus = totalOf(data.statusCode);
      else if (event.type === 'assistant.turn_retry') retried(data);
      else if (event.type === 'assistant.idle') wentIdle();
    },
  };
}
