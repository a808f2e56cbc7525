import { jobServices, type SocketAddress } from '../sandbox/network/socket-tables.js';
import { listProcesses } from './processes.js';

/** The machine as it was when we attached. */
export interface Baseline {
  time: number;
  processes: number[];
  /** What listened on loopback. Commands reach nothing else there. */
  services: SocketAddress[];
}

export function takeBaseline(): Baseline {
  return { time: Date.now(), processes: listProcesses(), services: jobServices() };
}
