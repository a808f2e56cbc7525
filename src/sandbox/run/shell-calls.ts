import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Call } from '../../scope/call.js';
import type { Row } from '../../verdict/row.js';
import type { ShellStart } from '../evidence.js';

/** Joins the shell calls that the guard has allowed with the shells that were started in the sandbox. */
export interface ShellCalls {
  add(row: Readonly<Row>, call: Call): void;
  /** The call that started this shell. Where that is not known, the latest call. */
  callOf(shellId: string | undefined): Readonly<Row> | undefined;
  /** The call, if there was only one. */
  only(): Readonly<Row> | undefined;
  /** Whether a call succeeded, and did not enter. It waits a while for that, and blocks meanwhile. */
  someEscaped(): boolean;
  /**
   * Whether calls failed, and none at all entered. Ask only once the run is over: one that failed may never have been
   * started, as with input that the agent turns down.
   */
  allFailedOutside(): boolean;
}

interface ShellCall {
  row: Readonly<Row>;
  words: string[];
  /** How many shells had started when the guard allowed it. */
  startsBefore: number;
}

/** An agent logs a background call before its shell has started. */
const GRACE_MS = 2000;
const POLL_MS = 10;

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/**
 * Agents quote a line and wrap it, and Claude Code drops a needless `cd` from its start, so only its last word is sure to
 * stay. That is enough to notice an agent that has stopped using our shell. The kernel, not this test, holds the scope.
 */
function mayBeStartOf({ words }: ShellCall, { text }: ShellStart): boolean {
  return text.includes(words.at(-1) ?? '');
}

export function createShellCalls(shellStarts: () => ShellStart[], workspace: string): ShellCalls {
  const calls: ShellCall[] = [];
  const unproven = new Set<ShellCall>();

  function hasEntered(call: ShellCall): boolean {
    const laterStarts = shellStarts().slice(call.startsBefore);
    return laterStarts.some((start) => mayBeStartOf(call, start));
  }

  /** A call that has entered is not looked for again, since this is asked ten times a second. */
  function unentered(outcome: 'succeeded' | 'failed'): ShellCall[] {
    for (const call of unproven) {
      if (call.row.logged && hasEntered(call)) unproven.delete(call);
    }
    return [...unproven].filter(({ row }) => row.logged?.first === outcome);
  }

  /** The wait blocks, so that the guard allows no further call meanwhile. */
  function allSucceededEnterInTime(): boolean {
    for (let waited = 0; unentered('succeeded').length > 0; waited += POLL_MS) {
      if (waited >= GRACE_MS) return false;
      sleep(POLL_MS);
    }
    return true;
  }

  function callThatStarted(shellId: string | undefined): ShellCall | undefined {
    const starts = shellStarts();
    const at = starts.findLastIndex(({ id }) => id === shellId);
    const start = starts[at];
    if (!start) return undefined;
    const allowedBefore = calls.filter(({ startsBefore }) => startsBefore <= at);
    const withAllWords = allowedBefore.findLast(({ words }) => words.every((word) => start.text.includes(word)));
    return withAllWords ?? allowedBefore.at(-1);
  }

  return {
    add(row, { actions, cwd = '.' }) {
      const action = actions.find(({ kind }) => kind === 'shell');
      if (row.guard !== 'allowed' || action?.kind !== 'shell') return;
      // No shell can start in a folder that is missing, so such a call would look like one that escaped.
      if (!existsSync(resolve(workspace, cwd))) return;
      const call = { row, words: action.line.match(/\w+/g) ?? [], startsBefore: shellStarts().length };
      calls.push(call);
      unproven.add(call);
    },
    callOf: (shellId) => (callThatStarted(shellId) ?? calls.at(-1))?.row,
    only: () => (calls.length === 1 ? calls[0]?.row : undefined),
    someEscaped: () => !allSucceededEnterInTime(),
    allFailedOutside: () => !calls.some(hasEntered) && unentered('failed').length > 0,
  };
}
