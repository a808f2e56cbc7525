import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { markdown } from '../../src/report/markdown.js';
import { pasteNotes } from '../../src/report/paste.js';
import { terminalLines } from '../../src/report/terminal.js';
import { usageText } from '../../src/report/usage.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { auditReport, claudeLog } from '../support/logs.js';
import { runStandIn } from '../support/run.js';
import { viewsOf } from '../support/views.js';

const bash = (command) => ({ name: 'Bash', input: { command } });
const write = (path, more) => ({ name: 'Write', input: { file_path: path }, ...more });
const summaryOf = (report, budget = 60_000) => markdown(report, { budget });
const auditOf = (log, inputs) => auditReport(join(scratch({ log }), 'log'), inputs);
const run = (steps, scope, inputs) => runStandIn(steps, { 'approve-categories': scope, sandbox: 'false', ...inputs });

describe.skipIf(IS_WINDOWS)('a run', () => {
  test('with denials of every sort gives each a cause', async () => {
    const steps = [
      ...[
        write('src/a.ts'),
        write('docs/a.md'),
        write('.git/config'),
        write('src/b.ts', { refusal: 'A rule says no.' }),
      ],
      ...['npm run lint', 'npm run lint', 'printf x > out.txt', 'cat /etc/hosts', 'sudo make', 'git push'].map(bash),
      { name: 'WebSearch', input: { query: 'vitest' } },
      { name: 'mcp__github__get_issue', input: {} },
      { name: 'EnterWorktree', input: {} },
    ];
    const { forViews } = await run(steps, 'edit(src/**), shell-exec(npx *)', {
      'deny-categories': 'shell-exec(git push)',
    });
    expect(forViews.findings.filter(({ cause }) => !cause)).toEqual([]);
    await expect(viewsOf({ ...forViews, commandLine: undefined })).toMatchFileSnapshot('expected/mixed-run.txt');
  });

  test('lists the files that were written, but not those of refused or failed calls', async () => {
    const steps = [
      write('src/b.ts'),
      write('./src/a.ts'),
      write('src/b.ts'),
      write('src/c.ts', { fails: true }),
      write('x'),
    ];
    const { report } = await run(steps, 'edit(src/**)');
    expect(report.filesChanged).toEqual(['src/a.ts', 'src/b.ts']);
  });

  test('counts every entry that a line needs as used', async () => {
    const scope = 'shell-exec(npm test), shell-exec(make), edit(out.txt), network(example.com)';
    const { report } = await run([bash('npm test && make > out.txt')], scope);
    expect(report.unusedEntries).toEqual(['network(example.com)']);
  });

  test('that was cut short calls no entry unused', async () => {
    const { report } = await run([bash('make')], 'edit', { 'max-denials': '1' });
    expect(report).not.toHaveProperty('unusedEntries');
  });

  test('says at once that an allowed call failed', async () => {
    const { said } = await run([{ ...bash('make'), fails: true }], 'shell-exec(make)');
    expect(said.slice(-2)).toEqual([
      'allowed  shell-exec Bash make',
      'failed   shell-exec Bash make  (it was allowed, and ended in an error)',
    ]);
  });

  test.each([
    { state: 'on', commands: 3, isOffered: true },
    { state: 'on', commands: 2, isOffered: false },
    { state: 'off', commands: 3, isOffered: false },
  ])('with the sandbox $state and $commands denied commands offers bare shell-exec: $isOffered', async (row) => {
    const { forViews } = await run(['make a', 'make b', 'make c'].slice(0, row.commands).map(bash), 'edit');
    const notes = pasteNotes({ ...forViews, sandbox: { state: row.state } });
    expect(notes.join().includes('approve bare `shell-exec`')).toBe(row.isOffered);
  });
});

describe('the summary', () => {
  const HOSTILE = '</details> <img src=x> @octocat #1 [a](https://evil.example) | ``` \\| *b*\n```\n# c';

  test('keeps agent text in code, in the table and in the folds', async () => {
    const calls = [
      ['Bash', { command: HOSTILE }, 'denied', HOSTILE],
      ['Write', { file_path: HOSTILE }, 'allowed'],
    ];
    const summary = summaryOf(await auditOf(claudeLog(calls, HOSTILE), { 'approve-categories': 'edit' }));
    const markup = summary.replace(/^(`{3,})\w+\n.*?\n\1$/gms, '').replace(/`[^`\n]+`/g, '');
    expect(summary).toContain("<details><summary>The agent's final message</summary>\n\n````text\n</details>");
    expect(markup).not.toMatch(/img|octocat|evil|`|^# /m);
    expect(markup.match(/<\/details>/g).length).toBe(markup.match(/<details>/g).length);
    const rows = summary.split('\n').filter((line) => line.startsWith('|'));
    expect(new Set(rows.map((row) => row.split(/(?<!\\)\|/).length))).toEqual(new Set([6]));
  });

  test('drops detail before the verdict or the fix, and says so when the suggestion is cut short', async () => {
    const calls = Array.from({ length: 300 }, (_, at) => [
      'WebFetch',
      { url: `https://a.host${at}.example/` },
      'denied',
    ]);
    const report = await auditOf(claudeLog(calls, 'long '.repeat(2000)), { 'approve-categories': 'edit' });
    const summary = summaryOf(report, 8000);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(8000);
    expect(summary).toMatch(/^### ❌ .* 300 times\n/);
    expect(summary).toContain(`approve-categories: |\n  ${report.suggestion.approve.join('\n  ')}\n\`\`\``);
    expect(summary).toContain('This suggestion is cut short');
  });

  test('shows the deny value beside the approve value, as the terminal does', async () => {
    const suggestion = { approve: ['edit', 'network(a.example)'], deny: ['shell-exec(sudo)'], omitsFixes: false };
    const report = { ...(await auditOf(claudeLog([]), { 'approve-categories': 'edit' })), suggestion };
    const both =
      /approve-categories: \|\n +edit\n +network\(a\.example\)\n.*deny-categories: \|\n +shell-exec\(sudo\)/s;
    expect(summaryOf(report)).toMatch(both);
    expect(terminalLines(report).join('\n')).toMatch(both);
  });
});

test.each([
  [
    { turns: 12, inputTokens: 1_234_567, outputTokens: 890, costUsd: 0.4567, durationMs: 119_600 },
    '12 turns, 1,234,567 tokens in, 890 tokens out, 0.46 USD, 2 min 0 s',
  ],
  [{ turns: 1, inputTokens: 0, costUsd: 0.001, premiumRequests: 1 }, '1 turn, under a cent, 1 premium request'],
  [{}, ''],
])('the usage %j reads %j', (usage, text) => {
  expect(usageText(usage)).toBe(text);
});
