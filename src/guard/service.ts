import { messageOf } from '../base/input-error.js';
import type { Json } from '../base/json.js';
import { quote } from '../base/text.js';
import { noteFault } from '../logs/ending.js';
import { prepareSearches } from '../scope/rules/files/search.js';
import type { Ledger } from '../verdict/ledger.js';
import type { Rules } from '../verdict/ruled-call.js';
import { createGuard, type Follower, type GuardState } from './guard.js';
import { type GuardServer, startGuardServer } from './server.js';
import { STALLED, watchStalls } from './stalls.js';

/** The guard, listening for the agent's hook. */
export interface GuardService extends GuardServer {
  state: GuardState;
  /** The calls that it could not decide, or may have missed. */
  faults(): string[];
  /** Sets what reads the hook's messages. The adapter has that only once it has been given the endpoint. */
  answerWith(answer: (message: Json) => unknown): void;
}

export async function startGuard(
  { matcher, redact }: Rules,
  ledger: Ledger,
  stopping: AbortSignal,
  followers: Follower[],
): Promise<GuardService> {
  const faults: string[] = [];
  let answer = (_message: Json): unknown => {
    throw new Error('the hook asked before the agent was started');
  };
  const onFault = (error: unknown): void =>
    noteFault(faults, `The guard could not decide a call, and refused it: ${quote(redact(messageOf(error)))}.`);
  const server = await startGuardServer((message) => answer(message), onFault);
  const stalls = watchStalls();
  const closing = new AbortController();
  prepareSearches(matcher.files, closing.signal).catch(onFault);
  return {
    ...server,
    close() {
      closing.abort();
      stalls.close();
      server.close();
    },
    state: createGuard(matcher, ledger, stopping, followers),
    faults: () => (stalls.hasStalled() ? [...faults, STALLED] : faults),
    answerWith(given) {
      answer = given;
    },
  };
}
