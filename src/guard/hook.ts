/**
 * The hook for agents that can only run a command: it passes its input to the guard, and prints the answer.
 * It starts once for each call, so it is bundled alone, as CommonJS, and does without node:http.
 */
import { readFileSync, writeSync } from 'node:fs';
import { connect } from 'node:net';
import { NO_ANSWER_MARK } from '../verdict/observation.js';

/** Less than the agent's own limit, past which some agents let the call run. */
const TIMEOUT_MS = 110_000;

function refuse(why: unknown): never {
  writeSync(2, `${NO_ANSWER_MARK}: ${why}\n`);
  process.exit(2);
}

process.on('uncaughtException', refuse);
const { url, token } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as { url: string; token: string };
const message = readFileSync(0);
const chunks: Buffer[] = [];
const socket = connect(Number(new URL(url).port), '127.0.0.1');
socket.setTimeout(TIMEOUT_MS, () => refuse('timed out'));
socket.write(`POST / HTTP/1.0\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${message.length}\r\n\r\n`);
socket.write(message);
socket.on('data', (chunk) => chunks.push(chunk));
socket.on('end', () => {
  const [head = '', body = ''] = Buffer.concat(chunks).toString().split('\r\n\r\n');
  if (!/^HTTP\/1\.\d 200 /.test(head)) refuse(head.split('\r\n')[0] || 'no reply');
  writeSync(1, JSON.stringify(JSON.parse(body)));
  process.exit(0);
});
