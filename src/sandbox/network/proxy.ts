import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Env } from '../../base/env.js';
import { hostOf } from '../../scope/grammar/host.js';
import { relay } from './relay.js';

/** A proxy that the step's variables name. It leads to every host, so commands never get a plain connection to it. */
export interface CompanyProxy {
  host: string;
  port: number;
  /** Only plain HTTP shows us which host is asked for. */
  isReadable: boolean;
}

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443 };
const SOCKS_PORT = 1080;
const FORBIDDEN = 403;

export function proxiesIn(env: Env): CompanyProxy[] {
  return Object.entries(env).flatMap(([name, value]) => {
    if (!/^(npm_config_)?((https?|all)_)?proxy$/i.test(name) || !value) return [];
    const text = value.includes('://') ? value.trim() : `http://${value.trim()}`;
    if (!URL.canParse(text)) return [];
    const { hostname, port, protocol } = new URL(text);
    const host = hostname.replace(/^\[|\]$/g, '');
    return { host, port: Number(port) || (DEFAULT_PORTS[protocol] ?? SOCKS_PORT), isReadable: protocol === 'http:' };
  });
}

function headOf({ method, url, httpVersion, rawHeaders }: IncomingMessage): Buffer {
  const headers = rawHeaders.map((text, at) => (at % 2 === 0 ? `${text}: ` : `${text}\r\n`));
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`, 'latin1');
}

/** Serves a command's connection to the proxy, and passes on each request whose host `admits` accepts. */
export function screenProxy(socket: Socket, proxy: CompanyProxy, admits: (host: string) => boolean): void {
  const { host, port } = proxy;

  function isAdmitted({ url = '' }: IncomingMessage): boolean {
    const target = hostOf(url);
    return target !== undefined && admits(target);
  }

  function forward(asked: IncomingMessage, reply: ServerResponse): void {
    if (!isAdmitted(asked)) return void reply.writeHead(FORBIDDEN).end();
    const { method, url: path, headers } = asked;
    const passed = request({ host, port, method, path, headers, agent: false }, (answer) => {
      answer.on('error', () => socket.destroy());
      answer.pipe(reply.writeHead(answer.statusCode ?? FORBIDDEN, answer.rawHeaders));
    });
    reply.on('close', () => passed.destroy());
    asked.pipe(passed.on('error', () => socket.destroy()));
  }

  function tunnel(asked: IncomingMessage, _: unknown, early: Buffer): void {
    if (isAdmitted(asked)) relay(socket, host, port, Buffer.concat([headOf(asked), early]));
    else socket.on('error', () => {}).end(`HTTP/1.1 ${FORBIDDEN} Forbidden\r\n\r\n`);
  }

  createServer(forward).on('connect', tunnel).emit('connection', socket);
}
