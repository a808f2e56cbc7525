import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { help } from '../../src/cli/help.js';
import { validateInputs } from '../../src/inputs/validate.js';
import { parseLintOptions } from '../../src/modes/lint/options.js';
import { splitWords } from '../../src/scope/grammar/words.js';

test('--help lists the commands', async () => {
  await expect(help()).toMatchFileSnapshot('expected/help.txt');
});

test.each(COMMANDS)('$name has a help of its own', async (command) => {
  await expect(help(command)).toMatchFileSnapshot(`expected/help-${command.name}.txt`);
});

test.each(COMMANDS.filter(({ inputs }) => inputs.length > 0))('the example of $name is valid', ({ name, example }) => {
  const { kind, inputs, asked } = parseArguments([name, ...splitWords(example)]).job;
  if (kind === 'lint') expect(() => parseLintOptions(inputs)).not.toThrow();
  else expect(validateInputs(inputs, asked?.mode).problems).toEqual([]);
});
