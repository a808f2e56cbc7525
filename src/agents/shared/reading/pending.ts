import type { Call } from '../../../scope/call.js';
import type { LogFacts } from '../../reader.js';

/** Stands for a call whose start the log does not hold. It looks like bookkeeping, so `end` also notes a doubt for it. */
export const UNKNOWN_CALL: Call = { tool: 'unknown', actions: [] };

/** The calls that a log has started and not yet ended, by the agent's own id. */
export interface PendingCalls {
  start(id: unknown, call: Call): void;
  peek(id: unknown): Call | undefined;
  end(id: unknown): Call;
  /** The log has told of this call's end in another way than by its result. */
  forget(id: unknown): void;
  /** Notes a call that has not ended when the log does. */
  close(): void;
}

export function createPendingCalls(facts: LogFacts): PendingCalls {
  const calls = new Map<unknown, Call>();
  return {
    start(id, call) {
      facts.tookTurn = true;
      calls.set(id, call);
    },
    peek: (id) => calls.get(id),
    end(id) {
      const call = calls.get(id);
      if (!call) facts.unknownEvent ??= 'a result of no known call';
      calls.delete(id);
      return call ?? UNKNOWN_CALL;
    },
    forget: (id) => void calls.delete(id),
    close() {
      // A bookkeeping call that never ended hides nothing.
      facts.unendedCall = [...calls.values()].find(({ actions }) => actions.length > 0)?.tool;
    },
  };
}
