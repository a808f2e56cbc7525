import type { NamedAgent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const codex: NamedAgent = { kind: 'named', id: 'codex', name: 'Codex', log, launcher };
