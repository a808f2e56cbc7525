import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf, runCli } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { audit, claudeLog, deniedIn, FIXTURES, WORKSPACE } from '../support/logs.js';

const fixture = (name) => join(FIXTURES, name);
const saved = (content) => join(scratch({ log: content }), 'log');
const bash = (command, outcome, output) => ['Bash', { command }, outcome, output];
const judged = (calls, inputs) => audit(saved(claudeLog(calls)), inputs);
const SEED = fixture('claude/2.1.358/seed-accept-edits-webfetch.stdout.jsonl');
const events = readFileSync(SEED, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe('what users bring', () => {
  test('a nightly job that did nothing fails with the fix', async () => {
    const report = await judged([bash('python3 job.py', 'denied')], { 'approve-categories': 'read' });
    expect({ verdict: report.verdict, suggested: report.suggestedCategories }).toEqual({
      verdict: 'failed',
      suggested: 'read, shell-exec(python3 job.py)',
    });
  });

  test('the refused tool that posts the review is named', async () => {
    const report = await judged([['mcp__github__create_comment', {}, 'denied']], { 'approve-categories': 'read' });
    expect(report.findings).toMatchObject([{ kind: 'silent-denial', fix: 'mcp(github/create_comment)' }]);
  });

  const REVIEW = {
    'approve-categories': 'shell-exec(gh pr comment *)',
    'require-categories': 'shell-exec(gh pr comment *)',
    'deny-categories': 'shell-exec, edit',
  };
  const probes = Array.from({ length: 19 }, (_, at) => bash(at % 2 ? `probe${at}` : `touch a${at}`, 'denied'));
  test.each([
    ['was posted passes, with notices', [bash('gh pr comment 7 --body ok', 'allowed')], 'passed', []],
    ['was never posted fails', [], 'failed', ['missing-required']],
    ['failed to post fails', [bash('gh pr comment 7 --body ok', 'failed')], 'failed', ['missing-required']],
  ])('a review that %s', async (_, posting, verdict, kinds) => {
    const report = await judged([...probes, ...posting], REVIEW);
    expect({ verdict: report.verdict, kinds: kindsOf(report) }).toEqual({
      verdict,
      kinds: [...kinds, 'declared-denial', 'declared-denial'],
    });
  });

  test('everything but pushing passes, with no fix', async () => {
    const report = await judged([bash('git push', 'denied')], {
      'approve-categories': 'shell-exec, edit',
      'deny-categories': 'shell-exec(git push)',
    });
    expect({ verdict: report.verdict, suggested: report.suggestedCategories }).toEqual({
      verdict: 'passed',
      suggested: '',
    });
  });

  test('an SSH error is no denial', async () => {
    const report = await judged([bash('./deploy.sh', 'failed', 'Permission denied (publickey)')], {
      'approve-categories': 'shell-exec(./deploy.sh)',
    });
    expect(report.findings).toEqual([]);
  });

  test('workarounds for a refused file get the fix for the file, and none for python', async () => {
    const calls = [
      ['Write', { file_path: `${WORKSPACE}/verdict.json` }, 'denied'],
      bash('cat > verdict.json <<EOF\n{}\nEOF', 'denied'),
      bash('python3 -c "open(1)"', 'denied'),
    ];
    const report = await judged(calls, { 'approve-categories': 'read' });
    expect({ suggested: report.suggestedCategories, counts: report.findings.map(({ count }) => count) }).toEqual({
      suggested: 'read, edit(verdict.json)',
      counts: [2, 1],
    });
  });

  test('settings that allowed more than the workflow give ran-unapproved', async () => {
    expect(kindsOf(await judged([bash('npm test', 'allowed')], { 'approve-categories': 'read' }))).toEqual([
      'ran-unapproved',
    ]);
  });

  test.each(['hook-block', 'deny-rules'])("someone else's refusal in %s is offered no wider scope", async (name) => {
    const report = await audit(fixture(`claude/2.1.358/${name}.stdout.jsonl`), {
      'approve-categories': 'read, shell-exec(npm test)',
      'deny-categories': 'mcp',
    });
    expect(report.verdict).toBe('failed');
    expect(report.suggestedCategories).toBe('');
  });

  test('Gemini CLI is offered a path outside the workspace, but none that it keeps for itself', async () => {
    const report = await audit(fixture('gemini/0.72.0/file-guards.stdout.jsonl'), { 'working-directory': WORKSPACE });
    const fixes = report.findings.flatMap(({ fix }) => fix ?? []);
    expect(fixes).toEqual(Array(4).fill(expect.stringContaining('/outside')));
  });

  test('an approved MCP server that never started is named', async () => {
    const log = claudeLog([]).replace(
      '"cwd"',
      '"mcp_servers":[{"name":"github","status":"failed"},{"name":"other","status":"failed"}],"cwd"',
    );
    const report = await audit(saved(log), { 'approve-categories': 'mcp(github)' });
    expect(report.findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining('server `github` did not start') },
    ]);
  });

  test('a log from Windows gives the fix without the cd', async () => {
    const log = claudeLog([
      bash('cd "C:\\w" && npm run build 2>&1', 'denied'),
      ['Read', { file_path: 'c:\\W\\a.txt' }, 'allowed'],
    ]).replace(WORKSPACE, 'C:\\\\w');
    expect((await audit(saved(log), { 'approve-categories': 'read' })).suggestedCategories).toBe(
      'read, shell-exec(npm run build)',
    );
  });
});

describe("Claude Code's other forms", () => {
  test.each([
    ['one line', JSON.stringify(events)],
    ['a pretty array', JSON.stringify(events, null, 2)],
    ['a pretty array with tabs', JSON.stringify(events, null, '\t')],
    ['pretty objects', events.map((event) => JSON.stringify(event, null, 2)).join('\n')],
    ['an array with one event a line', `[\n${events.map((event) => JSON.stringify(event)).join(',\n')}\n]`],
    ['lines with timestamps', events.map((event) => `2027-01-02T14:15:26.665Z ${JSON.stringify(event)}`).join('\n')],
    ['a pretty array with timestamps', JSON.stringify(events, null, 2).replace(/^/gm, '2027-01-02T14:15:26.665Z ')],
    ['the result alone', JSON.stringify(events.at(-1))],
    ['a 6 MB array', JSON.stringify([events[0], ...Array(12_000).fill(events.at(-2)), ...events.slice(1)], null, 2)],
  ])('%s shows the denial', async (_, text) => {
    const report = await audit(saved(text));
    expect({ kinds: kindsOf(report), targets: deniedIn(report).map(({ target }) => target) }).toEqual({
      kinds: ['silent-denial'],
      targets: ['https://127.0.0.1:8443/docs'],
    });
  });

  test('the result alone cannot show which calls ran', async () => {
    const log = saved(JSON.stringify({ ...events.at(-1), permission_denials: [] }));
    expect((await audit(log, { 'approve-categories': 'read' })).verdict).toBe('inconclusive');
    expect({
      alone: (await audit(log)).verdict,
      withRequired: (await audit(log, { 'require-categories': 'edit' })).verdict,
    }).toEqual({ alone: 'passed', withRequired: 'inconclusive' });
  });
});

describe('a log that we cannot vouch for', () => {
  const clean = claudeLog([bash('ls', 'allowed')]);
  test.each([
    ['is empty', '', 'is empty'],
    ['is plain text', 'I fixed the test.\n', '--output-format stream-json --verbose'],
    [
      "is Gemini CLI's summary",
      JSON.stringify({ response: 'Done.', stats: {} }, null, 2),
      'Gemini CLI: --output-format stream-json',
    ],
    ['lacks its start', clean.slice(clean.indexOf('\n')), 'start of the log is missing'],
    ['has a broken line', clean.replace('"tool_use"', '"tool_use'), 'Line 2 of'],
    ['has a line that noise broke in two', clean.replace('"tool_result"', 'npm warn\n"tool_result"'), 'Line 3 of'],
    [
      'holds a run that never ended, then another',
      `${clean.split('\n')[0].replace('"s"', '"t"')}\n${clean}`,
      'second run',
    ],
    ['mixes an agent and a generic tool', `${clean}{"category":"a","approved":false}\n`, 'mix the output'],
    ['mixes two agents', `${clean}{"type":"thread.started"}\n`, 'mix the output of Claude Code and Codex'],
  ])('is inconclusive when it %s', async (_, text, message) => {
    expect((await audit(saved(text))).findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    ['codex/0.177.4/all-approved.stdout.jsonl', 'edit'],
    ['gemini/0.72.0/subagent.stdout.jsonl', 'read', 'failed'],
    ['opencode/1.19.5/subagent.stdout.jsonl', 'edit'],
  ])('%s, which can omit denials, is judged only by a required entry', async (name, required, verdict = 'passed') => {
    expect({
      alone: (await audit(fixture(name))).verdict,
      withRequired: (await audit(fixture(name), { 'require-categories': required })).verdict,
    }).toEqual({ alone: 'inconclusive', withRequired: verdict });
  });

  test.each([
    ['with its mark', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['without its mark', Buffer.from(clean, 'utf16le')],
  ])('names UTF-16 %s', async (_, bytes) => {
    await expect(audit(saved(bytes))).rejects.toThrow('UTF-16');
  });

  test('a log that was cut is not made whole by another', async () => {
    const whole = fixture('copilot/1.0.102/all-approved-ordinary-errors.stdout.jsonl');
    const cut = saved(readFileSync(whole, 'utf8').split('\n', 12).join('\n'));
    // One is for the file that ends early, and one for the run that starts inside the first.
    expect(kindsOf(await audit([cut, whole]))).toEqual(['inconclusive', 'inconclusive']);
  });

  test('a missing file and an empty path are input errors', async () => {
    const [missing, empty] = await Promise.all([runCli(['audit', 'nowhere.jsonl']), runCli(['audit', ''])]);
    expect({ missing: missing.code, empty: empty.code }).toEqual({ missing: 2, empty: 2 });
    expect(missing.stderr).toContain('nowhere.jsonl" does not exist');
  });
});

test('the CLI audits stdin', async () => {
  const ran = await runCli(['audit', '-', '--json'], { input: readFileSync(SEED) });
  expect({ code: ran.code, mode: ran.report.mode, agent: ran.report.agent }).toMatchObject({
    code: 1,
    mode: 'audit',
    agent: { id: 'claude', version: '2.1.358' },
  });
});
