import { isIP, type Socket } from 'node:net';
import type { Block } from '../evidence.js';
import type { Namespaces } from '../namespaces.js';
import { culpritAt } from './culprit.js';
import type { Keeper } from './keeper-client.js';
import { RESOLVER_ADDRESS } from './name-files.js';
import { type CompanyProxy, screenProxy } from './proxy.js';
import { refuse, relay } from './relay.js';
import { createResolver } from './resolver.js';
import { attemptsOf, isLocal, type SocketAddress, socketsOf } from './socket-tables.js';

export interface NetworkRequest {
  namespaces: Namespaces;
  keeper: Keeper;
  mayConnect(host: string): boolean;
  /** The job's services on loopback, which appear at the same place inside. */
  services: SocketAddress[];
  proxies: CompanyProxy[];
  onBlock(block: Block): void;
}

/** What becomes of a connection. One that is `blocked` is reported, and one to a `closed` port on loopback is not. */
type Route =
  { kind: 'relayed' | 'blocked'; host: string } | { kind: 'screened'; proxy: CompanyProxy } | { kind: 'closed' };

/** These are open at every address from the start. Any other port opens when a command first tries it. */
const WEB_PORTS = [80, 443];
const WATCH_MS = 50;

function isSlowToOpen({ address, port }: SocketAddress): boolean {
  return !isLocal(address) && !WEB_PORTS.includes(port);
}

function passReplies(port: number, from = 'all'): string {
  return `rule add pref 20 from ${from} ipproto tcp sport ${port} lookup local`;
}

/**
 * The sandbox has no way out, and takes every address for its own. Replies from any but its true loopback are dropped
 * until we pass them, so a connection to a closed port waits where we can see it.
 */
const ROUTES = [
  'link set lo up',
  // With no address but 127.0.0.1, glibc takes the machine to have no IPv4, and fails some lookups unasked.
  'address add 127.0.0.2/8 dev lo',
  'route add local default dev lo src 127.0.0.1 table local',
  'rule add pref 10 from 0.0.0.0/32 lookup local',
  'rule add pref 10 from 127.0.0.0/16 lookup local',
  ...WEB_PORTS.map((port) => passReplies(port)),
  'rule add pref 30 blackhole',
  'rule del pref 0',
];

/** Gives the sandbox's network its routes, and lets the keeper, which has no rights there, use low ports. */
export async function routeNetwork(namespaces: Namespaces): Promise<void> {
  await namespaces.run(
    `ip -batch - <<< '${ROUTES.join('\n')}'`,
    'echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start',
  );
}

/** Serves the sandbox's names and connections. Returns the function that stops that. */
export async function serveNetwork(request: NetworkRequest): Promise<() => void> {
  const { namespaces, keeper, mayConnect, services, proxies, onBlock } = request;
  const connections = new Set<Socket>();
  /** The far addresses whose port is open or being opened. `accept` reports any further block there. */
  const tried = new Set<string>();

  function block(host: string, protocol: 'tcp' | 'udp', fromPort: number | undefined): void {
    onBlock({ kind: 'connection', host, ...culpritAt(namespaces.pid, protocol, fromPort) });
  }

  /** For a request to the proxy, whose host only the request shows. Reports a block. */
  function admits(host: string, fromPort: number | undefined): boolean {
    const isApproved = mayConnect(host);
    if (!isApproved) block(host, 'tcp', fromPort);
    return isApproved;
  }

  const resolver = createResolver(
    // A proxy's own name must resolve, approved or not. `routeTo` decides what gets through it.
    (name) => mayConnect(name) || proxies.some(({ host }) => host === name),
    (name, fromPort) => block(name, 'udp', fromPort),
  );
  const hostAt = (address: string): string => resolver.nameAt(address) ?? address;

  function proxyAt({ address, port }: SocketAddress): CompanyProxy | undefined {
    // A name may lead to loopback through /etc/hosts, so there the port alone decides.
    return proxies.find((proxy) => proxy.port === port && (isLocal(address) || proxy.host === hostAt(address)));
  }

  function routeTo(target: SocketAddress): Route {
    const proxy = proxyAt(target);
    const host = hostAt(target.address);
    if (proxy?.isReadable) return { kind: 'screened', proxy };
    // We cannot see which host is asked of this proxy, so the scope must approve the proxy itself.
    if (proxy) return mayConnect(proxy.host) ? { kind: 'relayed', host } : { kind: 'blocked', host: proxy.host };
    if (!isLocal(target.address)) return { kind: mayConnect(host) ? 'relayed' : 'blocked', host };
    return services.some(({ port }) => port === target.port) ? { kind: 'relayed', host } : { kind: 'closed' };
  }

  function accept(socket: Socket): void {
    const { localAddress: address = '', localPort: port = 0, remotePort } = socket;
    const route = routeTo({ address, port });
    if (route.kind === 'blocked') block(route.host, 'tcp', remotePort);
    if (route.kind === 'blocked' || route.kind === 'closed') return refuse(socket);
    connections.add(socket.setNoDelay().on('close', () => connections.delete(socket)));
    if (route.kind === 'screened') screenProxy(socket, route.proxy, (host) => admits(host, remotePort));
    else relay(socket, route.host, port);
  }

  async function listen({ address, port }: SocketAddress): Promise<void> {
    (await keeper.listen(address, port)).on('connection', accept).on('error', () => {});
  }

  /** The kernel tries again after a second, and is then served or refused. */
  async function openPort(target: SocketAddress): Promise<void> {
    await listen(target);
    await namespaces.run(`ip ${passReplies(target.port, target.address)}`);
  }

  let attempts: string | undefined;
  function watch(): void {
    const before = attempts;
    attempts = attemptsOf(namespaces.pid);
    if (attempts === before) return;
    for (const { state, local, remote } of socketsOf(namespaces.pid, 'tcp')) {
      const key = `${remote.address}:${remote.port}`;
      if (state !== 'connecting' || !isSlowToOpen(remote) || tried.has(key)) continue;
      tried.add(key);
      const route = routeTo(remote);
      // The caller may give up before its next try, so a block is reported now.
      if (route.kind === 'blocked') block(route.host, 'tcp', local.port);
      openPort(remote).catch(() => tried.delete(key));
    }
  }

  const [dns] = await Promise.all([
    keeper.bind(RESOLVER_ADDRESS, 53),
    ...WEB_PORTS.map((port) => listen({ address: '0.0.0.0', port })),
  ]);
  resolver.serve(dns);
  // A service is listed twice when it listens on IPv4 and IPv6, and a kernel may have no IPv6.
  await Promise.allSettled(services.map(listen));
  const farProxies = proxies
    .map(({ host, port }) => ({ address: isIP(host) ? host : (resolver.addressOf(host) ?? host), port }))
    .filter(isSlowToOpen);
  await Promise.allSettled(farProxies.map(openPort));
  const timer = setInterval(watch, WATCH_MS);
  return () => {
    clearInterval(timer);
    for (const socket of connections) socket.destroy();
  };
}
