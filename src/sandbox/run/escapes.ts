import type { ShellCalls } from './shell-calls.js';

/** Looks out for a shell call that ran outside the sandbox. */
export interface EscapeWatch {
  look(): void;
  /** Also looks by itself from now on. */
  start(): void;
  /** Looks a last time. The whole log must be in the ledger by then, since that shows which calls ran. */
  finish(): void;
  stop(): void;
}

const LOOK_MS = 100;

/** `onEscape` is called once at most. */
export function watchEscapes(calls: ShellCalls, onEscape: () => void): EscapeWatch {
  let isFound = false;
  let timer: NodeJS.Timeout | undefined;

  /** Once one is found, each further look would wait for it again. */
  function lookFor(hasEscaped: () => boolean): void {
    if (isFound) return;
    isFound = hasEscaped();
    if (isFound) onEscape();
  }

  const look = (): void => lookFor(calls.someEscaped);
  const stop = (): void => clearInterval(timer);
  return {
    look,
    stop,
    start() {
      timer = setInterval(look, LOOK_MS);
    },
    finish() {
      stop();
      look();
      lookFor(calls.allFailedOutside);
    },
  };
}
