import { expect, test } from 'vitest';
import { claudeLog } from '../support/logs.js';
import { act, repositoryWith } from './act.js';

const WRAPPER = `name: wrapper
description: Wraps the audit.
inputs:
  settings: { description: One of its own }
runs:
  using: composite
  steps:
    - uses: ./
      with: { log-file: log }
`;

async function errorsOf(step) {
  const workflow = `on: push
jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - ${JSON.stringify(step)}
`;
  const ran = await act(repositoryWith(workflow, { log: claudeLog([]), 'wrapper/action.yml': WRAPPER }), 'push');
  return { code: ran.code, errors: ran.of('error').map(({ arg }) => arg) };
}

test('a mistyped input reaches the action, and fails the step', async () => {
  expect(await errorsOf({ uses: './', with: { 'log-file': 'log', 'deny-category': 'edit' } })).toEqual({
    code: 1,
    errors: ['deny-category: scopegate has no such input, so it would be ignored. Did you mean "deny-categories"?'],
  });
});

test("a composite action's own input does not", async () => {
  expect(await errorsOf({ uses: './wrapper', with: { settings: 'own' } })).toEqual({ code: 0, errors: [] });
});
