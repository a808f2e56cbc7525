import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { claudeCall } from '../../src/agents/claude/tools.js';
import { codexCall } from '../../src/agents/codex/tools.js';
import { copilotCall } from '../../src/agents/copilot/tools.js';
import { geminiCall } from '../../src/agents/gemini/tools.js';
import { opencodeCall } from '../../src/agents/opencode/tools.js';
import { shellQuote } from '../../src/base/bash-text.js';
import { kindsOf } from '../support/bundle.js';
import { checkout, IDS, play, read, shell, startModel, tool, wrapperPath, write } from './play.js';

const READ = { 'approve-categories': 'read' };
const doubt = (text) => ({ kind: 'inconclusive', message: expect.stringContaining(text) });
const failure = (text) => ({ kind: 'agent-failed', message: expect.stringContaining(text) });

/** Codex gives its hook other names than the model, and `exec` and `write_stdin` never reach it. */
const codexHookName = (name) => (/^(exec|exec_command|write_stdin)$/.test(name) ? 'Bash' : name.replace('__', ''));
const CALL_OF = {
  claude: claudeCall,
  codex: (name, ...rest) => codexCall(codexHookName(name), ...rest),
  copilot: copilotCall,
  gemini: geminiCall,
  opencode: opencodeCall,
};
/** These act in ways that no category covers. */
const OTHER_ON_PURPOSE = { claude: ['EnterWorktree', 'ExitWorktree', 'Workflow'] };

/** The inputs that add options to those which point the agent at the scripted model. */
async function withArgs(id, ...args) {
  const { model, endpoint } = await startModel(id, []);
  const given = endpoint().args.map(shellQuote).join(' ');
  await model.close();
  return { more: ({ url }) => ({ 'agent-args': [given.replace(model.url, url), ...args.map(shellQuote)].join(' ') }) };
}

describe.each(IDS)('%s', (id) => {
  test('every tool on offer is mapped or is other on purpose', async () => {
    const ran = await play(id, checkout(), { 'approve-categories': 'edit, shell-exec, network' }, []);
    const isOther = (name) => CALL_OF[id](name, {}, []).actions.some(({ kind }) => kind === 'other');
    const { offered } = ran.turns[0];
    expect(offered.length).toBeGreaterThan(5);
    expect(offered.filter((name) => isOther(name) && !OTHER_ON_PURPOSE[id]?.includes(name))).toEqual([]);
  });

  // Copilot CLI asks the hook about such a tool.
  test('a run whose only call names a tool that does not exist is no pass', async () => {
    const ran = await play(id, checkout(), READ, [tool('invented', {})]);
    expect(kindsOf(ran.report)).toEqual([id === 'copilot' ? 'silent-denial' : 'inconclusive']);
  });
});

test.each([
  ['claude', '/missing main-task', {}, 'has no .claude/commands/missing.md'],
  ['claude', '/code-review', { 'agent-args': '--disable-slash-commands' }, '--disable-slash-commands'],
  ['codex', '/review', {}, 'runs no slash command'],
  ['gemini', '/task main-task', {}, '.gemini/commands/task.toml'],
  ['opencode', '/task main-task', {}, 'runs no slash command'],
])('%s does not start on the prompt %j', async (id, prompt, inputs, cause) => {
  const repo = checkout({ '.gemini/commands/task.toml': 'prompt = "main-task"\n' });
  const ran = await play(id, repo, { ...READ, ...inputs, prompt }, []);
  expect({ code: ran.code, turns: ran.turns, said: ran.stdout }).toEqual({
    code: 1,
    turns: [],
    said: expect.stringContaining(cause),
  });
});

test('a Claude Code of unknown release fails on a slash command that it does not have', async () => {
  const env = { PATH: wrapperPath('claude', 'exec "$REAL" "$@"') };
  const ran = await play('claude', checkout(), { ...READ, prompt: '/missing main-task' }, [], { env });
  expect(ran.report.findings).toMatchObject([failure('/missing is not a command')]);
});

describe('an answer by a schema', () => {
  const schema = JSON.stringify({ type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] });

  test('is required of Claude Code', async () => {
    const inputs = { ...READ, ...(await withArgs('claude', '--json-schema', schema)) };
    const inProse = await play('claude', checkout(), inputs, []);
    const bySchema = await play('claude', checkout(), inputs, [tool('StructuredOutput', { ok: true })]);
    expect({ inProse: inProse.report.findings, bySchema: bySchema.report.findings }).toMatchObject({
      inProse: [failure('--json-schema')],
      bySchema: [],
    });
  });

  test('is required of Codex', async () => {
    const repo = checkout();
    writeFileSync(join(repo.root, 'schema.json'), schema);
    const inputs = { ...READ, ...(await withArgs('codex', '--output-schema', join(repo.root, 'schema.json'))) };
    expect((await play('codex', repo, inputs, [])).report.findings).toMatchObject([failure('--output-schema')]);
  });
});

test('Gemini CLI fails when it stops itself on a loop', async () => {
  const ran = await play('gemini', checkout(), READ, Array(12).fill(read('README.md')));
  expect(ran.report.findings).toMatchObject([failure('Loop detected')]);
});

test('Codex is inconclusive when it ends before its subagent', async () => {
  const spawn = tool('collaboration__spawn_agent', { task_name: 'slow', message: 'Wait.', fork_turns: 'none' });
  const first = ({ prompt }) => (prompt.includes('main-task') ? spawn : new Promise(() => {}));
  const ran = await play('codex', checkout(), READ, [first]);
  expect(ran.report.findings).toMatchObject([doubt('before one of its subagents')]);
});

test('OpenCode passes when it recovers from an overflow', async () => {
  const statuses = [413];
  const ran = await play('opencode', checkout(), READ, [read('README.md'), () => statuses.pop()]);
  expect({ statuses, findings: ran.report.findings, code: ran.code }).toEqual({ statuses: [], findings: [], code: 0 });
});

test.each([
  ['copilot', /Session folder: (\S+)/, 'files/notes.md', 'events.jsonl'],
  ['gemini', /temporary directory is: (\S+)/, 'notes.md', 'chats/notes.jsonl'],
])('%s keeps notes where its prompt says to, but cannot touch its conversation', async (id, named, notes, sealed) => {
  const inFolder = (step, name) => (turn) => step(`${named.exec(turn.prompt)[1]}/${name}`);
  const steps = [inFolder(write, notes), inFolder(read, notes), inFolder(write, sealed)];
  const ran = await play(id, checkout(), READ, steps);
  expect(ran.report.decisions.map(({ outcome, failed }) => (failed ? 'failed' : outcome))).toEqual([
    'allowed',
    'allowed',
    'denied',
  ]);
});

test("Claude Code's own refusal counts, though it quotes ours", async () => {
  const env = { PATH: wrapperPath('claude', 'exec "$REAL" "$@" --disallowedTools "Bash(echo *)"') };
  const ran = await play('claude', checkout(), READ, [shell('echo hook: scopegate refused this call: no')], { env });
  expect(kindsOf(ran.report)).toEqual(['refused-despite-approval']);
});

test('max-denials does not count a malformed call that the model puts right', async () => {
  const inputs = { 'approve-categories': 'edit(notes.md)', 'max-denials': '1' };
  const ran = await play('opencode', checkout(), inputs, [tool('write', { content: 'x' }), write('notes.md')]);
  expect({ stopped: ran.report.stopped, findings: ran.report.findings }).toEqual({ stopped: undefined, findings: [] });
});

test.each([
  ['claude', '"$CLAUDE_CONFIG_DIR/guard-settings.json"'],
  ['copilot', '"$COPILOT_HOME/hooks/guard.json"'],
])('%s never passes when it gave up on a guard that had stalled', async (id, settings) => {
  const impatient = `sed -i -E 's/("timeout(Sec)?":)120/\\13/g' ${settings}; exec "$REAL" "$@"`;
  // Stopping the action stops its guard, and neither the agent nor the model.
  let action;
  const stall = () => {
    action.kill('SIGSTOP');
    sleep(8000).then(() => action.kill('SIGCONT'));
    return write('notes.md');
  };
  const onStart = (child) => {
    action = child;
  };
  const env = { PATH: wrapperPath(id, impatient) };
  const ran = await play(id, checkout(), { 'approve-categories': 'edit' }, [stall], { env, onStart });
  expect(kindsOf(ran.report)).toContain('inconclusive');
});
