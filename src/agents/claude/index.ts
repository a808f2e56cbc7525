import type { Agent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const claude: Agent = { id: 'claude', name: 'Claude Code', log, launcher };
