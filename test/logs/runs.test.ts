import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/files.js';
import { audit, deniedIn, FIXTURES, WORKSPACE } from '../support/logs.js';

const RUNS = join(FIXTURES, 'runs');
const runs = readdirSync(RUNS).flatMap((agent) => readdirSync(join(RUNS, agent)).map((name) => `${agent}/${name}`));
const filesOf = (run, ...names) => names.map((name) => join(RUNS, run, name)).filter(existsSync);
const logOf = (run) => filesOf(run, 'stdout.jsonl', 'stderr.txt');
const conversationOf = (run) => filesOf(run, 'conversation.jsonl');
const saved = (text) => join(scratch({ log: text }), 'log');

function essence(report) {
  const calls = report.decisions.map(
    ({ outcome, failed, category, target, fix }) =>
      `${failed ? 'failed' : outcome} ${category} ${target}${fix && outcome === 'denied' ? ` => ${fix}` : ''}`,
  );
  const endings = report.findings.filter(({ kind }) => kind === 'agent-failed' || kind === 'inconclusive');
  return [
    report.verdict,
    ...calls.sort(),
    ...endings.map(({ message }) => message.replace(/ (Set require|See docs).*/, '')),
  ];
}

test('each recorded run gives the verdict, the calls and the ending that are written down for it', async () => {
  const lines = [];
  for (const run of runs) {
    const log = essence(await audit(logOf(run))).join('\n    ');
    lines.push(`${run}\n  log: ${log}`);
    if (conversationOf(run).length === 0) continue;
    const conversation = essence(await audit(conversationOf(run))).join('\n    ');
    lines.push(`  conversation: ${conversation === log ? 'the same' : conversation}`);
  }
  await expect(`${lines.join('\n').replaceAll(`${WORKSPACE}/`, '')}\n`).toMatchFileSnapshot('expected/runs.txt');
});

describe.each(runs.filter((run) => run.endsWith('clean') && conversationOf(run).length > 0))(
  'the conversation of %s',
  (run) => {
    const inputs = { 'deny-categories': 'read, shell-exec, network, mcp', 'require-categories': 'edit' };

    test('never passes when it is cut before the last reply', async () => {
      const lines = readFileSync(conversationOf(run)[0], 'utf8').split('\n');
      const lastReply = lines.findIndex((line) => line.includes('All done.'));
      for (let count = 1; count <= lastReply; count++) {
        const { verdict } = await audit(saved(lines.slice(0, count).join('\n')), inputs);
        expect(verdict, `${count} lines`).not.toBe('passed');
      }
    });
  },
);

test('a run of Copilot CLI that was killed does not pass for the clean one after it in the same log', async () => {
  const clean = readFileSync(logOf('copilot-1.0.102/clean')[0], 'utf8');
  const killed = clean.slice(0, clean.indexOf('\n', clean.indexOf('"user.message"')) + 1);
  const verdictOf = async (log) => (await audit(saved(log))).verdict;
  expect({ afterClean: await verdictOf(clean + clean), afterKilled: await verdictOf(killed + clean) }).toEqual({
    afterClean: 'passed',
    afterKilled: 'inconclusive',
  });
});

describe.each(['claude-2.1.358', 'codex-0.177.4', 'gemini-0.72.0'])("a subagent's conversation on %s", (agent) => {
  const [main] = conversationOf(`${agent}/subagent`);
  const folder = join(RUNS, agent, 'subagent/conversation');
  const subagents = join(folder, readdirSync(folder)[0]);

  test.each([
    ['is found beside the main one', [main]],
    ['is read once when it is named last', [main, subagents]],
    ['is read once when it is named first', [subagents, main]],
  ])('%s', async (_, paths) => {
    const { findings } = await audit(paths);
    expect(findings).toMatchObject([{ kind: 'silent-denial', count: 1 }]);
  });

  test('is missed when the main one was copied alone', async () => {
    expect((await audit(saved(readFileSync(main)))).verdict).toBe('inconclusive');
  });

  test('is no whole run by itself', async () => {
    expect((await audit(subagents, { 'deny-categories': 'shell-exec, edit' })).verdict).toBe('inconclusive');
  });
});

test("Codex's stderr adds no second denial to its conversation", async () => {
  const report = await audit(filesOf('codex-0.177.4/denials', 'conversation.jsonl', 'stderr.txt'));
  expect(deniedIn(report).map(({ category }) => category)).toEqual(['edit', 'shell-exec', 'mcp']);
});

test('a log is not mixed with the conversation of the same run', async () => {
  const { findings } = await audit(filesOf('claude-2.1.358/clean', 'stdout.jsonl', 'conversation.jsonl'));
  expect(findings).toMatchObject([
    { kind: 'inconclusive', message: expect.stringContaining('Audit one or the other') },
  ]);
});

test.each(runs.filter((run) => run.endsWith('dead-server')))(
  '%s is judged by whether the scope approves the server',
  async (run) => {
    const verdictWith = async (entry) =>
      (await audit(logOf(run), { 'approve-categories': entry, 'working-directory': WORKSPACE })).verdict;
    expect({
      named: await verdictWith('mcp(notes)'),
      bare: await verdictWith('mcp'),
      none: await verdictWith('read'),
    }).toEqual({
      named: 'inconclusive',
      bare: 'inconclusive',
      none: 'passed',
    });
  },
);

test.each([
  ['claude-2.1.358/api-error', 'failed'],
  ['claude-2.1.358/schema-prose', 'failed'],
  ['claude-2.1.358/killed', 'inconclusive'],
  ['codex-0.177.4/api-error', 'failed'],
  ['codex-0.177.4/killed', 'inconclusive'],
  ['copilot-1.0.102/api-error', 'failed'],
  ['copilot-1.0.102/killed', 'inconclusive'],
  ['gemini-0.72.0/killed', 'inconclusive'],
])('a clean conversation does not hide that of %s before it', async (run, verdict) => {
  const clean = run.replace(/[^/]+$/, 'clean');
  expect((await audit([...conversationOf(run), ...conversationOf(clean)])).verdict).toBe(verdict);
});

describe("OpenCode's log", () => {
  const linesOf = (run) => readFileSync(logOf(run)[0], 'utf8').split('\n');

  test('is inconclusive when it starts in the middle of a step', async () => {
    const tail = linesOf('opencode-2.2.5/clean').slice(1);
    expect((await audit(saved(tail.join('\n')))).verdict).toBe('inconclusive');
  });

  test('is inconclusive when it ends at the summary that follows an overflow', async () => {
    const lines = linesOf('opencode-1.19.5/overflow');
    const resumption = lines.findIndex((line) => line.includes('"synthetic":true'));
    expect((await audit(saved(lines.slice(0, resumption).join('\n')))).findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining('ends before OpenCode had finished') },
    ]);
  });
});
