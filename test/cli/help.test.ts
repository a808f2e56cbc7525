import { expect, test } from 'vitest';
import { help } from '../../src/cli/help.js';

test('--help lists the commands and their options', async () => {
  await expect(help()).toMatchFileSnapshot('expected/help.txt');
});
