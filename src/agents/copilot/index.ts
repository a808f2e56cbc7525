import type { NamedAgent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const copilot: NamedAgent = { kind: 'named', id: 'copilot', name: 'Copilot CLI', log, launcher };
