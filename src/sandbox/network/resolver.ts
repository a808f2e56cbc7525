import type { Socket } from 'node:dgram';
import { hostname } from 'node:os';
import { AUTHORITATIVE_ANSWER, decode, encode, type Packet, RECURSION_AVAILABLE } from 'dns-packet';

const NO_SUCH_NAME = 3;
/** 198.18.0.0/16 is set aside for benchmarks, so no real host has such an address. */
const STAND_IN_PREFIX = '198.18';
const MAX_NAMES = 65_000;
/** No such name is a host: the first is for looking up addresses, and the second never exists. */
const NO_HOST = /(^|\.)(arpa|invalid)$/;

export interface Resolver {
  /** The address of a name. An approved name gets one of its own, so a connection tells us which name was meant. */
  addressOf(name: string): string | undefined;
  nameAt(address: string): string | undefined;
  /** Answers the questions that come to this socket. None is passed on. */
  serve(socket: Socket): void;
}

function parse(message: Buffer): Packet {
  try {
    return decode(message);
  } catch {
    return {};
  }
}

export function createResolver(
  isReachable: (name: string) => boolean,
  onRefused: (name: string, fromPort: number) => void,
): Resolver {
  const addresses = new Map([[hostname().toLowerCase(), '127.0.0.1']]);
  const names = new Map<string, string>();

  function addressOf(name: string): string | undefined {
    if (/(^|\.)localhost$/.test(name)) return '127.0.0.1';
    if (!addresses.has(name) && names.size < MAX_NAMES && isReachable(name)) {
      const address = `${STAND_IN_PREFIX}.${Math.floor(names.size / 254)}.${(names.size % 254) + 1}`;
      addresses.set(name, address);
      names.set(address, name);
    }
    return addresses.get(name);
  }

  function replyTo({ id, questions: [question] = [] }: Packet, fromPort: number): Packet | undefined {
    if (!question) return undefined;
    const name = question.name.toLowerCase();
    const isHost = /^[\w-]+(\.[\w-]+)*$/.test(name) && !NO_HOST.test(name);
    const address = isHost ? addressOf(name) : undefined;
    if (isHost && !address) onRefused(name, fromPort);
    return {
      id,
      type: 'response',
      flags: AUTHORITATIVE_ANSWER | RECURSION_AVAILABLE | (address ? 0 : NO_SUCH_NAME),
      questions: [question],
      answers: address && question.type === 'A' ? [{ type: 'A', name: question.name, ttl: 60, data: address }] : [],
    };
  }

  return {
    addressOf,
    nameAt: (address) => names.get(address),
    serve(socket) {
      socket.on('error', () => {});
      socket.on('message', (message, from) => {
        const reply = replyTo(parse(message), from.port);
        // A sender can claim port 0, for which `send` throws.
        if (reply && from.port > 0) socket.send(encode(reply), from.port, from.address);
      });
    },
  };
}
