import { expect, test } from 'vitest';
import { allRounds } from '../../../src/scope/shell/line/shells.js';

const at = (cwd) => ({ cwd, variables: new Map() });
const foldersOf = (shells) => shells.map(({ cwd }) => cwd);
const inSub = ({ cwd }) => at(cwd && `${cwd}/sub`);

test.for([
  [
    'that changes nothing is read once',
    (from) => ({ ends: from, jumps: [] }),
    { starts: [['/w']], ends: ['/w'], jumps: [] },
  ],
  [
    'that changes folder is read again from an unknown one',
    (from) => ({ ends: from.map(inSub), jumps: [] }),
    { starts: [['/w'], [undefined]], ends: [undefined], jumps: [] },
  ],
  [
    'that always ends in one folder is read no third time',
    () => ({ ends: [at('/other')], jumps: [] }),
    { starts: [['/w'], [undefined]], ends: [undefined], jumps: [] },
  ],
  [
    'that jumps from another folder is read again, and the jumps of both readings count',
    (from) => ({ ends: from, jumps: from.map(inSub) }),
    { starts: [['/w'], [undefined]], ends: [undefined], jumps: ['/w/sub', undefined] },
  ],
])('a round %s', ([, readRound, expected]) => {
  const starts = [];
  const noted = (from) => {
    starts.push(foldersOf(from));
    return readRound(from);
  };
  const { ends, jumps } = allRounds(noted, [at('/w')]);
  expect({ starts, ends: foldersOf(ends), jumps: foldersOf(jumps) }).toEqual(expected);
});
