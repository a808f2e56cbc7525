import type { Redact } from '../base/redact.js';
import { cut } from '../base/text.js';
import { type Call, targetOf } from '../scope/call.js';
import type { Matcher } from '../scope/rules/matcher.js';
import { foresee, type Recorded, record, unscoped, withoutFix } from './decision.js';
import { type Observation, REFUSAL_MARK } from './observation.js';

export interface LedgerOptions {
  matcher(): Matcher;
  redact: Redact;
  /** The guard is asked before each call, so one that ran unasked means that the guard is not in place. */
  guarded: boolean;
  /** Called for each new decision, and again if the agent refuses what the guard allowed. */
  onChange?(recorded: Recorded): void;
}

/** Joins the guard's answers with the log, so that each call is one decision however often it is told. */
export interface Ledger {
  recorded: Recorded[];
  /** Records the guard's answer. With `surelyLogged`, a call that the log then omits counts as failed. */
  answer(call: Call, id?: string, surelyLogged?: boolean): Recorded;
  observe(observation: Observation): void;
  /** The ids of one process mean nothing in the next. */
  forgetIds(): void;
  close(): void;
}

export function createLedger({ matcher, redact, guarded, onChange }: LedgerOptions): Ledger {
  const recorded: Recorded[] = [];
  const byId = new Map<string, Recorded>();
  /** Refused calls that lacked the field which tells their target, with their tools. */
  const malformed = new Map<Recorded, string>();
  const targetUnknown = new Set<Recorded>();
  /** The guard's answers that the log has not shown yet. */
  const waiting = new Map<Recorded, { tool: string; target: string; surelyLogged: boolean }>();

  function add(one: Recorded, id: string | undefined): Recorded {
    recorded.push(one);
    if (id) byId.set(id, one);
    return one;
  }

  function describe({ call, outcome, category }: Observation): Recorded {
    const { scope, rule } = matcher();
    // A bookkeeping tool needs no entry, but it is a denial like any other when the agent refuses it.
    const judged: Call = call.actions.length > 0 ? call : { ...call, actions: [{ kind: 'other', name: call.tool }] };
    const hasScope = scope.approve.length > 0;
    const ruled = hasScope || outcome === 'denied' || scope.require.length > 0 ? rule(judged) : undefined;
    const ruling = ruled && hasScope ? ruled : unscoped(judged, ruled);
    const one = record(judged, category ? { ...ruling, category } : ruling, 'allowed', redact);
    if (judged !== call) withoutFix(one);
    return one;
  }

  /** Most agents give the hook no call id, so their calls are joined by what they did, in order. */
  function findAnswer({ call, outcome, targetUnknown: isVague }: Observation): Recorded | undefined {
    const target = targetOf(call);
    let [refused, sameTool]: (Recorded | undefined)[] = [];
    for (const [one, asked] of waiting) {
      if (asked.tool !== call.tool) continue;
      const isAllowed = one.decision.outcome === 'allowed';
      if (asked.target === target && isAllowed) return one;
      if (asked.target === target) refused ??= one;
      else if (isAllowed) sameTool = one;
    }
    return refused ?? (isVague || outcome === 'allowed' ? sameTool : undefined);
  }

  function apply(one: Recorded, { outcome, failed, reason, refusedByOtherRule }: Observation, isAnswer: boolean): void {
    const { decision } = one;
    if (outcome === 'denied') {
      const isOwnRefusal = isAnswer && decision.outcome === 'denied';
      if (reason && !isOwnRefusal) decision.reason = cut(redact(reason));
      if (refusedByOtherRule && !isOwnRefusal) withoutFix(one);
      if (decision.failed) decision.failed = undefined;
      decision.outcome = 'denied';
    } else if (outcome === 'allowed' && isAnswer && !(failed && decision.outcome === 'denied')) {
      decision.outcome = 'allowed';
    }
    if (decision.outcome === 'allowed' && (failed || outcome === 'invalid')) decision.failed = true;
    if (outcome === 'invalid') one.invalid = true;
  }

  function observe(observation: Observation): void {
    const { id, call, outcome, printedBy } = observation;
    if (guarded && observation.reason?.includes(REFUSAL_MARK)) return;
    if (printedBy && matcher().rule(printedBy).category === 'read') return;
    const known = (id && byId.get(id)) || (observation.unhooked || !guarded ? undefined : findAnswer(observation));
    if (!known) {
      if (call.actions.length === 0 && outcome !== 'denied') return;
      // Nothing more is ever told of a call that went well, and a long log has a great many.
      const isSettled = !guarded && outcome === 'allowed' && !observation.failed;
      const one = add(describe(observation), isSettled ? undefined : id);
      apply(one, observation, false);
      if (observation.targetUnknown) targetUnknown.add(one);
      if (guarded && outcome === 'allowed' && !observation.unhooked) one.unasked = true;
      if (guarded && observation.refusedByOtherRule && !observation.unhooked) one.unanswered = true;
      onChange?.(one);
      return;
    }

    const before = known.decision.outcome;
    const isAnswer = waiting.delete(known);
    if (id) byId.set(id, known);
    // A later mark can say what the call was, or turn a call that was not judged into a denial.
    const saysMore = targetUnknown.has(known) || (!guarded && outcome === 'denied' && before === 'allowed');
    if (saysMore && !observation.targetUnknown) {
      const better = describe(observation);
      const reason = known.decision.reason ?? better.decision.reason;
      Object.assign(known, { fixes: undefined, ...better, decision: { ...better.decision, outcome: before, reason } });
      targetUnknown.delete(known);
    }
    apply(known, observation, isAnswer);
    if (known.decision.outcome !== before) onChange?.(known);
  }

  return {
    recorded,
    observe,
    answer(call, id, surelyLogged = false) {
      const one = add({ ...foresee(matcher(), call, redact), asked: true }, id);
      waiting.set(one, { tool: call.tool, target: targetOf(call), surelyLogged });
      const isMalformed = call.actions.some((action) => action.kind === 'untargeted' && !action.label);
      if (isMalformed && one.decision.outcome === 'denied') malformed.set(one, call.tool);
      // The model has put its slip right. A tool whose input we never understand stays a denial.
      for (const [slip, tool] of isMalformed ? [] : malformed) {
        if (tool === call.tool && malformed.delete(slip)) recorded.splice(recorded.indexOf(slip), 1);
      }
      onChange?.(one);
      return one;
    },
    forgetIds: () => byId.clear(),
    close() {
      for (const [{ decision }, { surelyLogged }] of waiting) {
        if (surelyLogged && decision.outcome === 'allowed') decision.failed = true;
      }
    },
  };
}
