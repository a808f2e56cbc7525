import { describe, expect, test } from 'vitest';
import { parseCall } from '../../src/scope/grammar/typed-call.js';
import { decide } from '../../src/verdict/decision.js';
import { createLedger } from '../../src/verdict/ledger.js';
import { REFUSAL_MARK } from '../../src/verdict/observation.js';
import { layout, matcherFor } from '../support/scope.js';

const { matcher } = matcherFor(layout(), 'edit(src/**), edit(hunter2)', 'edit(src/locked)');
const write = (path) => ({ ...parseCall(`edit(${path})`), tool: 'Write' });

function open(isGuarded) {
  const ledger = createLedger({ matcher, redact: (text) => text.replaceAll('hunter2', '***'), isGuarded });
  return { ...ledger, decisions: () => ledger.rows.map(decide) };
}

describe('without call ids', () => {
  test('an observation joins the answer that has its target', () => {
    const { answer, observe, decisions } = open(true);
    answer(write('src/a'));
    answer(write('src/b'));
    observe({ call: write('src/b'), outcome: 'denied' });
    observe({ call: write('src/a'), outcome: 'allowed' });
    expect(decisions()).toMatchObject([
      { target: 'src/a', outcome: 'allowed' },
      { target: 'src/b', refusedBy: 'agent' },
    ]);
  });

  test('a target that the log spells otherwise joins the last allowed call, but its refusal does not', () => {
    const { answer, observe, rows } = open(true);
    answer(write('src/a'));
    observe({ call: write('src/other'), outcome: 'denied' });
    observe({ call: write('./src/a'), outcome: 'allowed' });
    expect(rows).toMatchObject([
      { guard: 'allowed', logged: { first: 'succeeded' } },
      { guard: 'not-asked', logged: { first: 'refused' } },
    ]);
  });

  test('of two calls with one target, the older is joined first', () => {
    const { answer, observe, decisions } = open(true);
    answer(write('src/a'));
    answer(write('src/a'));
    observe({ call: write('src/a'), outcome: 'denied' });
    expect(decisions()).toMatchObject([{ outcome: 'denied' }, { outcome: 'allowed' }]);
  });

  test.each(['respelled', 'absent'])('a refusal whose target is %s joins the newest allowed call', (targetDoubt) => {
    const { answer, observe, decisions } = open(true);
    for (const path of ['src/a', 'src/b', 'c']) answer(write(path));
    observe({ call: write('other'), outcome: 'denied', targetDoubt });
    expect(decisions()).toMatchObject([
      { target: 'src/a', outcome: 'allowed' },
      { target: 'src/b', refusedBy: 'agent' },
      { target: 'c', refusedBy: 'guard' },
    ]);
  });

  test("the echo of the guard's refusal is no second call", () => {
    const { answer, observe, decisions } = open(true);
    answer(write('b'));
    observe({ call: write('./b'), outcome: 'denied', reason: `${REFUSAL_MARK}: no.` });
    expect(decisions()).toMatchObject([{ target: 'b', refusedBy: 'guard' }]);
  });
});

describe.each(['during the run', 'after it'])('with a log that comes %s', (when) => {
  /** Each call has the id that its hook gives, if it is asked about, and what the log shows of it. */
  function decisionsOn(calls) {
    const { answer, observe, decisions } = open(true);
    const show = ({ path, logged }) => observe({ call: write(path), ...logged });
    for (const call of calls) {
      if ('hookId' in call) answer(write(call.path), call.hookId);
      if (when === 'during the run') show(call);
    }
    if (when === 'after it') calls.forEach(show);
    return decisions()
      .map(({ target, outcome, failed }) => `${target} ${failed ? 'failed' : outcome}`)
      .sort();
  }

  test("an edit that failed before the hook does not take its retry's row, as on Claude Code", () => {
    const failure = { path: 'src/a', logged: { id: '1', outcome: 'invalid', failed: true } };
    const retry = { path: 'src/a', hookId: '2', logged: { id: '2', outcome: 'allowed' } };
    expect(decisionsOn([failure, retry])).toEqual(['src/a allowed', 'src/a failed']);
  });

  test("a denial with a key of the reader's own joins a call that has an id, as on Codex", () => {
    const allowed = { path: 'src/a', hookId: '1', logged: { outcome: 'allowed' } };
    const denied = { path: 'src/b', hookId: '2', logged: { twinKey: 'patch#1', outcome: 'denied' } };
    expect(decisionsOn([allowed, denied])).toEqual(['src/a allowed', 'src/b denied']);
  });

  test('an observation with an id joins a call that has none, as on Copilot CLI and Gemini CLI', () => {
    const allowed = { path: 'src/a', hookId: undefined, logged: { id: '1', outcome: 'allowed' } };
    const denied = { path: 'src/b', hookId: undefined, logged: { id: '2', outcome: 'denied' } };
    expect(decisionsOn([allowed, denied])).toEqual(['src/a allowed', 'src/b denied']);
  });
});

test('a later observation can name the target of a refusal', () => {
  const { observe, decisions } = open(false);
  observe({ id: '1', call: { tool: 'unknown', actions: [] }, outcome: 'denied', targetDoubt: 'absent', reason: 'No.' });
  observe({ id: '1', call: write('b'), outcome: 'denied' });
  expect(decisions()).toMatchObject([{ target: 'b', reason: 'No.', fix: 'edit(b)' }]);
});

describe('an audit with no approve-categories', () => {
  const unscoped = matcherFor(layout(), '', 'edit(src/locked)').matcher;
  const failure = { id: '1', call: write('src/locked'), outcome: 'invalid' };

  function callAfter(...observations) {
    const { observe, rows } = createLedger({ matcher: unscoped, redact: (text) => text, isGuarded: false });
    observations.forEach(observe);
    return rows[0].call;
  }

  test('defers the ruling on a call until it is refused', () => {
    expect(callAfter(failure)).toMatchObject({ basis: 'deferred', standing: 'unlisted' });
    expect(callAfter(failure, { ...failure, outcome: 'denied' })).toMatchObject({ basis: 'ruled', standing: 'denied' });
  });

  test('rules at once on a call whose refusal may not name its target', () => {
    const refusal = { id: '1', call: { tool: 'Write', actions: [] }, outcome: 'denied', targetDoubt: 'absent' };
    const call = callAfter({ ...failure, mayBeRefused: true }, refusal);
    expect(call).toMatchObject({ basis: 'ruled', standing: 'denied', target: 'src/locked' });
  });
});

test.each([
  ['src/a', 'edit(src/**)'],
  ['src/locked', 'edit(src/locked)'],
  ['hunter2', 'edit(***)'],
  ['b', undefined],
])('the entry that decides %s is %s', (path, entry) => {
  expect(decide(open(true).answer(write(path))).entry).toBe(entry);
});

test('a refusal that only quotes our words is a refusal', () => {
  const { answer, observe, decisions } = open(true);
  answer(write('src/a'));
  observe({ call: write('src/a'), outcome: 'denied', reason: `The text '${REFUSAL_MARK}: no.' is not allowed.` });
  expect(decisions()).toMatchObject([{ target: 'src/a', refusedBy: 'agent' }]);
});

test.each(['call-1', undefined])('the late denial of a dropped malformed call with the id %s gets no row', (id) => {
  const { answer, observe, decisions } = open(true);
  const malformed = { tool: 'Write', actions: [{ kind: 'untargeted', category: 'edit' }] };
  answer(malformed, id);
  expect(decisions()).toMatchObject([{ outcome: 'denied' }]);
  answer(write('src/a'));
  observe({ id, call: malformed, outcome: 'denied' });
  expect(decisions()).toMatchObject([{ target: 'src/a', outcome: 'allowed' }]);
});

test('an edit tool is said to write the file that the matcher ruled on', () => {
  const { answer } = open(true);
  const { home } = matcher.files.paths;
  expect(answer({ ...write('../a'), cwd: 'src/lib' }).call.edited).toEqual(['src/a']);
  expect(answer(write('~/notes.txt')).call.edited).toEqual([`${home}/notes.txt`]);
});

test('a valid call withdraws each earlier malformed call of its tool, and no other', () => {
  const { answer, decisions } = open(true);
  const malformed = (tool) => ({ tool, actions: [{ kind: 'untargeted', category: 'edit' }] });
  for (const call of [malformed('Write'), malformed('Edit'), malformed('Write'), write('src/a'), write('src/b')])
    answer(call);
  expect(decisions()).toMatchObject([{ tool: 'Edit', outcome: 'denied' }, { target: 'src/a' }, { target: 'src/b' }]);
});
