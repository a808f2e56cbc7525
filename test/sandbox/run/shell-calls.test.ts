import { expect, test } from 'vitest';
import { createShellCalls } from '../../../src/sandbox/run/shell-calls.js';
import { scratch } from '../../support/files.js';

function open(onWait = () => {}) {
  const starts = [];
  const start = (text) => starts.push({ id: String(starts.length), text });
  const calls = createShellCalls(
    () => starts,
    scratch(),
    () => onWait(start),
  );
  function allow(line, first, cwd) {
    const row = { line, guard: 'allowed', logged: first && { first } };
    calls.add(row, { tool: 'Bash', actions: [{ kind: 'shell', line }], cwd });
  }
  return { calls, allow, start };
}

test.each([
  ['as it is', "-c cd . && echo 'a b'"],
  ['quoted, wrapped and without its cd', `-c source snapshot && eval 'echo '"'"'a b'"'"'' && pwd -P >| cwd`],
  ['after a prefix', "-c shopt -u promptvars; { cd . && echo 'a b'\n}; exit $?"],
])('a line that reaches a shell %s has entered', (_, text) => {
  const { calls, allow, start } = open();
  allow("cd . && echo 'a b'", 'succeeded');
  start(text);
  expect(calls.someEscaped()).toBe(false);
});

test.each([
  ['succeeded, with no shell', 'succeeded', [], { escaped: true, failedOutside: false }],
  ["succeeded, with only another line's shell", 'succeeded', ['-c ls'], { escaped: true, failedOutside: false }],
  ['failed, with no shell', 'failed', [], { escaped: false, failedOutside: true }],
  ['failed, with its shell', 'failed', ['-c make'], { escaped: false, failedOutside: false }],
  ['is not in the log yet', undefined, [], { escaped: false, failedOutside: false }],
])('of a call that %s', (_, first, later, expected) => {
  const { calls, allow, start } = open();
  start('-c make');
  allow('make', first);
  later.forEach(start);
  expect({ escaped: calls.someEscaped(), failedOutside: calls.allFailedOutside() }).toEqual(expected);
});

test('a failed call is no sign of an escape once any call has entered', () => {
  const { calls, allow, start } = open();
  allow('make', 'failed');
  allow('ls', 'succeeded');
  start('-c ls');
  expect(calls.allFailedOutside()).toBe(false);
});

test('a background call has time to start its shell', () => {
  const { calls, allow } = open((start) => start('-c make'));
  allow('make', 'succeeded');
  expect(calls.someEscaped()).toBe(false);
});

test('a call in a missing folder is not looked for', () => {
  const { calls, allow } = open();
  allow('make', 'failed', 'missing');
  expect(calls.allFailedOutside()).toBe(false);
});

test('a shell goes to the line with all its words, or else to the last that was allowed before it', () => {
  const { calls, allow, start } = open();
  allow('npm test');
  allow('cd . && go test');
  start('-c npm test');
  start('-c go test');
  allow('npm test later');
  const lineOf = (shellId) => calls.callOf(shellId).line;
  expect({ whole: lineOf('0'), shortened: lineOf('1'), unknown: lineOf('9') }).toEqual({
    whole: 'npm test',
    shortened: 'cd . && go test',
    unknown: 'npm test later',
  });
});
