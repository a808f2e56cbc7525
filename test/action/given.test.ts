import { expect, test } from 'vitest';
import { undeclaredInputs } from '../../src/action/given.js';
import { runAction } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { claudeLog } from '../support/logs.js';

const problemsWith = (name, more) => undeclaredInputs({ [`INPUT_${name.toUpperCase()}`]: 'value', ...more });

test.each([
  ...['deny-category', 'deny_categories', 'denyCategories', 'denied-categories', 'deny', 'disallowed_tools'].map(
    (name) => [name, 'Did you mean "deny-categories"?'],
  ),
  ['denied-urls', 'Did you mean "deny-categories"?'],
  ['allowed_tools', 'Did you mean "approve-categories"?'],
  ['allowed-urls', 'Did you mean "approve-categories"?'],
  ['available-tools', 'Did you mean "approve-categories"?'],
  ['required-catagories', 'Did you mean "require-categories"?'],
  ['dry_run', 'Did you mean "dry-run"?'],
  ['max-denial', 'Did you mean "max-denials"?'],
  ['modle', 'Did you mean "model"?'],
  ['claude_args', 'Did you mean "agent-args"?'],
  ['codex-version', 'Did you mean "agent-version"?'],
  ['gemini_model', 'Did you mean "model"?'],
  ['github_token', 'Did you mean "github-token"?'],
  ['openai-api-key', "Set OPENAI_API_KEY in the step's env instead."],
  ['safety-strategy', 'Say what may run in approve-categories'],
])('%s is an error: %s', (name, advice) => {
  expect(problemsWith(name)).toEqual([{ input: name.toLowerCase(), message: expect.stringContaining(advice) }]);
});

test.each(['file', 'version', 'mode', 'comment', 'pr_number', 'constructor', 'deny-categories'])(
  'INPUT_%s is left alone',
  (name) => {
    expect(problemsWith(name)).toEqual([]);
  },
);

test.each([
  ['it is empty', 'dry_run', { INPUT_DRY_RUN: ' ' }],
  ['a wrapper hands it on', 'deny_categories', { 'INPUT_DENY-CATEGORIES': 'value' }],
  ['a wrapper hands a key on', 'anthropic_api_key', { ANTHROPIC_API_KEY: 'value' }],
  ["it may be a composite action's, under act", 'settings', { ACT: 'true', GITHUB_ACTION_PATH: '/wrapper' }],
])('an undeclared input is no error when %s', (_, name, env) => {
  expect(problemsWith(name, env)).toEqual([]);
});

test('a mistyped input fails the step with the other problems, and its value is not shown', async () => {
  const env = { 'INPUT_DENY-CATEGORY': 'private-value' };
  const { code, errors, outputs } = await runAction({ prompt: 'Go.', 'approve-categories': 'shell' }, { env });
  expect({ code, verdict: outputs.verdict, messages: errors.map(({ message }) => message) }).toEqual({
    code: 1,
    verdict: 'inconclusive',
    messages: [
      'deny-category: scopegate has no such input, so it would be ignored. Did you mean "deny-categories"?',
      'approve-categories: "shell" is not a category. Did you mean "shell-exec"?',
    ],
  });
});

test('a long result fits into a variable of a later step', async () => {
  const log = claudeLog([]).replace(/"result":"[^"]*"/, `"result":"${'日'.repeat(100_000)}"`);
  const { outputs } = await runAction({ 'log-file': 'log' }, { cwd: scratch({ log }) });
  expect(outputs.result).toBe(`${'日'.repeat(42_665)}…`);
});
