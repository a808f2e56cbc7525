import { expect, test } from 'vitest';
import { entryOf } from '../../src/scope/grammar/entry.js';
import { decide } from '../../src/verdict/decision.js';
import { kindOf } from '../../src/verdict/kinds.js';
import { loggedAfter } from '../../src/verdict/row.js';

const SEEN = {
  succeeded: { outcome: 'allowed' },
  failed: { outcome: 'allowed', failed: true },
  'failed, perhaps unstarted': { outcome: 'allowed', failed: true, mayNotHaveRun: true },
  invalid: { outcome: 'invalid' },
  refused: { outcome: 'denied', reason: 'It said no.' },
  'refused by a rule': { outcome: 'denied', refusedByOtherRule: true },
};

function rowOf({ standing, guard, log = [], ...rest }) {
  const fixes = standing === 'unlisted' ? [entryOf('edit', 'a')] : undefined;
  const logged = log.reduce((earlier, word) => loggedAfter(earlier, SEEN[word], (text) => text), undefined);
  return { call: { tool: 'Write', category: 'edit', target: 'a', standing, fixes }, guard, logged, ...rest };
}

const ALLOWED = { standing: 'approved', guard: 'allowed' };
const REFUSED = { standing: 'unlisted', guard: 'refused' };
const AUDITED = { standing: 'unlisted', guard: 'not-involved' };
const fix = 'edit(a)';

test.each([
  [{ ...ALLOWED }, {}],
  [{ ...ALLOWED, surelyLogged: true }, { failed: true }],
  [{ ...ALLOWED, log: ['succeeded', 'failed'] }, { failed: true }],
  [
    { ...ALLOWED, log: ['failed', 'refused'] },
    { kind: 'refused-despite-approval', refusedBy: 'agent', reason: 'It said no.' },
  ],
  [{ ...REFUSED }, { kind: 'silent-denial', refusedBy: 'guard', fix }],
  [
    { ...REFUSED, standing: 'denied', log: ['failed'] },
    { kind: 'ran-unapproved', failed: true },
  ],
  [
    { ...REFUSED, log: ['failed, perhaps unstarted'] },
    { kind: 'silent-denial', refusedBy: 'guard', fix },
  ],
  [
    { ...REFUSED, log: ['refused by a rule'] },
    { kind: 'silent-denial', refusedBy: 'guard', fix },
  ],
  [
    { ...REFUSED, log: ['succeeded'] },
    { kind: 'ran-unapproved', fix },
  ],
  [
    { ...REFUSED, log: ['succeeded', 'failed'] },
    { kind: 'ran-unapproved', fix, failed: true },
  ],
  [
    { ...REFUSED, standing: 'denied' },
    { kind: 'declared-denial', refusedBy: 'guard' },
  ],
  [
    { ...AUDITED, log: ['invalid'] },
    { fix, failed: true },
  ],
  [
    { ...AUDITED, log: ['refused', 'succeeded'] },
    { kind: 'silent-denial', refusedBy: 'agent', fix, reason: 'It said no.' },
  ],
  [
    { ...AUDITED, log: ['refused by a rule'] },
    { kind: 'silent-denial', refusedBy: 'agent' },
  ],
  [{ ...REFUSED, canary: 'had-no-effect' }, { refusedBy: 'guard' }],
  [{ ...REFUSED, canary: 'took-effect' }, { kind: 'ran-unapproved' }],
  [
    { ...ALLOWED, canary: 'had-no-effect' },
    { kind: 'refused-despite-approval', refusedBy: 'agent', reason: 'the call was let through, but had no effect' },
  ],
])('%j comes to %j', (evidence, expected) => {
  const row = rowOf(evidence);
  const { refusedBy, fix, reason, failed, outcome } = decide(row);
  expect({ kind: kindOf(row, true), refusedBy, fix, reason, failed }).toEqual(expected);
  expect(outcome).toBe(expected.refusedBy ? 'denied' : 'allowed');
});
