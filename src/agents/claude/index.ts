import type { NamedAgent } from '../agent.js';
import { conversation } from './conversation.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const claude: NamedAgent = { kind: 'named', id: 'claude', name: 'Claude Code', log, conversation, launcher };
