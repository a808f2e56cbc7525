import { expect, test } from 'vitest';
import { validateInputs } from '../../src/inputs/validate.js';

test('the files and folders that inputs name are not looked at', () => {
  const given = {
    'approve-categories': 'edit',
    'prompt-file': 'no.md',
    'mcp-config': 'no.json',
    'working-directory': 'no',
  };
  expect(validateInputs(given)).toMatchObject({ inputs: { mode: 'run', promptFile: 'no.md' }, problems: [] });
});

test('each problem names its input', () => {
  const { problems } = validateInputs({ 'approve-categories': 'shell', prompt: 'Go.', tasks: 'a', 'max-denials': '0' });
  expect(problems).toEqual([
    { input: 'approve-categories', message: '"shell" is not a category. Did you mean "shell-exec"?' },
    { input: 'tasks', message: 'it is for the generic agent; Claude Code takes a prompt. Remove it.' },
    { input: 'max-denials', message: '"0" is not a whole number from 1 up. Leave it out for no limit.' },
  ]);
});
