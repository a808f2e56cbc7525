import { spawn } from 'node:child_process';
import type { Socket } from 'node:dgram';
import type { Server } from 'node:net';
import { join } from 'node:path';
import { SandboxError, toolPath } from '../tools.js';
import type { KeeperReply, KeeperRequest } from './keeper.js';

/** Opens sockets in the sandbox's network, which Node cannot enter by itself. */
export interface Keeper {
  listen(address: string, port: number): Promise<Server>;
  bind(address: string, port: number): Promise<Socket>;
  /** Ends the keeper, and closes all that it opened. */
  close(): void;
}

type Handle = Server | Socket;

export function startKeeper(pid: number, dist: string): Keeper {
  const enter = ['--target', `${pid}`, '--user', '--net', '--preserve-credentials'];
  const keeper = spawn(toolPath('nsenter'), [...enter, process.execPath, join(dist, 'keeper.cjs')], {
    cwd: '/',
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    detached: true,
  });
  const waiting = new Map<number, (result: Handle | Error) => void>();
  const handles: Handle[] = [];
  const gone = new SandboxError('the process that opens its sockets has ended');
  let lastId = 0;

  function failAll(): void {
    for (const settle of waiting.values()) settle(gone);
  }
  keeper.on('error', failAll).on('exit', failAll);
  keeper.on('message', ({ id, error }: KeeperReply, handle: Handle) => {
    if (!error) handles.push(handle);
    waiting.get(id)?.(error ? new SandboxError(error) : handle);
    waiting.delete(id);
  });

  function open<T extends Handle>(request: Omit<KeeperRequest, 'id'>): Promise<T> {
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, (result) => (result instanceof Error ? reject(result) : resolve(result as T)));
      keeper.send({ ...request, id }, (error) => error && reject(gone));
    });
  }

  return {
    listen: (address, port) => open({ protocol: 'tcp', address, port }),
    bind: (address, port) => open({ protocol: 'udp', address, port }),
    close() {
      keeper.removeAllListeners('message').kill('SIGKILL');
      for (const handle of handles.splice(0)) handle.close();
    },
  };
}
