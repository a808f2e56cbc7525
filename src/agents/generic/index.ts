import type { GenericAgent } from '../agent.js';
import { log } from './log.js';

export const generic: GenericAgent = { kind: 'generic', id: 'generic', name: 'The tool', log };
