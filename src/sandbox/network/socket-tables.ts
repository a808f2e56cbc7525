import { readFileSync } from 'node:fs';

/** One row of a socket table in /proc. */
export interface SocketRow {
  local: SocketAddress;
  remote: SocketAddress;
  state: 'listening' | 'connecting' | 'other';
  inode: string;
}

export interface SocketAddress {
  address: string;
  port: number;
}

const STATES: Record<string, SocketRow['state']> = { '02': 'connecting', '0A': 'listening' };
/** Java reaches IPv4 addresses through IPv6 sockets. */
const MAPPED_IPV4 = '0000000000000000FFFF0000';
const IPV6 = { '00000000000000000000000000000000': '::', '00000000000000000000000001000000': '::1' };
/** The runner's resolver would carry any name out, and Docker's ports give root. */
const NEVER_RELAYED = [53, 2375, 2376];

/** A file of /proc, or nothing once its process has ended. */
export function readProc(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function endpointOf(text: string): SocketAddress {
  const [hex = '', hexPort = ''] = text.replace(MAPPED_IPV4, '').split(':');
  const port = Number.parseInt(hexPort, 16);
  if (hex.length === 8) return { address: Buffer.from(hex, 'hex').reverse().join('.'), port };
  return { address: IPV6[hex as keyof typeof IPV6] ?? hex, port };
}

/** The sockets of the network in which a process lives. */
export function socketsOf(pid: number, protocol: 'tcp' | 'udp'): SocketRow[] {
  const rows = [protocol, `${protocol}6`].flatMap((table) =>
    readProc(`/proc/${pid}/net/${table}`).split('\n').slice(1, -1),
  );
  return rows.map((row) => {
    const [, local = '', remote = '', state = '', , , , , , inode = ''] = row.trim().split(/\s+/);
    return { local: endpointOf(local), remote: endpointOf(remote), state: STATES[state] ?? 'other', inode };
  });
}

/** How many connections have been tried so far. This is far cheaper to read than the table. */
export function attemptsOf(pid: number): string | undefined {
  const [names, values] = (readProc(`/proc/${pid}/net/snmp`).match(/^Tcp:.*/gm) ?? []).map((row) => row.split(' '));
  return values?.[names?.indexOf('ActiveOpens') ?? -1];
}

/** The sandbox has a loopback of its own at these addresses. Any other address stands for something outside. */
export function isLocal(address: string): boolean {
  return address.startsWith('127.0.') || ['::1', '::', '0.0.0.0'].includes(address);
}

/** Where the job's own services can be reached on loopback now. */
export function jobServices(): SocketAddress[] {
  const everywhere: Record<string, string[]> = { '0.0.0.0': ['127.0.0.1'], '::': ['127.0.0.1', '::1'] };
  return socketsOf(process.pid, 'tcp')
    .filter(({ state, local }) => state === 'listening' && isLocal(local.address))
    .filter(({ local }) => !NEVER_RELAYED.includes(local.port))
    .flatMap(({ local }) => (everywhere[local.address] ?? [local.address]).map((address) => ({ ...local, address })));
}

/** The paths of the Unix sockets that are bound now. */
export function unixSockets(): string[] {
  return [...new Set(readProc('/proc/self/net/unix').match(/(?<= )\/.*$/gm))];
}
