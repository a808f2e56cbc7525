import type { Agent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const codex: Agent = { id: 'codex', name: 'Codex', log, launcher };
