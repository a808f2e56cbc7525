import type { Guard } from '../agents/guarding.js';
import { oneLine } from '../base/text.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { type Decision, decide } from '../verdict/decision.js';
import type { Ledger } from '../verdict/ledger.js';
import { REFUSAL_MARK } from '../verdict/observation.js';

export interface GuardState extends Guard {
  hasLoaded: boolean;
  deadServers: string[];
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

/** Once `stopping` is aborted, calls that are still on their way are refused, and count as no denial. */
export function createGuard(matcher: Matcher, ledger: Ledger, stopping: AbortSignal): GuardState {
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
      const decision = decide(ledger.answer(call, id, surelyLogged));
      // The sandbox checks the earlier calls as it hears of this one, and stops the run if one ran outside it.
      if (stopping.aborted && decision.outcome === 'allowed') return STOPPING;
      return decision.outcome === 'denied' ? refusalFor(decision) : undefined;
    },
    askAgain(call) {
      // The call has its row already. Only a refusal is worth another.
      const isStillApproved = !stopping.aborted && matcher.rule(call).standing === 'approved';
      return isStillApproved ? undefined : guard.ask(call);
    },
    observe: ledger.observe,
    serverDied: (name) => void guard.deadServers.push(name),
  };
  return guard;
}
