import type { NamedAgent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const opencode: NamedAgent = { kind: 'named', id: 'opencode', name: 'OpenCode', log, launcher };
