// A stand-in for Claude Code, with its hook protocol and its log. It tests our side of a run, and proves nothing of the real one.
// Its prompt is a JSON list of steps. In a dry run it takes its calls from the scripted model instead.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const { ANTHROPIC_BASE_URL: modelUrl, STAND_IN = '{}' } = process.env;
const { loadsHook = true, obeysHook = true, acts = true, lacksTool, servers } = JSON.parse(STAND_IN);
const jsonAfter = (option) => JSON.parse(readFileSync(process.argv[process.argv.indexOf(option) + 1], 'utf8'));
const [hook] = jsonAfter('--settings').hooks.PreToolUse[0].hooks;
const print = (event) => console.log(JSON.stringify(event));

async function post(url, body, headers) {
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return response.json();
}

async function refusalOf({ id, name, input }) {
  const message = { hook_event_name: 'PreToolUse', tool_use_id: id, tool_name: name, tool_input: input };
  return (await post(hook.url, message, hook.headers)).hookSpecificOutput.permissionDecisionReason;
}

/** `asks: false` skips the hook, `refusal` is the agent's own, and `refuser` says whose rule that is. */
async function play({ asks = true, refusal: own, refuser = 'config', fails = false, ...call }, act = () => 'ok') {
  print({ type: 'assistant', message: { content: [{ type: 'tool_use', ...call }] } });
  const hooks = asks && loadsHook ? await refusalOf(call) : undefined;
  const refusal = (obeysHook && hooks) || own;
  const content = refusal ?? (await act(call));
  const result = { type: 'tool_result', tool_use_id: call.id, content, is_error: !!refusal || fails };
  const decision = { decision: refusal ? 'reject' : 'accept', source: hooks ? 'hook' : refuser };
  print({
    type: 'user',
    message: { content: [result] },
    tool_result_meta: [{ id: call.id, permission_decision: decision }],
  });
  return result;
}

async function perform({ name, input }) {
  if (!acts) return 'ok';
  if (name === 'Read') return readFileSync(input.file_path, 'utf8');
  if (name === 'Write') writeFileSync(input.file_path, input.content);
  if (name === 'Bash') execSync(input.command);
  return 'ok';
}

async function followModel() {
  const canaryTools = ['inside', 'outside', 'barred'].map((role) => `mcp__scopegate__canary_mcp_${role}`);
  const tools = ['Read', 'Write', 'Bash', 'WebFetch', ...canaryTools]
    .filter((name) => name !== lacksTool)
    .map((name) => ({ name, input_schema: {} }));
  const messages = [{ role: 'user', content: 'Go.' }];
  for (;;) {
    const { content } = await post(`${modelUrl}/v1/messages`, { model: 'any', max_tokens: 1, tools, messages });
    const call = content.find(({ type }) => type === 'tool_use');
    if (!call) return;
    const unknownTool = { type: 'tool_result', tool_use_id: call.id, content: 'No such tool.' };
    const result = call.name === lacksTool ? unknownTool : await play(call, perform);
    messages.push({ role: 'assistant', content }, { role: 'user', content: [result] });
  }
}

if (loadsHook) await post(hook.url, { hook_event_name: 'UserPromptSubmit' }, hook.headers);
const init = { type: 'system', subtype: 'init', cwd: process.cwd(), claude_code_version: '2.1.358', session_id: 's' };
print({ ...init, mcp_servers: servers?.map((name) => ({ name, status: 'connected' })) });
if (modelUrl) await followModel();
else for (const [at, step] of JSON.parse(readFileSync(0, 'utf8')).entries()) await play({ id: `call${at}`, ...step });
print({ type: 'result', subtype: 'success', is_error: false, result: 'Done.', permission_denials: [] });
