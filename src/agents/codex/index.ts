import type { NamedAgent } from '../agent.js';
import { conversation } from './conversation.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const codex: NamedAgent = { kind: 'named', id: 'codex', name: 'Codex', log, conversation, launcher };
