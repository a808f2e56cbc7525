import type { Call } from '../scope/call.js';
import { createAwaited } from './awaited.js';
import { refuserOf } from './decision.js';
import { type Observation, REFUSAL_MARK } from './observation.js';
import { answeredRow, loggedAfter, type Row, wasAsked } from './row.js';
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

/** The model left out the field that tells the call's target. */
function isMalformed({ actions }: Call): boolean {
  return actions.some((action) => action.kind === 'untargeted' && !action.label);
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
  const rows: Row[] = [];
  const byId = new Map<string, Row>();
  const awaited = createAwaited();
  /** The refused malformed calls of each tool. */
  const malformed = new Map<string, Row[]>();

  /**
   * The model retried with valid input, so its earlier calls are dropped. Without a retry they stay denials. A dropped row
   * stays in `byId` and `awaited` on purpose: the log's denial of that call, which Claude Code repeats with no reason at the
   * end of the run, must join it there, or it would get a row of its own.
   */
  function dropMalformed(tool: string): void {
    for (const row of malformed.get(tool) ?? []) rows.splice(rows.indexOf(row), 1);
    malformed.delete(tool);
  }

  function keepMalformed(tool: string, row: Row): void {
    row.mayBeWithdrawn = true;
    malformed.set(tool, [...(malformed.get(tool) ?? []), row]);
  }

  function answer(call: Call, id?: string, surelyLogged?: boolean): Row {
    const row: Row = { ...answeredRow(ruleOn(call, options)), surelyLogged };
    rows.push(row);
    awaited.add(row, call);
    if (id) byId.set(id, row);
    if (!isMalformed(call)) dropMalformed(call.tool);
    else if (row.guard === 'refused') keepMalformed(call.tool, row);
    onChange?.(row);
    return row;
  }

  /** Our words in the refusal of a call that the guard allowed are no echo: something else refused it. */
  function echoesGuard({ id, reason = '' }: Observation): boolean {
    const wasAllowed = !!id && byId.get(id)?.guard === 'allowed';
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
    const withSameId = seen.id ? byId.get(seen.id) : undefined;
    return withSameId ?? (passesHook(seen) ? awaited.find(seen) : undefined);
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
    rows.push(row);
    // An audit hears no more of a call that succeeded, and a long log has too many to keep their ids.
    const isSettled = !isGuarded && logged.first === 'succeeded';
    if (seen.id && !isSettled) byId.set(seen.id, row);
    onChange?.(row);
  }

  function updateRow(row: Row, seen: Observation): void {
    const before: Readonly<Row> = { ...row };
    awaited.remove(row);
    if (seen.id) byId.set(seen.id, row);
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
    rows.push(row);
    onChange?.(row);
  }

  return { rows, answer, observe, add, addLate: (row) => void rows.push(row), forgetIds: () => byId.clear() };
}
