import { expect, test } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { createLedger } from '../../src/verdict/ledger.js';
import { layout, matcherFor } from '../support/scope.js';

test('a call at which a follower stops the run is refused, and gets no row', () => {
  const { matcher } = matcherFor(layout(), 'shell-exec');
  const ledger = createLedger({ matcher, redact: (text) => text, isGuarded: true });
  const stopping = new AbortController();
  const answered = [];
  const follower = { beforeCall: () => stopping.abort(), onAnswer: (row) => answered.push(row) };
  const guard = createGuard(matcher, ledger, stopping.signal, [follower]);
  const refusal = guard.ask({ tool: 'Bash', actions: [{ kind: 'shell', line: 'make' }] });
  expect({ refusal, rows: ledger.rows, answered }).toEqual({
    refusal: 'scopegate refused this call: the run is being stopped.',
    rows: [],
    answered: [],
  });
});
