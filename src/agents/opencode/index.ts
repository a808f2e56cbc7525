import type { Agent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const opencode: Agent = { id: 'opencode', name: 'OpenCode', log, launcher };
