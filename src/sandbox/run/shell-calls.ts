import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Call } from '../../scope/call.js';
import type { Row } from '../../verdict/row.js';
import type { ShellStart } from '../evidence.js';
import { type AllowedLine, allowedLine, hasEntered, lineThatStarted } from './shell-match.js';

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

interface ShellCall extends AllowedLine {
  /** The ledger adds to it what the log shows. */
  row: Readonly<Row>;
}

/** An agent logs a background call before its shell has started. */
const GRACE_MS = 2000;
const POLL_MS = 10;

/** It blocks, so that the guard allows no further call meanwhile. */
function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export function createShellCalls(shellStarts: () => ShellStart[], workspace: string, wait = sleep): ShellCalls {
  const calls: ShellCall[] = [];

  function loggedAs(outcome: 'succeeded' | 'failed'): ShellCall[] {
    return calls.filter(({ row }) => row.logged?.first === outcome);
  }

  function allHaveEntered(some: ShellCall[]): boolean {
    const starts = shellStarts();
    return some.every((call) => hasEntered(call, starts));
  }

  function someEscaped(): boolean {
    const succeeded = loggedAs('succeeded');
    for (let waited = 0; !allHaveEntered(succeeded); waited += POLL_MS) {
      if (waited >= GRACE_MS) return true;
      wait(POLL_MS);
    }
    return false;
  }

  function allFailedOutside(): boolean {
    const starts = shellStarts();
    return loggedAs('failed').length > 0 && !calls.some((call) => hasEntered(call, starts));
  }

  return {
    add(row, { actions, cwd = '.' }) {
      const action = actions.find(({ kind }) => kind === 'shell');
      if (row.guard !== 'allowed' || action?.kind !== 'shell') return;
      // No shell can start in a folder that is missing, so such a call would look like one that escaped.
      if (existsSync(resolve(workspace, cwd))) calls.push({ row, ...allowedLine(action.line, shellStarts()) });
    },
    callOf: (shellId) => lineThatStarted(shellId, calls, shellStarts())?.row,
    only: () => (calls.length === 1 ? calls[0]?.row : undefined),
    someEscaped,
    allFailedOutside,
  };
}
