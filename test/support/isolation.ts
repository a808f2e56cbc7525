import { readFileSync } from 'node:fs';

function isIsolated() {
  const hasOwnEtc = /^isolated \/etc overlay /m.test(readFileSync('/proc/mounts', 'utf8'));
  return hasOwnEtc && /^\/var\/tmp\/isolated\.\w+\/home$/.test(process.env.HOME ?? '');
}

/** Real agents need loopback as their only network, and attaching writes under /etc. */
export function requireIsolation() {
  if (process.env.ISOLATED && isIsolated()) return;
  throw new Error('These tests need a private /etc, home and network. Run them through test/support/isolated.sh.');
}

/** An attached guard watches every process that it can see, so it must see only the test's own. */
export function requireOwnProcesses() {
  requireIsolation();
  if (readFileSync('/proc/1/cmdline', 'utf8').split('\0').includes('isolated-init')) return;
  throw new Error('These tests attach. Run them through test/support/isolated.sh --own-processes.');
}
