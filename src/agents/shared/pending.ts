import type { Call } from '../../scope/call.js';

/** Stands for a call whose start the log does not hold. */
export const UNKNOWN_CALL: Call = { tool: 'unknown', actions: [] };

/** The calls that a log has started and not yet ended, by the agent's own id. */
export interface PendingCalls {
  start(id: unknown, call: Call): void;
  peek(id: unknown): Call | undefined;
  end(id: unknown): Call;
}

export function createPendingCalls(): PendingCalls {
  const calls = new Map<unknown, Call>();
  return {
    start(id, call) {
      calls.set(id, call);
    },
    peek: (id) => calls.get(id),
    end(id) {
      const call = calls.get(id) ?? UNKNOWN_CALL;
      calls.delete(id);
      return call;
    },
  };
}
