import type { Guard } from '../agents/guarding.js';
import { oneLine } from '../base/text.js';
import type { Call } from '../scope/call.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { type Decision, decide } from '../verdict/decision.js';
import type { Ledger } from '../verdict/ledger.js';
import { REFUSAL_MARK } from '../verdict/observation.js';
import type { Row } from '../verdict/row.js';

export interface GuardState extends Guard {
  hasLoaded: boolean;
  deadServers: string[];
}

/** Something that has to hear of each call before the agent may make it, such as the sandbox. */
export interface Follower {
  /** Catches up with what the earlier calls have done. That may stop the run. */
  beforeCall(): void;
  onAnswer(row: Readonly<Row>, call: Call): void;
}

const STOPPING = `${REFUSAL_MARK}: the run is being stopped.`;
const ADVICE =
  'Nobody can approve it during this run, so do not try to get around the refusal. Carry on with what is allowed, and say in your final message what you could not do.';

function whyRefused({ scope, entry, fix }: Decision): string {
  if (scope === 'denied') return entry ? `deny-categories lists ${entry}` : 'deny-categories rules it out';
  return fix ? `approve-categories lacks ${fix}` : 'no entry in approve-categories covers it';
}

/** What the model reads as the result of its call. */
function refusalFor(decision: Decision): string {
  const reason = decision.reason ? ` (${decision.reason})` : '';
  return oneLine(`${REFUSAL_MARK}: ${whyRefused(decision)}${reason}. ${ADVICE}`);
}

/** Once `stopping` is aborted, calls that are still on their way are refused, and get no row. */
export function createGuard(
  matcher: Matcher,
  ledger: Ledger,
  stopping: AbortSignal,
  followers: Follower[],
): GuardState {
  const guard: GuardState = {
    hasLoaded: false,
    deadServers: [],
    hello() {
      guard.hasLoaded = true;
    },
    ask(call, id, surelyLogged) {
      if (stopping.aborted) return STOPPING;
      // A bookkeeping call needs no entry, and gets no row.
      if (call.actions.length === 0) return undefined;
      for (const follower of followers) follower.beforeCall();
      if (stopping.aborted) return STOPPING;
      const row = ledger.answer(call, id, surelyLogged);
      for (const follower of followers) follower.onAnswer(row, call);
      return row.guard === 'allowed' ? undefined : refusalFor(decide(row));
    },
    askAgain(call) {
      // The call has its row already. It is refused now only if the disk has changed since, as by a new link. That gets a row
      // of its own, with the cause. The first row may then count as refused despite approval too, and the run fails either way.
      const isStillApproved = !stopping.aborted && matcher.rule(call).standing === 'approved';
      return isStillApproved ? undefined : guard.ask(call);
    },
    observe: ledger.observe,
    serverDied: (name) => void guard.deadServers.push(name),
  };
  return guard;
}
