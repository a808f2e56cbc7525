import { describe, expect, test } from 'vitest';
import { readUntilSettled } from '../../../src/scope/shell/line/passes.js';
import { ChangeSet } from '../../../src/scope/shell/line-changes.js';

const command = { kind: 'command', inner: [], isInLoop: false };
const made = (path, as = 'file') => ({ kind: 'made', path, as });
const inTurn = (path) => ({ newChanges: [{ change: made(path), isUnordered: false }] });
const outOfTurn = (path) => ({ newChanges: [{ change: made(path), isUnordered: true }] });
const SETS_VARIABLES = { mayHaveSetVariables: true };

/** Plays passes that find these things in turn, and then nothing. */
function play(findings, steps = [command, command]) {
  const assumptions = [];
  const reading = readUntilSettled((assumed) => {
    const found = findings[assumptions.length];
    assumptions.push(assumed);
    return { steps, newChanges: [], mayHaveSetVariables: false, opensFile: false, ...found };
  });
  return { assumptions, addedSteps: reading.steps.slice(steps.length) };
}

describe('the passes over a line', () => {
  test.for([
    ['that changes nothing', 1, []],
    ['whose lone command changes the disk', 1, [inTurn('/a')], [command]],
    ['whose lone command does so in a loop', 2, [outOfTurn('/a')], [{ ...command, isInLoop: true }]],
    ['whose lone command runs another that does', 2, [inTurn('/a')], [{ ...command, inner: [command] }]],
    ['of several commands that changes the disk', 2, [inTurn('/a')]],
    ['whose second pass finds a change in its turn', 2, [inTurn('/a'), inTurn('/b')]],
    ['whose second pass finds a change out of turn', 3, [inTurn('/a'), outOfTurn('/b')]],
    ['that may set variables', 2, [SETS_VARIABLES, SETS_VARIABLES]],
    ['whose second pass finds that it may set variables', 3, [inTurn('/a'), SETS_VARIABLES]],
    ['whose second pass finds its first change', 3, [SETS_VARIABLES, inTurn('/a')]],
    ['that settles at the last moment', 5, ['/a', '/b', '/c', '/d'].map(outOfTurn)],
  ])('a line %s takes %i', ([, passes, findings, steps]) => {
    const { assumptions, addedSteps } = play(findings, steps);
    expect({ passes: assumptions.length, addedSteps }).toEqual({ passes, addedSteps: [] });
  });

  test('each assumes all that those before it found', () => {
    expect(play([{ ...inTurn('/a'), ...SETS_VARIABLES }, outOfTurn('/b')]).assumptions).toEqual([
      { changes: [], mayHaveSetVariables: false },
      { changes: [made('/a')], mayHaveSetVariables: true },
      { changes: [made('/a'), made('/b')], mayHaveSetVariables: true },
    ]);
  });

  test('a line that five do not settle may write or read any path', () => {
    const { assumptions, addedSteps } = play(['/a', '/b', '/c', '/d', '/e', '/f'].map(outOfTurn));
    expect(assumptions).toHaveLength(5);
    expect(addedSteps.map(({ touch }) => [touch.kind, touch.path.value])).toEqual([
      ['edit', undefined],
      ['read', undefined],
    ]);
  });
});

describe('a set of changes', () => {
  test.for([
    made('/a'),
    { kind: 'link', path: '/a', maker: 'not a copy' },
    { kind: 'removed', path: undefined },
    { kind: 'moved', path: '/a' },
    { kind: 'new-mode', path: '/a' },
    { kind: 'name', name: 'a' },
  ])('takes a change of the kind $kind as new only once', (change) => {
    const changes = new ChangeSet([]);
    const seen = { wasEmpty: changes.isEmpty, first: changes.add(change), second: changes.add(change) };
    expect({ ...seen, isEmpty: changes.isEmpty }).toEqual({
      wasEmpty: true,
      first: true,
      second: false,
      isEmpty: false,
    });
  });

  test('takes a wider kind of path as new, and a narrower one as known', () => {
    expect(new ChangeSet([made('/a')]).add(made('/a', 'anything'))).toBe(true);
    expect(new ChangeSet([made('/a', 'anything')]).add(made('/a'))).toBe(false);
  });

  test('takes a known link from another maker as new', () => {
    const link = (maker) => ({ kind: 'link', path: '/a', maker });
    expect(new ChangeSet([link('not a copy')]).add(link('/b\0/a'))).toBe(true);
  });
});
