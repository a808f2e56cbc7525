/** Which of an agent's failures prove that the call ran. Only those outweigh the guard's refusal. */
import { expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { loggedAfter } from '../../src/verdict/row.js';

const command = 'git push; false';

function claude(version, content, meta, name = 'Bash') {
  const result = { type: 'tool_result', tool_use_id: 'c', is_error: true, content };
  return [
    { type: 'system', subtype: 'init', claude_code_version: version },
    { type: 'assistant', message: { content: [{ type: 'tool_use', id: 'c', name, input: { command } }] } },
    { type: 'user', message: { content: [result] }, tool_result_meta: [{ id: 'c', ...meta }] },
  ];
}

const codex = (item) => [{ type: 'item.completed', item: { id: 'c', status: 'failed', ...item } }];
const codexCommand = (code) => codex({ type: 'command_execution', command, exit_code: code });
const codexMcp = (end) => codex({ type: 'mcp_tool_call', server: 'docs', tool: 'find', ...end });
const codexSaved = (output) =>
  [
    { type: 'function_call', call_id: 'c', name: 'exec_command', arguments: JSON.stringify({ cmd: command }) },
    { type: 'function_call_output', call_id: 'c', output },
  ].map((payload) => ({ type: 'response_item', payload }));

const copilot = (toolName, end) => [
  { type: 'tool.execution_start', data: { toolCallId: 'c', toolName, arguments: { command } } },
  { type: 'tool.execution_complete', data: { toolCallId: 'c', ...end } },
];
const COPILOT_ERROR = { success: false, error: { code: 'failure', message: 'It broke.' } };

const gemini = (end, tool = 'run_shell_command') => [
  { type: 'tool_use', tool_id: 'c', tool_name: tool, parameters: { command } },
  { type: 'tool_result', tool_id: 'c', status: end.error ? 'error' : 'success', ...end },
];

const opencode = (state) => [{ type: 'tool_use', part: { tool: 'bash', state: { input: { command }, ...state } } }];

function loggedBy(id, events) {
  const agent = NAMED_AGENTS.find((one) => one.id === id);
  const format = agent.conversation?.recognises(events[0]) ? agent.conversation : agent.log;
  const seen = [];
  const reader = format.createReader({ observe: (one) => seen.push(one), isLaunched: true, servers: ['docs'] });
  for (const event of events) reader.event(event);
  return seen.map((one) => loggedAfter(undefined, one, (text) => text));
}

test.each([
  ['claude', 'an error after its permission', claude('2.1.358', 'x', { permission_decision: { decision: 'accept' } })],
  ['claude', 'an exit code', claude('2.0.1', 'Exit code 1')],
  ['codex', 'an exit code', codexCommand(1)],
  ['codex', 'an exit code in a saved answer', codexSaved('Process exited with code 1\nOutput:\n')],
  ['codex', "a server's answer", codexMcp({ result: { content: [] } })],
  ['copilot', 'an exit code', copilot('bash', { success: true, shellExecution: { exitCode: 1 } })],
  ['gemini', 'an exit code', gemini({ output: 'Command exited with code: 1' })],
  ['gemini', "a server's answer", gemini({ error: { type: 'mcp_tool_error' } }, 'mcp_docs_find')],
  ['opencode', 'an exit code', opencode({ status: 'completed', metadata: { exit: 1 } })],
])('on %s, a call that failed with %s surely ran', (id, _, events) => {
  expect(loggedBy(id, events)).toMatchObject([{ first: 'failed', surelyRan: true }]);
});

test.each([
  ['claude', 'an error with no exit code', claude('2.0.1', 'It broke.')],
  ['claude', 'any error of release 1', claude(undefined, 'It broke.')],
  ['codex', 'no exit code', codexCommand(null)],
  ['codex', 'exit code -1', codexCommand(-1)],
  ['codex', 'an unknown saved answer', codexSaved('It broke.')],
  ['codex', 'no answer from the server', codexMcp({ error: { message: 'It broke.' } })],
  ['copilot', "a shell tool's error", copilot('bash', COPILOT_ERROR)],
  ['copilot', "an MCP tool's error", copilot('docs-find', COPILOT_ERROR)],
  ['gemini', 'a cancellation', gemini({ output: 'Command was cancelled by user before it could start.' })],
  ['gemini', 'a logged cancellation', gemini({ output: 'Command cancelled by user.' })],
  ['gemini', "a tool's error", gemini({ error: { type: 'unhandled_exception' } })],
  ['opencode', "a tool's error", opencode({ status: 'error', error: 'It broke.' })],
])('on %s, a call that failed with %s may not have run', (id, _, events) => {
  expect(loggedBy(id, events)).toMatchObject([{ surelyRan: false, refusal: undefined }]);
});

test.each([
  ['mcp__docs__find', 'The server broke.', 'failed'],
  ['mcp__docs__find', 'Permission to use it has been denied', 'failed'],
  ['WebFetch', 'Request failed with status code 500', 'failed'],
  ['mcp__docs__find', '<tool_use_error>InputValidationError: no query</tool_use_error>', 'invalid'],
  ['Edit', 'String to replace not found in file.', 'invalid'],
])('in an older log of Claude Code, %s with the error %j counts as %s', (tool, error, first) => {
  expect(loggedBy('claude', claude('2.0.1', error, {}, tool))).toMatchObject([{ first }]);
});
