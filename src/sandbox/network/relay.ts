import { connect, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';

/** Joins a command's connection to a new one outside, until either ends. `head` is sent first. */
export function relay(inside: Duplex, host: string, port: number, head?: Buffer): void {
  const outside = connect({ host, port, allowHalfOpen: true, noDelay: true, autoSelectFamily: true });
  if (head) outside.write(head);
  inside.allowHalfOpen = true;
  inside.on('close', () => outside.destroySoon());
  inside.on('error', () => outside.destroy());
  outside.on('error', () => inside.destroy());
  inside.pipe(outside).pipe(inside);
  // What is left of a connection must not keep scopegate running.
  outside.unref();
}

export function refuse(socket: Socket): void {
  socket.on('error', () => {}).resetAndDestroy();
}
