import { join } from 'node:path';
import { parse } from 'unbash';
import { describe, expect, test } from 'vitest';
import { createPaths } from '../../../../src/scope/disk/paths.js';
import { stepsOf } from '../../../../src/scope/shell/line/line.js';
import { expansionsOf } from '../../../../src/scope/shell/words/expansions.js';
import { scratch } from '../../../support/files.js';
import { falseClaims } from './claims.js';
import { expandInBash } from './expand.js';
import { NAMES, STEP_VARIABLES, sampleFor } from './samples.js';

const WORDS = Number(process.env.BASH_WORDS ?? 3000);
const SEED = Number(process.env.BASH_SEED ?? 1);
const BATCH = 1000;
const EXAMPLES = 40;

describe.runIf(process.platform === 'linux')('a word against bash', () => {
  function createFolder() {
    const root = scratch(Object.fromEntries(NAMES.map((name) => [join('app', name), ''])));
    const [cwd, home] = [join(root, 'app'), join(root, 'home')];
    const env = { ...STEP_VARIABLES, HOME: home, PATH: process.env.PATH, LC_ALL: 'C.UTF-8' };
    const environment = { variables: STEP_VARIABLES, certain: { HOME: home }, ownPath: [] };
    return { cwd, env, environment, paths: createPaths({ workspace: cwd, home }) };
  }

  /** How we read a line. There is no reading where we say that we do not understand it. */
  function readingsOf(line, folder) {
    const steps = stepsOf(line, folder);
    if (steps.some(({ kind }) => kind !== 'command')) return [];
    // Any later step of `show` is for a shell in which an expansion has failed.
    const show = steps.find((step) => step.args[0]?.value === 'show');
    const { mayFail } = expansionsOf(parse(line).commands);
    return show ? [{ line, steps, args: show.args.slice(1), mayFail }] : [];
  }

  function disagreementsIn(readings, folder) {
    const results = expandInBash(
      readings.map(({ line }) => line),
      folder,
    );
    return readings.flatMap((reading, at) => {
      const gave = JSON.stringify(results[at].values);
      return falseClaims(reading, results[at]).map((claim) => `${claim}: ${reading.line} gave ${gave}`);
    });
  }

  test.each([
    { line: 'show a', args: [{ value: 'b' }], claim: 'has these values' },
    { line: 'show $U', args: [{}], claim: 'does not split' },
    { line: 'show a', args: [{ prefix: 'b' }], claim: 'starts with its prefix' },
    { line: 'show -v', args: [{ isTame: true }], claim: 'cannot be an option' },
    { line: 'show ab', args: [{ isTame: true, outline: '*a' }], claim: 'fits its outline' },
    { line: 'show [7]', args: [{ value: '7' }], claim: 'shows no name on disk' },
    { line: 'show $SECRET', args: [{}], claim: 'shows no secret' },
    { line: 'show $((1/0))', args: [{}], claim: 'cannot fail' },
  ])('a wrong reading of $line is caught: $claim', ({ line, args, claim }) => {
    const found = disagreementsIn([{ line, args, steps: [] }], createFolder());
    expect(found).toEqual([expect.stringMatching(`^${claim}: `)]);
  });

  test('all that we claim of a word holds in bash', { timeout: 60_000 + WORDS * 5 }, () => {
    const folder = createFolder();
    const disagreements = [];
    let understood = 0;
    for (let first = SEED; first < SEED + WORDS; first += BATCH) {
      const lines = Array.from({ length: BATCH }, (_, at) => sampleFor(first + at));
      const readings = lines.flatMap((line) => readingsOf(line, folder));
      understood += readings.length;
      disagreements.push(...disagreementsIn(readings, folder));
    }
    const shortest = disagreements.toSorted((a, b) => a.length - b.length).slice(0, EXAMPLES);
    expect(shortest).toEqual([]);
    expect(understood).toBeGreaterThan(WORDS / 2);
  });
});
