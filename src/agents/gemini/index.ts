import type { Agent } from '../agent.js';
import { launcher } from './launch.js';
import { log } from './log.js';

export const gemini: Agent = { id: 'gemini', name: 'Gemini CLI', log, launcher };
