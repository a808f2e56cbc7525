import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRecorder } from '../../src/sandbox/run/recorder.js';
import { createShellCalls } from '../../src/sandbox/run/shell-calls.js';
import { parseCall } from '../../src/scope/grammar/typed-call.js';
import { createLedger } from '../../src/verdict/ledger.js';
import { layout, matcherFor } from '../support/scope.js';

test('what a second settling reports again gets no second row', () => {
  const { matcher } = matcherFor(layout(), 'shell-exec');
  const { workspace } = matcher.files.paths;
  const rules = { matcher, redact: (text) => text };
  const ledger = createLedger({ ...rules, isGuarded: true });
  const calls = createShellCalls(() => [], workspace);
  const recorder = createRecorder(ledger, calls, rules);
  const blocks = [{ kind: 'write', path: join(workspace, '.git/config') }];

  for (const line of ['make', 'make test']) {
    const call = parseCall(`shell-exec(${line})`);
    calls.add(ledger.answer(call), call);
    recorder.aftermath({ blocks, changed: [join(workspace, 'README.md')] });
  }

  expect(ledger.rows.filter(({ sandbox }) => sandbox)).toMatchObject([
    { call: { target: '.git/config' }, sandbox: { effect: 'blocked', during: 'make' } },
    { call: { target: 'README.md' }, sandbox: { effect: 'changed', during: 'make' } },
  ]);
});
