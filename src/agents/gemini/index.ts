import type { NamedAgent } from '../agent.js';
import { conversation } from './conversation.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const gemini: NamedAgent = { kind: 'named', id: 'gemini', name: 'Gemini CLI', log, conversation, launcher };
