import { isLocal, readProc } from './socket-tables.js';

/** Where programs ask when /etc/resolv.conf is missing, too. */
export const RESOLVER_ADDRESS = '127.0.0.1';

/** The names that /etc/hosts gives to this machine's loopback, row by row. */
export function localHostRows(): string[][] {
  return readProc('/etc/hosts')
    .split('\n')
    .map((row) => row.replace(/#.*/, '').trim().split(/\s+/))
    .filter(([address = '']) => isLocal(address));
}

/** The sandbox's own text for the files that turn names into addresses. Any other name is asked of our resolver. */
export function nameFiles(): Record<string, string> {
  return {
    // With no search list, a failed name is tried again in the domain of the machine's own name, and blocked twice.
    '/etc/resolv.conf': `nameserver ${RESOLVER_ADDRESS}\nsearch invalid\n`,
    '/etc/hosts': localHostRows()
      .map((row) => `${row.join(' ')}\n`)
      .join(''),
  };
}
