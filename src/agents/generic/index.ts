import type { Agent } from '../agent.js';
import { log } from './log.js';

export const generic: Agent = { id: 'generic', name: 'The tool', log };
