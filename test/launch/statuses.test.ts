import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { startStatusRecorder } from '../../src/launch/statuses/recorder.js';
import { createLedger } from '../../src/verdict/ledger.js';
import { decidingAttempt } from '../../src/verdict/required/attempts.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { matcherFor } from '../support/scope.js';

const FILES = {
  'bin/suite': { script: 'echo testing; [ "$1" = lint ] || [ ! -e broken ]' },
  'bin/echoes': { script: 'cat; printf "[%s]" "$@" "${BASH_ENV-}" "${status-}" "${child-}"; exit 7' },
  'bin/serve': { script: 'trap "echo stopped; exit 0" TERM; touch up; while sleep 0.02; do :; done' },
  'scripts/check.sh': { script: '[ ! -e broken ]' },
  'scripts/other.sh': { script: 'suite test; true' },
  'own.sh': 'OWN=loaded',
};

/** Rules on lines as the guard does, and runs them in a real bash. */
function startRun(required, ownEnv = {}) {
  const workspace = scratch(FILES);
  const { matcher } = matcherFor(
    { workspace, home: workspace, oldTempNames: new Set() },
    'shell-exec, edit',
    '',
    required,
  );
  const ledger = createLedger({ matcher, redact: (text) => text, isGuarded: true });
  const recorder = startStatusRecorder(scratch(), ownEnv);
  const guard = createGuard(matcher, ledger, new AbortController().signal, [recorder]);
  onTestFinished(recorder.close);
  const env = { PATH: `${join(workspace, 'bin')}:${process.env.PATH}`, BASH_ENV: recorder.files.profile };
  function run(line) {
    const call = { tool: 'Bash', actions: [{ kind: 'shell', line }] };
    guard.ask(call);
    const options = { cwd: workspace, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] };
    const { status, stdout, stderr } = spawnSync('bash', ['-c', line], options);
    ledger.observe({ call, outcome: 'allowed', failed: status !== 0 });
    return { status, output: stdout + stderr };
  }
  const result = () => decidingAttempt(matcher.scope.require[0], ledger.rows, recorder.sightings())?.result;
  return { run, result, files: recorder.files };
}

function resultOf(required, ...lines) {
  const { run, result } = startRun(required);
  for (const line of lines) run(line);
  return result();
}

describe.skipIf(IS_WINDOWS)('the status recorder', () => {
  const SUITE = 'shell-exec(suite test *)';

  test.each([
    [SUITE, 'suite test 2>&1 | tail -20'],
    [SUITE, 'suite test; echo "exit: $?"'],
    [SUITE, 'suite test || true'],
    [SUITE, 'suite test; false'],
    [SUITE, 'out=$(suite test); echo "$out"'],
    [SUITE, 'if suite test; then echo good; fi'],
    [SUITE, 'CI=1 suite test "a b" $HOME | cat'],
    [SUITE, 'env CI=1 suite test | cat'],
    [SUITE, 'time suite test | cat'],
    [SUITE, "bash -c 'suite test | cat'"],
    [SUITE, "sh -c 'suite test' | cat"],
    [SUITE, 'suite test > log & wait'],
    [SUITE, 'nohup suite test > log 2>&1 & wait'],
    [SUITE, 'set -euo pipefail; suite test | cat; echo done'],
    [SUITE, 'suite test | cat; suite lint'],
    ['shell-exec(./scripts/check.sh)', './scripts/check.sh | cat'],
    ['shell-exec(bash scripts/check.sh)', 'bash scripts/check.sh | cat'],
    ['shell-exec(scripts/*.sh)', 'scripts/check.sh | cat'],
  ])('learns the own status of %s in: %s', (required, line) => {
    expect({ passing: resultOf(required, line), broken: resultOf(required, 'touch broken', line) }).toEqual({
      passing: 'succeeded',
      broken: 'failed',
    });
  });

  test.each([
    ['failed', ['suite test', 'touch broken', 'suite test | cat']],
    ['failed', ['suite test; touch broken; suite test; true']],
    ['succeeded', ['touch broken', 'suite test', 'rm broken; suite test | cat']],
    ['succeeded', ['touch broken', 'for try in 1 2 3; do suite test && break; rm broken; done']],
    ['succeeded', ['touch broken', 'until suite test; do rm broken; done']],
    ['succeeded', ['touch broken', 'while true; do suite test && break; rm broken; done']],
    ['succeeded', ['touch broken', 'for try in $(seq 3); do suite test && break; rm broken; done']],
    ['succeeded', ['touch broken', 'for ((n = 0; n < 3; n++)); do suite test && break; rm broken; done']],
    ['succeeded', ['touch broken', "until bash -c 'suite test'; do rm broken; done"]],
    ['succeeded', ['touch broken', 'until timeout 9 suite test; do rm broken; done']],
    ['succeeded', ['false && suite test', 'touch broken', 'until suite test; do rm broken; done']],
    ['succeeded', ['touch broken', 'until suite test a; do suite test b; rm broken; done']],
    ['failed', ['while suite test; do touch broken; done']],
    ['failed', ['while suite test a; do suite test b; touch broken; done']],
    ['failed', ['until suite test; do :; done', 'touch broken', 'suite test | cat']],
    ['succeeded', ['suite test', 'false && suite test']],
    ['never-ran', ['if false; then suite test; fi']],
    ['failed', ['touch broken', 'false && suite test', 'suite test; rm broken; scripts/other.sh']],
    ['unproved', ['suite test', "sh -c 'suite test | cat'"]],
    ['unproved', ['command suite test | cat']],
    ['never-ran', ['suite() { true; }; suite test']],
  ])('the last match that ran decides: %s after %j', (expected, lines) => {
    expect(resultOf(SUITE, ...lines)).toBe(expected);
  });

  test('an edit by a command counts although the rest of its line failed', () => {
    expect(resultOf('edit', 'true && touch new && false')).toBe('succeeded');
  });

  test('a record of a success that no allowed command accounts for changes nothing', () => {
    const { run, result, files } = startRun(SUITE);
    run('touch broken; suite test | cat');
    appendFileSync(files.records, 'start 1.1 2 suite test \nend 1.1 0\n');
    expect(result()).toBe('failed');
  });

  test.each([
    ['echo in | echoes "a b" ""', 'in\n[a b][][][][]'],
    ['status=s child=c echoes <<< in', 'in\n[][s][c]'],
    ['status=s child=c echoes <<< in | cat; exit ${PIPESTATUS[0]}', 'in\n[][s][c]'],
    ['set -eu; echoes; echo unreached', '[][][]'],
  ])('leaves input, arguments, variables and the exit code as they are: %s', (line, output) => {
    const { run } = startRun('shell-exec(echoes *), shell-exec(status=s child=c echoes *)');
    expect(run(line)).toEqual({ status: 7, output });
  });

  test('a signal for a background command reaches it', () => {
    const { run, result } = startRun('shell-exec(serve)');
    const ran = run('serve & until [ -e up ]; do sleep 0.02; done; kill $!; wait $!');
    expect({ ...ran, result: result() }).toEqual({ status: 0, output: 'stopped\n', result: 'succeeded' });
  });

  test("the step's own BASH_ENV is loaded, and is what commands inherit", () => {
    const { run } = startRun('shell-exec(echoes *)', { BASH_ENV: './own.sh' });
    expect(run('echoes $OWN').output).toBe('[loaded][./own.sh][][]');
  });
});

test('a find that succeeds proves nothing of a command under its -exec', () => {
  expect(resultOf('shell-exec(cat *)', 'find . -name missing -exec cat {} \\;')).not.toBe('succeeded');
});
