// This process lives in the sandbox's network, but outside its processes and mounts, where no command can reach it.
// It opens sockets there and hands them to scopegate, which does all the work on them.
import { createSocket } from 'node:dgram';
import { createServer } from 'node:net';

export interface KeeperRequest {
  id: number;
  protocol: 'tcp' | 'udp';
  address: string;
  port: number;
}

export interface KeeperReply {
  id: number;
  error?: string;
}

process.on('disconnect', () => process.exit());
process.on('message', ({ id, protocol, address, port }: KeeperRequest) => {
  const socket = protocol === 'udp' ? createSocket('udp4').bind(port, address) : createServer().listen(port, address);
  socket.on('listening', () => process.send?.({ id }, socket, {}, () => socket.close()));
  socket.on('error', (error: Error) => process.send?.({ id, error: error.message }));
});
