import { expect, test } from 'vitest';
import { claude } from '../../src/agents/claude/index.js';
import { targetOf } from '../../src/scope/call.js';
import { prepared } from './prepared.js';

function read(...events) {
  const denied = [];
  const observe = ({ call, outcome }) => outcome === 'denied' && denied.push(targetOf(call));
  const reader = claude.log.createReader({ observe, isLaunched: false, servers: [] });
  for (const event of [{ type: 'system', subtype: 'init' }, ...events]) reader.event(event);
  return { error: reader.facts.error, denied };
}

const SUCCESS = { type: 'result', subtype: 'success', is_error: false, permission_denials: [] };
const STOPPED = 'Shell command permission check failed for pattern "!`git status`": Claude requested permissions';
const said = (text) => ({ type: 'assistant', message: { content: [{ type: 'text', text }] } });

test('a slash command that does not load is a failure, though the result is a success', () => {
  const failed = { ...said(STOPPED), local_command_outcome: { kind: 'failed' } };
  expect(read(failed, SUCCESS)).toEqual({ error: STOPPED, denied: ['git status'] });
});

test('the same words from the model are neither a failure nor a denial', () => {
  expect(read(said(STOPPED), SUCCESS)).toEqual({ error: undefined, denied: [] });
});

test('a prompt that a hook blocks is a failure, though the result is a success', () => {
  const blocked = { ...SUCCESS, result: 'Blocked.', prompt_ending: { kind: 'blocked_by_hook' } };
  expect(read(blocked)).toEqual({ error: 'Blocked.', denied: [] });
});

test.each([
  ['/security-review', { decision: 'block', reason: 'Refused.' }],
  ['Explain /security-review', {}],
])('when the guard refuses the diff, the prompt %j gets the answer %j', async (prompt, expected) => {
  const guard = { hello() {}, ask: (call) => (targetOf(call) === 'git diff origin/HEAD...' ? 'Refused.' : undefined) };
  const { launch } = await prepared(claude, { prompt, guard });
  expect(launch.answer({ hook_event_name: 'UserPromptSubmit', prompt })).toEqual(expected);
});

test.each([
  { approve: 'edit', disabled: '1' },
  { approve: 'other(CronCreate)', disabled: undefined },
  { approve: 'other(schedule*)', disabled: undefined },
])('under $approve, the scheduler is disabled: $disabled', async ({ approve, disabled }) => {
  const { launch } = await prepared(claude, { approve });
  expect(launch.env.CLAUDE_CODE_DISABLE_CRON).toBe(disabled);
});

test.each([
  { tools: ['WebFetch'], lacksWebSearch: true },
  { tools: ['WebFetch', 'WebSearch'], lacksWebSearch: false },
])('with $tools on offer, it lacks web search: $lacksWebSearch', ({ tools, lacksWebSearch }) => {
  const reader = claude.log.createReader({ observe() {}, isLaunched: true, servers: [] });
  reader.event({ type: 'system', subtype: 'init', claude_code_version: '2.1.358', tools });
  expect(reader.facts).toMatchObject({ lacksWebSearch });
});
