import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { bareEnv, CLI, kindsOf } from '../support/bundle.js';
import { IS_WINDOWS } from '../support/files.js';
import { claudeLog } from '../support/logs.js';

/** More than a pipe holds, so the audit has read the calls before it once this is written. */
const PADDING = '\n'.repeat(2 ** 21);

const CANCELLED = expect.stringContaining('The audit was cancelled before it had read the whole log.');

test.skipIf(IS_WINDOWS).each([
  { signal: 'SIGINT', outcome: 'allowed', code: 2, kinds: ['inconclusive'] },
  { signal: 'SIGTERM', outcome: 'denied', code: 1, kinds: ['silent-denial', 'inconclusive'] },
])('$signal ends an audit with a verdict on the call that was $outcome', async ({ signal, outcome, code, kinds }) => {
  const audit = spawn(process.execPath, [CLI, 'audit', '-', '--json'], { env: bareEnv() });
  const write = promisify(audit.stdin.write.bind(audit.stdin));
  await write(claudeLog([['Bash', { command: 'make' }, outcome]]) + PADDING);
  audit.kill(signal);
  const [report] = await Promise.all([json(audit.stdout), once(audit, 'exit')]);
  expect({
    code: audit.exitCode,
    stopped: report.stopped,
    kinds: kindsOf(report),
    doubt: report.findings.at(-1).message,
  }).toEqual({ code, stopped: 'cancelled', kinds, doubt: CANCELLED });
});
