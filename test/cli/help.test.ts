import { expect, test } from 'vitest';
import { HELP } from '../../src/cli/arguments.js';

test('--help lists the commands and their options', async () => {
  await expect(HELP).toMatchFileSnapshot('expected/help.txt');
});
