import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/files.js';
import { runInProcess } from '../support/run.js';

// A generic tool has no sandbox. These tests are here because this suite also runs as a plain user.
function runScript(script, cwd = scratch()) {
  const tool = join(scratch({ tool: { script: `${script}\necho '{"category":"edit","approved":true}'` } }), 'tool');
  return runInProcess({ agent: 'generic', command: tool, 'approve-categories': 'edit' }, { cwd });
}

function isRunning(pid) {
  try {
    return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('a process whose environment cannot be read is ended with its parent', async () => {
  const cwd = scratch();
  // The kernel hides the memory of a program that its user may run but not read.
  const script = `cp /bin/sleep hidden; chmod 111 hidden
    setsid bash -c './hidden 30 & sleep 0.2; echo $! > pid; wait' > /dev/null 2>&1 &
    until [ -s pid ]; do sleep 0.05; done`;
  await runScript(script, cwd);
  await expect.poll(() => isRunning(Number(readFileSync(join(cwd, 'pid'), 'utf8')))).toBe(false);
});

test('read-only folders in TMPDIR are removed', async () => {
  const { report } = await runScript(
    'mkdir -p "$TMPDIR/mod/a"; touch "$TMPDIR/mod/a/go.mod"; chmod -R a-w "$TMPDIR/mod"',
  );
  expect(readdirSync(dirname(report.transcriptFile))).toEqual(['transcript.jsonl']);
});
