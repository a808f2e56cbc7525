import { expect, test } from 'vitest';
import { validateInputs } from '../../src/inputs/validate.js';
import { runAction } from '../support/bundle.js';
import { scratch } from '../support/files.js';

test.each([
  [{ attach: ' Start ', 'approve-categories': 'edit', 'dry-run': 'false' }, []],
  [{ attach: 'verdict', 'warn-only': 'false', 'comment-on-pr': 'never' }, []],
  [{ attach: 'true', 'approve-categories': 'edit' }, ['attach']],
  [{ attach: 'start' }, ['approve-categories']],
  [{ attach: 'start', 'approve-categories': 'edit', prompt: 'Go.', 'max-denials': '1' }, ['prompt', 'max-denials']],
  [{ attach: 'start', 'approve-categories': 'edit', agent: 'generic' }, ['agent']],
  [{ attach: 'verdict', 'deny-categories': 'edit', 'warn-only': 'true' }, ['deny-categories', 'warn-only']],
])('%j has problems with %j', (given, inputs) => {
  expect(validateInputs(given).problems.map(({ input }) => input)).toEqual(inputs);
});

test('a verdict with nothing attached fails, and says what to add', async () => {
  expect(await runAction({ attach: 'verdict' }, { env: { RUNNER_TEMP: scratch() } })).toMatchObject({
    code: 1,
    outputs: { verdict: 'inconclusive' },
    errors: [{ message: expect.stringContaining('Add one with attach: start') }],
  });
});

test('post does nothing after another mode', async () => {
  const posted = await runAction({ prompt: 'Go.', 'approve-categories': 'edit' }, { entry: 'post' });
  expect(posted).toMatchObject({ code: 0, stdout: '', summary: '', outputs: {} });
});
