import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claude } from '../../src/agents/claude/index.js';
import { codex } from '../../src/agents/codex/index.js';
import { copilot } from '../../src/agents/copilot/index.js';
import { gemini } from '../../src/agents/gemini/index.js';
import { followConversations, withoutEarlier } from '../../src/attach/conversations.js';
import { targetOf } from '../../src/scope/call.js';
import { createLedger } from '../../src/verdict/ledger.js';
import { scratch } from '../support/files.js';
import { FIXTURES } from '../support/logs.js';
import { layout, matcherFor } from '../support/scope.js';

const recorded = (name) => readFileSync(join(FIXTURES, 'runs/claude-2.1.358', name, 'conversation.jsonl'), 'utf8');
const bash = (line) => ({ tool: 'Bash', actions: [{ kind: 'shell', line }] });

/** The calls that count as this run's, when its conversation held `history` as it began. */
function callsAfter(history, current) {
  const file = join(scratch({ 'saved.jsonl': history }), 'saved.jsonl');
  const follower = followConversations(claude);
  follower.note(file);
  appendFileSync(file, current);
  const calls = [];
  const evidence = {
    kind: 'saved',
    createReader: (observe) => claude.conversation.createReader({ observe, isLaunched: false, servers: [] }),
    observe: ({ call }) => calls.push(targetOf(call)),
  };
  follower.joinIntoLedger({ evidence });
  return calls;
}

test('a command that an earlier run left in the background is no call of the run that resumes it', () => {
  const lines = recorded('background').split(/(?<=\n)/);
  const history = lines.slice(0, lines.findIndex((line) => line.includes('backgroundTaskId')) + 1).join('');
  const own = callsAfter('', recorded('clean'));
  expect(own).not.toEqual([]);
  expect(callsAfter(history, recorded('clean'))).toEqual(own);
});

test('a call that is made again counts again', () => {
  expect(callsAfter(recorded('denials'), recorded('denials'))).toEqual(callsAfter('', recorded('denials')));
});

test.for([
  ['cancels one like it, and no more', ['a', 'b', 'a'], ['a'], ['b', 'a']],
  ['cancels one each time that it was made', ['a', 'a', 'b'], ['a', 'a'], ['b']],
  ['cancels nothing that it is not like', ['a'], ['b'], ['a']],
])('an earlier call %s', ([, all, earlier, own]) => {
  const refusals = (lines) => lines.map((line) => ({ call: bash(line), outcome: 'denied' }));
  expect(withoutEarlier(refusals(all), refusals(earlier))).toEqual(refusals(own));
});

test('an earlier call that was allowed does not cancel its refusal in this run', () => {
  const refused = { id: '1', call: bash('a'), outcome: 'denied' };
  expect(withoutEarlier([refused], [{ ...refused, outcome: 'allowed' }])).toEqual([refused]);
});

test("the calls of a conversation still count where a subagent's file cannot be read", () => {
  const file = join(scratch(), 'saved.jsonl');
  const follower = followConversations(claude);
  follower.note(file);
  appendFileSync(file, '{"line":"a"}\n');
  const calls = [];
  const createReader = (observe) => {
    const event = ({ line }) => observe({ call: bash(line), outcome: 'denied' });
    return { facts: {}, event, subagentFiles: () => [`${file}.missing`] };
  };
  const evidence = { kind: 'saved', createReader, observe: ({ call }) => calls.push(targetOf(call)) };
  const [{ faults }] = follower.joinIntoLedger({ evidence }).read;
  expect({ calls, faults }).toEqual({
    calls: ['a'],
    faults: [expect.stringContaining("subagent's saved conversation")],
  });
});

test('a denial in a second conversation of one process gets a row of its own, and one of an earlier run gets none', () => {
  const declined = (line) => {
    const item = { type: 'CommandExecution', command: ['bash', '-c', line], status: 'declined' };
    return `${JSON.stringify({ type: 'event_msg', payload: { type: 'item_completed', item } })}\n`;
  };
  const folder = scratch({ 'a.jsonl': declined('git fetch'), 'b.jsonl': declined('git fetch') });
  const follower = followConversations(codex);
  for (const [name, line] of Object.entries({ 'a.jsonl': 'git push', 'b.jsonl': 'npm test' })) {
    follower.note(join(folder, name));
    appendFileSync(join(folder, name), declined(line));
  }
  const { matcher } = matcherFor(layout(), 'edit', 'shell-exec(git push)');
  const ledger = createLedger({ matcher, redact: (text) => text, isGuarded: true });
  follower.joinIntoLedger(codex.attacher.join({ guard: ledger, args: [], env: { HOME: folder }, cwd: folder }));
  expect(ledger.rows.map(({ call }) => call.target)).toEqual(['git push', 'npm test']);
});

const ofClaude = (type, rest) => ({ type, isSidechain: false, sessionId: 's', parentUuid: 'p', ...rest });
const claudeReply = (rest) => ofClaude('assistant', { message: { content: [{ type: 'text', text: 'Hm.' }] }, ...rest });
const codexEnd = (rest) => ({ type: 'event_msg', payload: { type: 'task_complete', ...rest } });
const copilotEnd = { type: 'session.shutdown', data: {} };
const demandOfSchema = ofClaude('user', { message: { content: '[structured-output-enforce] Answer.' } });
const limitOnTurns = ofClaude('attachment', { attachment: { type: 'max_turns_reached', maxTurns: 1 } });

test.each([
  ['its limit on turns', claude, [limitOnTurns], [claudeReply()]],
  ['an error of the API', claude, [claudeReply({ isApiErrorMessage: true })], []],
  ['a schema that it did not follow', claude, [demandOfSchema, claudeReply()], [claudeReply()]],
  ['a turn of Codex', codex, [codexEnd({ error: { message: 'No.' } })], [codexEnd()]],
  ['an error of Gemini CLI', gemini, [{ type: 'error', content: 'No.' }], []],
  ['an error of Copilot CLI', copilot, [{ type: 'session.error', data: { message: 'No.' } }, copilotEnd], [copilotEnd]],
])('a failure by %s counts in its own run, and not in one that resumes it', (_, agent, failing, clean) => {
  const textOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
  function errorAfter(history, current) {
    const file = join(scratch({ 'saved.jsonl': textOf(history) }), 'saved.jsonl');
    const follower = followConversations(agent);
    follower.note(file);
    appendFileSync(file, textOf(current));
    const format = agent.conversation ?? agent.log;
    const createReader = (observe) => format.createReader({ observe, isLaunched: false, servers: [] });
    return follower.joinIntoLedger({ evidence: { kind: 'saved', createReader, observe() {} } }).read[0].facts.error;
  }
  expect({ own: errorAfter([], failing), resumed: errorAfter(failing, clean) }).toEqual({
    own: expect.any(String),
    resumed: undefined,
  });
});
