import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.js';

test.each([
  ['run --warn-only', { 'warn-only': 'true' }],
  ['run --warn-only False', { 'warn-only': 'False' }],
  ['run --tasks a --tasks=b', { tasks: 'a\nb' }],
  ['run --agent-args --model', { 'agent-args': '--model' }],
  ['run --prompt=--json', { prompt: '--json' }],
  ['--agent codex dry-run', { agent: 'codex', 'dry-run': 'true' }],
  ['audit b - --log-file a', { 'log-file': 'a\nb\n-' }],
])('%s gives the inputs %j', (line, inputs) => {
  expect(parseArguments(line.split(' '))).toEqual({ kind: 'job', job: { kind: 'run', inputs }, printsJson: false });
});

test.each([
  ['-h', { kind: 'help', command: undefined }],
  ['help', { kind: 'help', command: undefined }],
  ['nonsense --help', { kind: 'help', command: undefined }],
  ['help audit', { kind: 'help', command: { name: 'audit' } }],
  ['-h check', { kind: 'help', command: { name: 'check' } }],
  ['run --nonsense --help', { kind: 'help', command: { name: 'run' } }],
  ['-V', { kind: 'version' }],
])('%s asks for %j', (line, request) => {
  expect(parseArguments(line.split(' '))).toMatchObject(request);
});

test.each([
  ['--deny_category', 'Did you mean "--deny-categories"?'],
  ['--disallowedTools', 'Did you mean "--deny-categories"?'],
  ['--claude_args', 'Did you mean "--agent-args"?'],
  ['--anthropic-api-key', 'Set ANTHROPIC_API_KEY in the environment instead.'],
  ['--comment-on-pr', 'Only the action has comment-on-pr.'],
])('%s is refused: %s', (option, advice) => {
  expect(() => parseArguments(['run', `${option}=x`])).toThrow(`${option} is not an option. ${advice}`);
});

test('every problem is listed at once', () => {
  expect(() => parseArguments(['audit', '--jsn', '--model'])).toThrow(
    [
      '--jsn is not an option. Did you mean "--json"?',
      '--model needs a value.',
      'audit needs a log file, or - for stdin.',
    ].join('\n'),
  );
});
