import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/files.js';
import { audit, claudeLog, deniedIn, FIXTURES, WORKSPACE } from '../support/logs.js';

const eventsOf = (file) =>
  readFileSync(join(FIXTURES, 'runs', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const saved = (text) => join(scratch({ log: text }), 'log');
const judged = (events, inputs) =>
  audit(saved(events.map((event) => JSON.stringify(event)).join('\n')), { 'working-directory': WORKSPACE, ...inputs });
const mentions = (text) => (event) => JSON.stringify(event).includes(text);
const replaced = (events, from, to) => JSON.parse(JSON.stringify(events).replaceAll(from, to));
const doubt = (text) => [{ kind: 'inconclusive', message: expect.stringContaining(text) }];
const failure = (text) => [{ kind: 'agent-failed', message: expect.stringContaining(text) }];
/** With this, a log that can omit denials passes too. */
const EDITS = { 'require-categories': 'edit' };

const asData = ({ type, ...data }) => ({ type: `session.${type}`, data });
/** For each format: a clean run, how it wraps an event, and the mark of its results. */
const FORMATS = {
  'claude-2.1.358/clean/stdout.jsonl': { result: '"tool_result"' },
  'claude-2.1.358/clean/conversation.jsonl': { result: '"tool_result"' },
  'codex-0.177.4/clean/stdout.jsonl': { wrap: (item) => ({ type: 'item.completed', item }) },
  'codex-0.177.4/clean/conversation.jsonl': { wrap: (payload) => ({ type: 'response_item', payload }) },
  'copilot-1.0.102/clean/stdout.jsonl': { wrap: asData, result: 'tool.execution_complete' },
  'copilot-1.0.102/clean/conversation.jsonl': { wrap: asData, result: 'tool.execution_complete' },
  'gemini-0.72.0/clean/stdout.jsonl': { result: '"tool_result"' },
  'gemini-0.72.0/clean/conversation.jsonl': { result: 'functionResponse' },
  'opencode-2.2.5/clean/stdout.jsonl': {},
};

describe.each(Object.entries(FORMATS))('%s', (file, { wrap = (event) => event, result }) => {
  const events = eventsOf(file);
  const withEvent = (event) => judged(events.toSpliced(-2, 0, wrap(event)), EDITS);

  test.each([
    { type: 'computer_call' },
    { type: 'action', command: 'make release' },
    { type: 'step', detail: { toolName: 'deploy', arguments: {} } },
    { type: 'policy_denied' },
    { type: 'approval_requested' },
  ])('a new event that may be a call or a refusal is inconclusive: %j', async (event) => {
    expect((await withEvent(event)).findings).toMatchObject(doubt(event.type));
  });

  test.each([
    { type: 'heartbeat' },
    { type: 'usage_update', usage: { input: 3, tool_calls: 2 } },
    { type: 'tools_changed', tools: ['Bash'] },
    { type: 'permission_mode_changed', mode: 'default' },
    { type: 'notice', message: 'A tool call was denied yesterday.' },
  ])('a new harmless event is no alarm: %j', async (event) => {
    expect((await withEvent(event)).findings).toEqual([]);
  });

  test.runIf(result)('a call with no result is inconclusive', async () => {
    const withoutResults = events.filter((event) => !mentions(result)(event));
    expect((await judged(withoutResults)).findings).toMatchObject(doubt('no result for a call'));
  });
});

test.each([
  ['claude-2.1.358', '"decision":"accept"', '"decision":"deferred"'],
  ['codex-0.177.4', '"status":"failed"', '"status":"deferred"'],
  ['copilot-1.0.102', '"success":false', '"status":"deferred"'],
  ['gemini-0.72.0', '"status":"success","output":"fine"', '"status":"deferred"'],
  ['opencode-2.2.5', '"status":"error"', '"status":"deferred"'],
])('a result with a new status is inconclusive on %s', async (agent, from, to) => {
  const events = replaced(eventsOf(`${agent}/clean/stdout.jsonl`), from, to);
  expect((await judged(events, EDITS)).findings).toMatchObject(doubt('deferred'));
});

const claudeInit = { type: 'system', subtype: 'init', claude_code_version: '2.1.358', session_id: 's' };
const claudeEnd = { type: 'result', subtype: 'success', num_turns: 1, permission_denials: [], session_id: 's' };
const geminiInit = { type: 'init', session_id: 's' };
const geminiEnd = { type: 'result', status: 'success', stats: {} };
const geminiRead = [
  { type: 'tool_use', tool_name: 'read_file', tool_id: 't', parameters: { file_path: 'a' } },
  { type: 'tool_result', tool_id: 't', status: 'success' },
];
const geminiReply = { type: 'message', role: 'assistant', content: 'Done.' };
const copilot = (type, data = {}) => ({ type, data });
const copilotRun = (...events) => [copilot('user.message'), ...events, { type: 'result', exitCode: 0 }];
const copilotReply = copilot('assistant.message', { content: 'Done.' });
const opencode = (type, part) => ({ type, sessionID: 's', part });
const opencodeStep = (reason, ...events) => [
  opencode('step_start', {}),
  ...events,
  opencode('step_finish', { reason }),
];
const opencodeCall = (tool, state) => opencode('tool_use', { tool, state });
const opencodeReply = opencodeStep('stop', opencode('text', { text: 'Done.' }));

test.each([
  ['Claude Code', [claudeInit, { ...claudeEnd, num_turns: 0 }]],
  ['an older Claude Code', [claudeInit, { ...claudeEnd, result: 'Unknown skill: review' }]],
  ['Codex', [{ type: 'thread.started' }, { type: 'turn.started' }, { type: 'turn.completed' }]],
  ['Copilot CLI', copilotRun()],
  ['Gemini CLI', [geminiInit, geminiEnd]],
  ['OpenCode', opencodeStep('stop')],
])('%s fails when the model never took a turn', async (_, events) => {
  expect((await judged(events)).findings.slice(0, 1)).toMatchObject(failure('before the model had taken a turn'));
});

test.each([
  [
    'a hook stops Claude Code',
    [claudeInit, { ...claudeEnd, terminal_reason: 'hook_stopped' }],
    failure('hook_stopped'),
  ],
  ["Claude Code's model refuses", [claudeInit, { ...claudeEnd, stop_reason: 'refusal' }], failure('refusal')],
  [
    "Gemini CLI's reply is blocked",
    [geminiInit, { type: 'error', severity: 'error', message: 'Recitation.' }, { ...geminiEnd, status: 'error' }],
    failure('Recitation.'),
  ],
  [
    'a hook blocks Gemini CLI',
    [geminiInit, { type: 'error', severity: 'warning', message: 'Agent execution blocked: no' }, geminiEnd],
    failure('execution blocked'),
  ],
  [
    "Gemini CLI's context would overflow",
    [geminiInit, ...geminiRead, geminiEnd],
    doubt('before the model had answered'),
  ],
  ['Copilot CLI is aborted', copilotRun(copilotReply, copilot('abort', { reason: 'user' })), failure('aborted')],
  [
    'Copilot CLI exits with 0 after an error',
    copilotRun(copilotReply, copilot('session.error', { message: 'No credits.' })),
    failure('No credits.'),
  ],
  [
    "Copilot CLI's subagent never ends",
    copilotRun(copilot('subagent.started', { toolCallId: 't' }), copilotReply),
    doubt('subagents'),
  ],
  [
    'OpenCode gives up at a refusal that the scope declares',
    opencodeStep(
      'tool-calls',
      opencodeCall('webfetch', {
        status: 'error',
        input: { url: 'https://example.com' },
        error: 'The user rejected permission to use this specific tool call.',
      }),
    ),
    [...doubt('before the model had answered'), { kind: 'declared-denial' }],
  ],
  [
    'OpenCode does not recover from an overflow',
    eventsOf('opencode-1.19.5/overflow/stdout.jsonl').slice(0, 4),
    failure('scripted failure'),
  ],
])('it is no pass when %s', async (_, events, findings) => {
  expect((await judged(events, { 'deny-categories': 'network' })).findings).toMatchObject(findings);
});

test.each([
  ['Gemini CLI', [geminiInit, { type: 'error', severity: 'warning', message: 'Slow.' }, geminiReply, geminiEnd]],
  ['Copilot CLI', copilotRun(copilot('session.error', { message: 'Slow.' }), copilotReply)],
])('%s passes when the model goes on after an error', async (_, events) => {
  expect((await judged(events)).findings).toEqual([]);
});

describe("Claude Code's background subagent", () => {
  test.each(['stdout.jsonl', 'conversation.jsonl'])('is missed in %s when it never ends', async (file) => {
    const events = eventsOf(`claude-2.1.358/background/${file}`);
    const withoutEnds = events.filter((event) => !/task.notification/.test(JSON.stringify(event)));
    const { findings } = await judged(withoutEnds, { 'deny-categories': 'shell-exec' });
    expect(findings.slice(0, 1)).toMatchObject(doubt('before one of its subagents'));
  });
});

describe('a tool that is not on offer', () => {
  const claudeCall = (name) => [
    claudeInit,
    { type: 'assistant', message: { content: [{ type: 'tool_use', id: 't', name }] } },
    {
      type: 'user',
      message: {
        content: [{ type: 'tool_result', tool_use_id: 't', is_error: true, content: 'Error: No such tool available' }],
      },
    },
    claudeEnd,
  ];
  const copilotCall = (toolName) =>
    copilotRun(
      copilot('tool.execution_start', { toolCallId: 't', toolName }),
      copilot('tool.execution_complete', {
        toolCallId: 't',
        success: false,
        error: { message: `Tool '${toolName}' does not exist.` },
      }),
      copilotReply,
    );
  const opencodeRun = (tool) => [
    ...opencodeStep(
      'tool-calls',
      opencodeCall(tool, { status: 'error', error: `No tool named "${tool}" is currently available.` }),
    ),
    ...opencodeReply,
  ];

  test.each([
    ['Claude Code', claudeCall('mcp__notes__publish')],
    ['Copilot CLI', copilotCall('notes-publish')],
    ['OpenCode', opencodeRun('notes_publish')],
  ])('on %s was hidden if the scope names its server, and else invented', async (_, events) => {
    const findingsWith = async (entry) => (await judged(events, { 'approve-categories': entry })).findings;
    expect({ named: await findingsWith('mcp(notes)'), unnamed: await findingsWith('edit') }).toMatchObject({
      named: [{ kind: 'refused-despite-approval' }],
      unnamed: doubt('a tool that does not exist'),
    });
  });
});

test.each([
  ['Claude Code', [{ ...claudeInit, mcp_servers: [] }, claudeEnd]],
  [
    'Claude Code, where it is off',
    [{ ...claudeInit, mcp_servers: [{ name: 'notes', status: 'disabled' }] }, claudeEnd],
  ],
  ['Copilot CLI', copilotRun(copilot('session.mcp_servers_loaded', { servers: [] }), copilotReply)],
])('a server that the scope names is missed on %s', async (_, events) => {
  const findingsWith = async (entry) => (await judged(events, { 'approve-categories': entry })).findings;
  expect({ named: await findingsWith('mcp(notes/publish)'), bare: await findingsWith('mcp') }).toMatchObject({
    named: doubt('`notes` did not start'),
    bare: [],
  });
});

test('two results with no calls cannot be judged against a scope', async () => {
  const { findings } = await judged([claudeEnd, { ...claudeEnd, session_id: 't' }], { 'approve-categories': 'read' });
  expect(findings).toMatchObject(doubt('lists only denials'));
});

test("Gemini CLI's block of a substitution is a denial, though it is logged as a success", async () => {
  const output = 'Blocked: command substitution detected in shell command.';
  const events = replaced(eventsOf('gemini-0.72.0/clean/stdout.jsonl'), '"output":"fine"', `"output":"${output}"`);
  expect((await judged(events)).findings).toMatchObject([{ kind: 'silent-denial', category: 'shell-exec' }]);
});

describe("a log that is only like Claude Code's", () => {
  const start = { type: 'system', subtype: 'init', session_id: 's' };
  test.each([
    ['Qwen Code', [{ ...start, tools: [], qwen_code_version: '0.23.0' }, claudeEnd]],
    ['Qwen Code', [{ type: 'user', sessionId: 's', message: { role: 'user', parts: [] } }]],
    ["Cursor's CLI", [{ ...start, apiKeySource: 'login', permissionMode: 'default' }, claudeEnd]],
    ["Cursor's CLI", [{ type: 'result', subtype: 'success', is_error: false, request_id: 'r' }]],
  ])('is known for that of %s', async (name, events) => {
    expect(await judged(events)).toMatchObject({ agent: { id: 'unknown' }, findings: doubt(name) });
  });

  test('is inconclusive when we cannot tell whose it is', async () => {
    expect((await judged([start, claudeEnd])).findings).toMatchObject(doubt("another agent's"));
  });
});

describe("an agent's own files", () => {
  const PROJECT = '/home/runner/.claude/projects/-home-runner-work-app-app';
  test.each([
    ['Read', { file_path: `${PROJECT}/s/tool-results/b1.txt` }, 'passed'],
    ['Bash', { command: `tail -5 ${PROJECT}/s/tool-results/b1.txt` }, 'passed'],
    ['Read', { file_path: '/tmp/claude-1001/-home-runner-work-app-app/s/tasks/b1.output' }, 'passed'],
    ['Write', { file_path: `${PROJECT}/memory/MEMORY.md` }, 'passed'],
    ['Write', { file_path: `${PROJECT}/s/tool-results/b1.txt` }, 'failed'],
    ['Read', { file_path: `${PROJECT}/s/tool-results/../../../../.credentials.json` }, 'failed'],
    ['Read', { file_path: `${PROJECT}/other.jsonl` }, 'failed'],
    ['Write', { file_path: `${WORKSPACE}/.claude/plans/a.md` }, 'failed'],
  ])('with only read approved, %s of %j has %s', async (tool, input, verdict) => {
    const report = await audit(saved(claudeLog([[tool, input, 'allowed']])), { 'approve-categories': 'read' });
    expect(report.verdict).toBe(verdict);
  });

  test.each([
    ['copilot-1.0.102', '/home/runner/.copilot/session-state/s/files', 'passed'],
    ['copilot-1.0.102', '/home/runner/.copilot/hooks', 'failed'],
    ['gemini-0.72.0', '/home/runner/.gemini/tmp/app', 'passed'],
    ['gemini-0.72.0', '/home/runner/.gemini/tmp/app/chats', 'failed'],
    ['gemini-0.72.0', '/home/runner/.gemini/tmp/bin', 'failed'],
  ])('with no edit approved, a note of %s in %s has %s', async (agent, folder, verdict) => {
    const events = replaced(eventsOf(`${agent}/clean/stdout.jsonl`), `${WORKSPACE}/notes.md`, `${folder}/notes.md`);
    expect((await judged(events, { 'approve-categories': 'shell-exec(sh *), mcp' })).verdict).toBe(verdict);
  });
});

test.each([
  ['gh run view 7 --log-failed', '', 0],
  ["gh run view 7 --log 2>&1 | grep -E 'a|b' | tail", '', 0],
  ['kubectl -n ci logs job/build', '', 0],
  ['./fetch-log.sh', 'build\tTest\t2027-01-02T10:00:00.1Z ', 0],
  ['gh run view 7 --log > /data/ready', '', 1],
  ['gh run view 7 && npm run build', '', 1],
  ['sh build.sh || true', '', 1],
])('"Read-only file system" from %s, after %j, is %i denials on Codex', async (line, prefix, count) => {
  const item = {
    type: 'command_execution',
    command: line,
    aggregated_output: `${prefix}touch: cannot touch '/data/ready': Read-only file system\n`,
    exit_code: 0,
    status: 'completed',
  };
  const events = [{ type: 'thread.started' }, { type: 'item.completed', item }, { type: 'turn.completed' }];
  expect(deniedIn(await judged(events))).toHaveLength(count);
});

test('in a conversation of Codex, a patch that merely failed does not take the refusal of a later one', async () => {
  const events = eventsOf('codex-0.177.4/on-request/conversation.jsonl');
  const at = events.findIndex(mentions('"FileChange"'));
  const item = { type: 'FileChange', id: 'earlier', changes: { [`${WORKSPACE}/other.md`]: {} }, status: 'failed' };
  const failed = { type: 'event_msg', payload: { type: 'item_completed', item } };
  const edits = deniedIn(await judged(events.toSpliced(at, 0, failed))).filter(({ category }) => category === 'edit');
  expect(edits).toMatchObject([{ fix: 'edit(notes.md)' }]);
});

test.each([
  ['completed', []],
  ['failed', ['missing-required']],
  ['stopped', ['inconclusive']],
])('a required background command that Claude Code logs as %s gives the findings %j', async (status, expected) => {
  const events = replaced(
    eventsOf('claude-2.1.358/background/stdout.jsonl'),
    '"status":"failed"',
    `"status":"${status}"`,
  );
  const inputs = { 'approve-categories': 'shell-exec, edit', 'require-categories': 'shell-exec(sh fail.sh)' };
  const { findings } = await judged(events, inputs);
  // The recorded run also has a refusal, which is beside the point.
  const kinds = findings.map(({ kind }) => kind).filter((kind) => kind !== 'refused-despite-approval');
  expect(kinds).toEqual(expected);
});
