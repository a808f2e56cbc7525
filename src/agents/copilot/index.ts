import type { Agent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const copilot: Agent = { id: 'copilot', name: 'Copilot CLI', log, launcher };
