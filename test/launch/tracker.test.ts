import { expect, test } from 'vitest';
import { createTracker } from '../../src/launch/statuses/tracker.js';

const ALLOWED = { call: {}, guard: 'allowed' };
const REFUSED = { ...ALLOWED, logged: { first: 'refused', refusal: {} } };
const shell = (id, status) => ['watching make', `start ${id} 1 make `, `end ${id} ${status}`];

/** Each event is the row of a call that runs `make`, or some records. Returns what became of each call's command. */
function statusesAfter(events, isOneByOne) {
  const tracker = createTracker();
  const commands = [];
  for (const event of events) {
    if (Array.isArray(event)) {
      for (const records of isOneByOne ? event.map((record) => [record]) : [event]) tracker.read(records);
      continue;
    }
    commands.push({ start: ['make'], isWhole: true });
    tracker.expect(commands.slice(-1), event);
  }
  return commands.map((command) => tracker.sightings.get(command)).map((seen) => seen?.status ?? seen?.state);
}

test.each([
  ['calls in turn each get their own status', [ALLOWED, shell(1, 2), ALLOWED, shell(2, 0)], [2, 0]],
  ['calls that are allowed together start in their order', [ALLOWED, ALLOWED, shell(1, 2), shell(2, 0)], [2, 0]],
  [
    'a branch not taken leaves a later status alone',
    [ALLOWED, ['watching make'], ALLOWED, shell(1, 0)],
    ['not-started', 0],
  ],
  ["a call that the agent refused does not take its retry's status", [REFUSED, ALLOWED, shell(1, 0)], [undefined, 0]],
  [
    'a call that is still running keeps its end',
    [ALLOWED, ['start 1 1 make '], ALLOWED, shell(2, 0), ['end 1 2']],
    [2, 0],
  ],
  [
    'a call that starts late gets the start that is left',
    [ALLOWED, ['watching make'], ALLOWED, shell(1, 0), shell(2, 2)],
    [2, 0],
  ],
  ['a start too many counts only if it fails', [ALLOWED, shell(1, 0), shell(2, 2), shell(3, 0)], [2]],
])('%s', (_, events, expected) => {
  expect({ atOnce: statusesAfter(events, false), oneByOne: statusesAfter(events, true) }).toEqual({
    atOnce: expected,
    oneByOne: expected,
  });
});
