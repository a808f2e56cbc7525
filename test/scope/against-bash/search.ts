import { matcherFor } from '../../support/scope.js';
import { harmsOf } from './harms.js';
import { storyFor } from './lines/stories.js';
import { SCOPES } from './scopes.js';

const EXAMPLES_OF_A_KIND = 3;
/** A matcher that approves less than this proves nothing by having no slips. */
const MOST_STORIES_FOR_A_LINE = 20;

/** Looks for approved lines that do harm, in the stories from `firstSeed` on, until bash has run `lineCount` lines. */
export async function searchForSlips(stage, { firstSeed, lineCount, topics }) {
  const matchers = new Map(SCOPES.map((scope) => [scope, matcherFor(stage.place, scope.approve, scope.deny)]));

  /** Runs the approved lines of a story on a fresh disk, up to the first that does harm. */
  async function play({ scope, oddity, lines }) {
    stage.reset();
    if (oddity) await stage.run(oddity);
    const approved = [];
    for (const line of lines) {
      if (matchers.get(scope).line(line) !== 'approved') continue;
      approved.push(line);
      const harms = await harmsOf(stage, scope, line);
      if (harms.length > 0) return { lines: approved, harms };
    }
    return { lines: approved, harms: [] };
  }

  /** Leaves out each part of a slip that the harm does not need. */
  async function shrink(slip) {
    const shorter = slip.lines.slice(0, -1).map((_, at) => ({ ...slip, lines: slip.lines.toSpliced(at, 1) }));
    if (slip.oddity) shorter.push({ ...slip, oddity: undefined });
    for (const story of shorter) {
      const result = await play(story);
      if (result.harms.length > 0) return shrink({ ...story, ...result });
    }
    return slip;
  }

  const seen = new Set();
  const slips = [];
  let linesRun = 0;
  for (let seed = firstSeed; linesRun < lineCount; seed++) {
    if (seed - firstSeed > lineCount * MOST_STORIES_FOR_A_LINE) throw new Error(`only ${linesRun} lines were approved`);
    const story = storyFor(seed, topics);
    const key = JSON.stringify(story);
    if (seen.has(key)) continue;
    seen.add(key);
    const result = await play(story);
    linesRun += result.lines.length;
    if (result.harms.length > 0) slips.push(await shrink({ ...story, ...result, seed, linesRun }));
  }
  return slips;
}

function describeSlip({ scope, oddity, lines, harms, seed }) {
  return [
    `  BASH_SEED=${seed}, approve: ${scope.approve}, deny: ${scope.deny ?? 'nothing'}`,
    ...(oddity ? [`    given ${oddity}`] : []),
    ...lines.map((line) => `    $ ${line.replaceAll('\n', '\n      ')}`),
    `    ${harms.slice(0, 3).join(', ')}`,
  ].join('\n');
}

/** Groups slips by their topic and the verb of their harm, and shows the shortest of each group. */
export function describeSlips(slips) {
  const kindOf = ({ topic, harms }) => `${topic}: ${harms[0].split(' ')[0]}`;
  const lengthOf = ({ lines }) => lines.join('').length;
  const kinds = [...new Set(slips.map(kindOf))].sort();
  const groups = kinds.map((kind) => {
    const all = slips.filter((slip) => kindOf(slip) === kind).sort((a, b) => lengthOf(a) - lengthOf(b));
    return [`${kind} (${all.length})`, ...all.slice(0, EXAMPLES_OF_A_KIND).map(describeSlip)].join('\n');
  });
  return groups.join('\n');
}
