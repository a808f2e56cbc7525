import { expect, test } from 'vitest';
import { instructionFiles } from '../../src/agents/instructions.js';
import { IS_WINDOWS, scratch } from '../support/files.js';

test.skipIf(IS_WINDOWS)('a mention that leads through a file, or round a loop of links, imports nothing', () => {
  const workspace = scratch({
    'CLAUDE.md': 'See @notes.md, and install @types/node. Ask @loop.',
    'notes.md': 'x',
    types: 'a file',
    loop: { link: 'loop' },
  });
  const instructions = { firstOf: ['CLAUDE.md'], all: [], imports: 'in-workspace' };
  expect(instructionFiles(instructions, workspace).names).toEqual(['CLAUDE.md', 'notes.md']);
});
