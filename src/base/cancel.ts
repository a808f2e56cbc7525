const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

let controller: AbortController | undefined;

/** From the first call on, a signal no longer ends the process. It aborts this, and the run still gives its verdict. */
export function cancelSignal(): AbortSignal {
  if (controller) return controller.signal;
  controller = new AbortController();
  // These are never removed, so that the runner's second signal cannot cut off the report.
  for (const name of CANCEL_SIGNALS) process.on(name, () => controller?.abort());
  return controller.signal;
}
