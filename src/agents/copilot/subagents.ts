import type { Setup } from '../agent.js';

export function startsPrograms(_setup: Setup, _name: string): boolean {
  return false;
}
