import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createLedger } from '../../src/verdict/ledger.js';
import { decidingAttempt } from '../../src/verdict/required/attempts.js';
import { scratch } from '../support/files.js';
import { audit, claudeLog } from '../support/logs.js';
import { layout, matcherFor } from '../support/scope.js';

const TEST = 'shell-exec(npm test *)';
const { matcher } = matcherFor(layout(), 'shell-exec, edit', '', TEST);

function resultOf(line, failed) {
  const ledger = createLedger({ matcher, redact: (text) => text, isGuarded: false });
  ledger.observe({ call: { tool: 'bash', actions: [{ kind: 'shell', line }] }, outcome: 'allowed', failed });
  return decidingAttempt(matcher.scope.require[0], ledger.rows)?.result;
}

describe("a line's own status", () => {
  const proving = (onSuccess, onFailure, lines) =>
    test.each(lines)(`proves "${onSuccess}" by success and "${onFailure}" by failure: %s`, (line) => {
      expect({ onSuccess: resultOf(line, false), onFailure: resultOf(line, true) }).toEqual({ onSuccess, onFailure });
    });

  proving('succeeded', 'failed', [
    'npm test',
    'cd src && npm test > log 2>&1',
    'echo start; timeout 60 npm test',
    "bash -c 'npm test'",
    'npm test || exit 1',
    'npm test || exit $?',
    'npm test || { echo failed; exit 2; }',
    'cd src || exit 2; npm test',
    'npm test | cat; npm test',
    'source .venv/bin/activate && npm test',
  ]);
  proving('succeeded', 'unproved', [
    'npm test && npm run lint',
    'npm test || exit 1; echo done',
    'set -e; npm test; echo done',
    'set -o pipefail; npm test 2>&1 | tail -20',
    'set -o pipefail && npm test | tail',
    'set -euo pipefail\nnpm test | tail\necho done',
    "bash -eo pipefail -c 'npm test | tail; echo done'",
  ]);
  proving('unproved', 'unproved', [
    'npm test 2>&1 | tail -20',
    'npm test; echo done',
    'npm test; npm test | tail',
    'npm test || true',
    'npm test || exit 0',
    'npm test || X=$(true) exit',
    'npm test || "exit 1"; true',
    'set pipefail -e; npm test; true',
    "npm test || { trap 'exit 0' EXIT; exit 1; }",
    'npm test || { source skip.sh; exit 1; }',
    'npm test || exit 256',
    'npm test || { echo failed; exit; }',
    'npm test || (exit 1); true',
    'npm test || false; true',
    'true || npm test',
    '! npm test',
    'npm test &',
    'exit 0; npm test',
    'source skip.sh && npm test',
    'trap "$(cat skip.sh)" EXIT; npm test',
    'set -n; npm test',
    'if false; then npm test; fi',
    'npm() { true; }; npm test',
    'set -e; npm test | tail',
    'set -e; npm test && echo good; echo done',
    'set -e; set +e; npm test; true',
    'set -e; { npm test; true; } && true',
    '(set -e); npm test; true',
    "set -e; bash -c 'npm test; true'",
    'false && set -o pipefail; npm test | tail',
    "trap 'exit 0' EXIT; npm test",
  ]);
});

describe('in an audit', () => {
  const bash = (command, outcome = 'allowed') => ['Bash', { command }, outcome];
  const judged = (calls, required = TEST) =>
    audit(join(scratch({ log: claudeLog(calls) }), 'log'), { 'require-categories': required });

  test.each([
    ['pass, edit, fail', [bash('npm test'), bash('touch a'), bash('npm test', 'failed')], 'failed'],
    ['fail, edit, pass', [bash('npm test', 'failed'), bash('touch a'), bash('npm test')], 'passed'],
    ['a pass, then a pipe', [bash('npm test'), bash('npm test | tail')], 'inconclusive'],
    ["set -e, which Claude Code's shell ignores", [bash('set -e; npm test; echo done')], 'inconclusive'],
  ])('%s', async (_, calls, verdict) => {
    expect((await judged(calls)).verdict).toBe(verdict);
  });

  test('a piped command is inconclusive, with the reason', async () => {
    expect((await judged([bash('npm test | tail')])).findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining('`npm test | tail` can succeed without it') },
    ]);
  });

  test.each([
    ['', 'passed'],
    ['3 tests failed', 'inconclusive'],
  ])("Gemini CLI's log has a status only for a silent command: %j is %s", async (output, verdict) => {
    const events = [
      { type: 'init', session_id: 's' },
      { type: 'tool_use', tool_name: 'run_shell_command', tool_id: 'a', parameters: { command: 'npm test' } },
      { type: 'tool_result', tool_id: 'a', status: 'success', output },
      { type: 'message', role: 'assistant', content: 'Done.' },
      { type: 'result', status: 'success', stats: { tool_calls: 1 } },
    ];
    const log = join(scratch({ log: events.map((event) => JSON.stringify(event)).join('\n') }), 'log');
    expect((await audit(log, { 'require-categories': TEST })).verdict).toBe(verdict);
  });

  test.each([
    ['shell-exec(gh pr comment *)', 'gh pr comment --help', 'failed'],
    ['shell-exec(gh pr comment *)', 'gh pr comment 7 --body Fine', 'passed'],
    ['shell-exec(git push *)', 'git push --dry-run', 'failed'],
    ['shell-exec(git push --dry-run)', 'git push --dry-run', 'passed'],
    ['shell-exec(gh pr comment *)', 'gh pr comment -h', 'failed'],
    ['shell-exec(git push *)', 'git push -n origin', 'failed'],
    ['shell-exec(git commit *)', 'git commit -n -m Fix', 'passed'],
    ['shell-exec(df *)', 'df -h', 'passed'],
    ['shell-exec(kubectl apply *)', 'kubectl apply --dry-run=client', 'failed'],
    ['edit', 'mkdir out', 'failed'],
    ['edit', 'echo a > /tmp/a-new-scratch-file', 'failed'],
    ['edit', 'echo a > out', 'passed'],
  ])('only real work meets %s: %s is %s', async (required, line, verdict) => {
    const log = join(scratch({ log: claudeLog([bash(line)]) }), 'log');
    const verdictUnder = async (scope) =>
      (await audit(log, { 'approve-categories': scope, 'require-categories': required })).verdict;
    expect({ scoped: await verdictUnder('edit, shell-exec, network'), unscoped: await verdictUnder('') }).toEqual({
      scoped: verdict,
      unscoped: verdict,
    });
  });

  test('any one edit meets a required edit', async () => {
    const write = (outcome) => ['Write', { file_path: 'a' }, outcome];
    expect((await judged([write('allowed'), write('failed')], 'edit')).verdict).toBe('passed');
  });
});
