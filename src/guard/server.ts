import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isRecord, type Json } from '../base/json.js';

const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

export interface Endpoint {
  url: string;
  token: string;
}

export interface GuardServer {
  endpoint: Endpoint;
  close(): void;
}

async function readMessage(request: IncomingMessage): Promise<Json> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) throw new Error(`a call is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  const message: unknown = JSON.parse(Buffer.concat(chunks).toString());
  if (!isRecord(message)) throw new Error('the hook sent something other than a JSON object');
  return message;
}

/** Answers the agent's hook over loopback. Every agent takes a status other than 200 as a refusal. */
export async function startGuardServer(
  answer: (message: Json, path: string) => unknown,
  onFault: (error: unknown) => void,
): Promise<GuardServer> {
  const token = randomBytes(24).toString('hex');
  const expected = Buffer.from(`Bearer ${token}`);
  const server = createServer(async (request, response) => {
    // A kept connection could time out just as the agent reuses it, and so refuse an approved call.
    const headers = { 'content-type': 'application/json', connection: 'close' };
    const given = Buffer.from(request.headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      return response.writeHead(401, headers).end();
    try {
      const body = JSON.stringify(await answer(await readMessage(request), request.url ?? '/'));
      return response.writeHead(200, headers).end(body);
    } catch (error) {
      onFault(error);
      return response.writeHead(500, headers).end();
    }
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }), 'listening');
  return {
    endpoint: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, token },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
