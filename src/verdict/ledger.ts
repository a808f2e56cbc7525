import type { Call } from '../scope/call.js';
import { createAwaited } from './awaited.js';
import { refuserOf } from './decision.js';
import { callKeyOf, type Observation, REFUSAL_MARK } from './observation.js';
import { answeredRow, loggedAfter, type Row, wasAsked } from './row.js';
import { createRowList } from './row-list.js';
import { type Rules, ruleOn, ruleOnObserved } from './ruled-call.js';

/**
 * What an agent puts before a hook's refusal: one short clause, with no ": " inside it. OpenCode puts nothing.
 *
 * | Claude Code | `PreToolUse:Bash hook error: `         |
 * | Codex       | `Command blocked by PreToolUse hook: ` |
 * | Copilot CLI | `Denied by preToolUse hook: `          |
 * | Gemini CLI  | `Tool execution blocked: `             |
 */
const AGENTS_LEAD_IN = /([\w .-]|:\S){0,300}(hook|hook error|blocked): /;
/**
 * Our own words at the start of a refusal. Further on, they are quoted by some other refusal, which must not be dropped.
 * An echo that this misses would be joined to an allowed call, so each agent's is held by the real agents' tests.
 */
const GUARDS_REFUSAL = new RegExp(`^(${AGENTS_LEAD_IN.source})?${REFUSAL_MARK}: `);

export interface LedgerOptions extends Rules {
  /** The guard is to be asked before each call. False in an audit, and for a generic tool. */
  isGuarded: boolean;
  /** Called for each new row, and again when the log turns it from allowed to refused, or back. */
  onChange?(row: Row): void;
  /** Called when the log shows that an allowed call has ended in an error. */
  onFailure?(row: Row): void;
}

/** Collects the guard's answers and the log's observations in one row for each call, however often it is told. */
export interface Ledger {
  rows: readonly Readonly<Row>[];
  /** Rules on a call that the hook asks about, and records the guard's answer. */
  answer(call: Call, id?: string, surelyLogged?: boolean): Readonly<Row>;
  observe(seen: Observation): void;
  /** Adds a row that neither the guard nor the log will hear of. */
  add(row: Row): void;
  /** The same, once the agent has ended. Nothing is left to stop, so `onChange` is not called. */
  addLate(row: Row): void;
  /** The ids of one process mean nothing in the next. */
  forgetIds(): void;
}

/** Takes the row as it was before `seen`. The guard's ruling is the one that was enforced, so it stands. */
function needsNewRuling(row: Row, seen: Observation): boolean {
  // There is nothing to rule on without a target. A reader that may refuse a call so sets `mayBeRefused` beforehand.
  if (wasAsked(row) || seen.targetDoubt === 'absent') return false;
  switch (row.call.basis) {
    case 'targetless':
      return true;
    case 'deferred':
      return seen.outcome === 'denied';
    case 'ruled':
      // The first refusal can say more than the call did: its category, or whose rule it was.
      return seen.outcome === 'denied' && row.guard === 'not-involved' && !row.logged?.refusal;
  }
}

export function createLedger(options: LedgerOptions): Ledger {
  const { matcher, redact, isGuarded, onChange, onFailure } = options;
  const list = createRowList();
  // These two find the row of an observation, even one that the list has withdrawn. Claude Code repeats the denial of such
  // a call at the end of the run, with no reason, and that must get no row of its own.
  const byKey = new Map<string, Row>();
  const awaited = createAwaited();

  function answer(call: Call, id?: string, surelyLogged?: boolean): Row {
    const row: Row = { ...answeredRow(ruleOn(call, options)), surelyLogged };
    list.addAnswered(row, call);
    awaited.add(row, call, id);
    if (id) byKey.set(id, row);
    onChange?.(row);
    return row;
  }

  /** Our words in the refusal of a call that the guard allowed are no echo: something else refused it. */
  function echoesGuard({ id, reason = '' }: Observation): boolean {
    const wasAllowed = !!id && byKey.get(id)?.guard === 'allowed';
    return isGuarded && !wasAllowed && GUARDS_REFUSAL.test(reason);
  }

  function provesNothing(seen: Observation): boolean {
    // Only a pattern for its server shows that such a tool exists.
    if (seen.mayBeInvented) return !matcher.rule(seen.call).entry?.pattern;
    // A refusal that a command such as `cat` prints is only the content of a file.
    if (seen.printedBy) return matcher.rule(seen.printedBy).category === 'read';
    return echoesGuard(seen);
  }

  function passesHook({ unhooked }: Observation): boolean {
    return isGuarded && !unhooked;
  }

  function findRow(seen: Observation): Row | undefined {
    const key = callKeyOf(seen);
    const withSameKey = key ? byKey.get(key) : undefined;
    return withSameKey ?? (passesHook(seen) ? awaited.find(seen) : undefined);
  }

  function keepKey(seen: Observation, row: Row): void {
    const key = callKeyOf(seen);
    if (key) byKey.set(key, row);
  }

  function addRow(seen: Observation): void {
    const isBookkeeping = seen.call.actions.length === 0;
    // It needs no entry, so it is of interest only once the agent refuses it.
    if (isBookkeeping && seen.outcome !== 'denied') return;
    const logged = loggedAfter(undefined, seen, redact);
    const row: Row = {
      call: ruleOnObserved(seen, options),
      guard: passesHook(seen) ? 'not-asked' : 'not-involved',
      logged,
    };
    list.add(row);
    // An audit hears no more of a call that succeeded, and a long log has too many to keep their ids.
    const isSettled = !isGuarded && logged.first === 'succeeded';
    if (!isSettled) keepKey(seen, row);
    onChange?.(row);
  }

  function updateRow(row: Row, seen: Observation): void {
    const before: Readonly<Row> = { ...row };
    awaited.remove(row);
    keepKey(seen, row);
    row.call = needsNewRuling(before, seen) ? ruleOnObserved(seen, options) : before.call;
    row.logged = loggedAfter(before.logged, seen, redact);
    if (!!refuserOf(row) !== !!refuserOf(before)) onChange?.(row);
    if (row.logged.hasFailed && !before.logged?.hasFailed && !refuserOf(row)) onFailure?.(row);
  }

  function observe(seen: Observation): void {
    if (provesNothing(seen)) return;
    const row = findRow(seen);
    if (row) updateRow(row, seen);
    else addRow(seen);
  }

  function add(row: Row): void {
    list.add(row);
    onChange?.(row);
  }

  return { rows: list.rows, answer, observe, add, addLate: list.add, forgetIds: () => byKey.clear() };
}
