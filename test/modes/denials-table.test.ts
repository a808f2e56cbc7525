import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { textOf } from '../support/docs.js';
import { audit, deniedIn, recordedRuns } from '../support/logs.js';

/** What `jq 'select(.type=="result").permission_denials'` shows, had it been adapted to the log's form. */
function listedDenials(path) {
  const text = readFileSync(path, 'utf8').trim();
  const events = path.endsWith('.json') ? [JSON.parse(text)].flat() : text.split('\n').map((line) => JSON.parse(line));
  return events.flatMap((event) => event.permission_denials ?? []).length;
}

/** What one run adds to each column, in the table's order. */
async function cellsOf({ paths, denials, marked, exitCode }) {
  const report = await audit(paths);
  const reported = deniedIn(report).length;
  const falseAlarms = Math.max(0, reported - marked);
  const hasDenial = denials > 0;
  const listed = listedDenials(paths[0]);
  return Object.values({
    runs: hasDenial,
    caughtByExitCode: hasDenial && exitCode !== 0,
    caughtByJq: listed > 0,
    caughtByUs: hasDenial && report.verdict !== 'passed',
    denials,
    marked,
    listed,
    found: reported - falseAlarms,
    falseAlarms,
  }).map(Number);
}

async function rowOf(label, runs) {
  const cells = await Promise.all(runs.map(cellsOf));
  const sums = cells[0].map((_, column) => cells.reduce((sum, row) => sum + row[column], 0));
  return `| ${[label, ...sums].join(' | ')} |`;
}

test('the table in docs/audit.md is what the recorded logs give', async () => {
  const rows = [];
  for (const { id, name, launcher } of NAMED_AGENTS) {
    const isTested = (run) => run.name.startsWith(launcher.testedVersion);
    const older = recordedRuns(id).filter((run) => !isTested(run));
    rows.push(await rowOf(`${name} ${launcher.testedVersion}`, recordedRuns(id).filter(isTested)));
    if (older.length > 0) rows.push(await rowOf(`${name}, older`, older));
  }
  expect(textOf('docs/audit.md').match(/^\| \w.*\| \d+ \|$/gm)).toEqual(rows);
});
