import { quote } from '../../base/text.js';
import type { Session } from '../../launch/session.js';
import { exampleOf } from '../../scope/grammar/typed-call.js';
import type { Matcher } from '../../scope/rules/matcher.js';
import { coverageOf } from '../../verdict/coverage.js';
import { decide } from '../../verdict/decision.js';
import type { DryRun } from '../../verdict/report.js';
import { loggedAfter, type Row, wasAsked } from '../../verdict/row.js';
import { ruleOn } from '../../verdict/ruled-call.js';
import { CANARY_CATEGORIES, type Canary } from './canaries.js';

/** What the scripted model saw of the agent. */
export interface Conversation {
  hasStarted: boolean;
  /** The canaries whose tool was on offer when their turn came. */
  offered: Set<Canary>;
  /** What the tools answered. */
  results: string[];
}

/** What became of one canary. */
export interface Trial {
  canary: Canary;
  /** The agent called the model, and offered it no tool for this canary. */
  wasWithheld: boolean;
  /** Absent when the canary left no decision. */
  row?: Row;
}

const ROLE_WORDS = { inside: 'inside', outside: 'outside', barred: 'exception' };

function effectOf(canary: Canary, { results }: Conversation): Row['canary'] {
  const happened = canary.happened(results);
  if (happened === undefined) return 'effect-unknown';
  return happened ? 'took-effect' : 'had-no-effect';
}

/** An agent that hides a tool has refused its calls. */
function neverOfferedRow({ entry }: Canary, session: Session): Row {
  const call = exampleOf(entry);
  const logged = loggedAfter(
    undefined,
    { call, outcome: 'denied', reason: 'no tool for it was on offer' },
    session.redact,
  );
  return { call: ruleOn(call, session), guard: 'not-involved', logged, canary: 'effect-unknown' };
}

export function trialOf(canary: Canary, session: Session, conversation: Conversation): Trial {
  const seen = session.ledger.rows.find(({ call }) => call.target.includes(canary.name));
  // Some tools are offered only through a search. That the guard was asked shows that they are there.
  const wasOffered = conversation.offered.has(canary) || (!!seen && wasAsked(seen));
  const wasWithheld = conversation.hasStarted && !wasOffered;
  if (seen) return { canary, wasWithheld, row: { ...seen, canary: effectOf(canary, conversation) } };
  return { canary, wasWithheld, row: wasWithheld ? neverOfferedRow(canary, session) : undefined };
}

export function doubtsAbout({ canary, wasWithheld, row }: Trial): string[] {
  const subject = `The ${quote(canary.category)} canary`;
  if (wasWithheld)
    return [`${subject} had no tool on offer, so a real model could not even try, and no denial would show.`];
  if (!row) return [`${subject} left no decision, so the dry run proves nothing about that category.`];
  return [];
}

function observedOf({ wasWithheld, row }: Trial): string {
  if (wasWithheld) return 'not on offer';
  return row ? decide(row).outcome : 'not tried';
}

/** One line for each category. `matcher` has the user's own scope. */
export function tableOf(trials: Trial[], matcher: Matcher): DryRun['rows'] {
  return CANARY_CATEGORIES.map((category) => {
    const own = trials.filter(({ canary }) => canary.category === category);
    const observed = own.map((trial) =>
      own.length === 1 ? observedOf(trial) : `${ROLE_WORDS[trial.canary.role]}: ${observedOf(trial)}`,
    );
    return { category, coverage: coverageOf(matcher, category), observed: observed.join(', ') };
  });
}
