import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/registry.js';
import { textOf } from '../support/docs.js';
import { audit, deniedIn, recordedRuns } from '../support/logs.js';

/** What `jq 'select(.type=="result").permission_denials'` shows, had it been adapted to the log's form. */
function listedDenials(path) {
  const text = readFileSync(path, 'utf8').trim();
  const events = path.endsWith('.json') ? [JSON.parse(text)].flat() : text.split('\n').map((line) => JSON.parse(line));
  return events.flatMap((event) => event.permission_denials ?? []).length;
}

async function rowOf(label, runs) {
  const denied = runs.filter(({ denials }) => denials > 0);
  const reports = await Promise.all(denied.map(({ paths }) => audit(paths)));
  const sum = (numbers) => numbers.reduce((a, b) => a + Number(b), 0);
  const listed = denied.map(({ paths }) => listedDenials(paths[0]));
  const cells = [
    [
      denied.length,
      denied.map(({ exitCode }) => exitCode !== 0),
      listed.map(Boolean),
      reports.map(({ verdict }) => verdict !== 'passed'),
    ],
    [
      denied.map(({ denials }) => denials),
      denied.map(({ marked }) => marked),
      listed,
      reports.map((report, at) => Math.min(deniedIn(report).length, denied[at].marked)),
    ],
  ];
  return `| ${[label, ...cells.flat().map((cell) => sum([cell].flat()))].join(' | ')} |`;
}

test('the table in docs/audit.md is what the recorded logs give', async () => {
  const rows = [];
  for (const { id, name, launcher } of AGENTS.filter((agent) => agent.launcher)) {
    const isTested = (run) => run.name.startsWith(launcher.testedVersion);
    const older = recordedRuns(id).filter((run) => !isTested(run));
    rows.push(await rowOf(`${name} ${launcher.testedVersion}`, recordedRuns(id).filter(isTested)));
    if (older.length > 0) rows.push(await rowOf(`${name}, older`, older));
  }
  expect(textOf('docs/audit.md').match(/^\| \w.*\| \d+ \|$/gm)).toEqual(rows);
});
