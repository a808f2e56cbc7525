/** A line's success must never prove a required command that failed or did not run. */
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../support/files.js';
import { layout, matcherFor } from '../../support/scope.js';

const COUNT = Number(process.env.BASH_PROOFS ?? 1500);
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Each wraps the text that holds the required command. `b` is any other command. */
const FORMS = [
  ...['; ', ' && ', ' || ', ' | ', '\n'].flatMap((joint) => [(a, b) => a + joint + b, (a, b) => b + joint + a]),
  (a) => `{ ${a}; }`,
  (a) => `( ${a} )`,
  (a) => `time ${a}`,
  (a) => `time { ${a}; }`,
  (a) => `! ${a}`,
  (a) => `{ ${a}; } 2>/dev/null`,
  (a) => `set -e; ${a}`,
  (a) => `set -eo pipefail; ${a}`,
  (a) => `set -o pipefail && ${a}`,
  (a) => `bash -c ${quoted(a)}`,
  (a) => `bash -ec ${quoted(a)}`,
  (a) => `x=$( ${a} )`,
  (a, b) => `if ${a}; then ${b}; fi`,
  (a, b) => `if ${b}; then ${a}; fi`,
  (a) => `for x in 1; do ${a}; done`,
  (a, b) => `${a} || { ${b}; exit 1; }`,
];
const OTHERS = [
  'true',
  'false',
  'echo',
  'exit',
  'exit 0',
  'exit 1',
  'exit $?',
  'X=$(true) exit',
  '"exit 1"',
  'set +e',
  'set -e',
  "trap 'exit 0' EXIT",
];

const lines = fc
  .array(fc.tuple(fc.constantFrom(...FORMS), fc.constantFrom(...OTHERS)), { minLength: 1, maxLength: 5 })
  .map((layers) => layers.reduce((text, [form, other]) => form(text, other), 'probe'));

test.skipIf(process.platform !== 'linux')('a line that would prove its command fails in bash when that does', () => {
  const { rule } = matcherFor(layout(), 'shell-exec', '', 'shell-exec(probe)');
  const proves = (line) =>
    rule(`shell-exec(${line}\n)`).matches.some(({ proof }) => /^(status|succeeded)$/.test(proof));
  const known = 'set -e; time { probe && echo; }; echo';
  const proving = [...new Set([known, ...fc.sample(lines, { seed: 20270104, numRuns: COUNT })])].filter(proves);

  const folder = scratch({ probe: { script: 'exit 1' } });
  const script = proving.map((line) => `bash -c ${quoted(line)} </dev/null &>/dev/null; echo $?`).join('\n');
  const env = { PATH: `${folder}:/usr/bin:/bin` };
  const statuses = execFileSync('bash', ['--norc'], { input: script, env, encoding: 'utf8' }).trim().split('\n');
  expect(proving.length).toBeGreaterThan(COUNT / 20);
  expect(statuses).toHaveLength(proving.length);
  expect(proving.filter((_, at) => statuses[at] === '0')).toEqual([]);
});
