import { describe, expect, test } from 'vitest';
import { parseOptions } from '../../src/inputs/options.js';
import { scratch } from '../support/files.js';

const cwd = scratch({
  'prompt.md': 'Fix the café.\nThen test.\n',
  'windows.md': '\ufeffFix the café.\r\nThen test.\r\n',
  'utf16.md': Buffer.from('\ufeffFix it.', 'utf16le'),
  'latin1.md': Buffer.from('Fix the café.', 'latin1'),
  'empty.md': ' \n',
  'mcp.json': `\ufeff${JSON.stringify({ mcpServers: { docs: { command: 'node', args: [1], env: { TOKEN: '${DOCS_TOKEN}', MODE: '${MODE:-fast}' } } } })}`,
});
const parse = (inputs, env = {}) =>
  parseOptions({ 'approve-categories': 'edit', prompt: inputs['prompt-file'] ? '' : 'Go.', ...inputs }, cwd, env);

describe('inputs as people type them', () => {
  test('a prompt file from Windows is the same prompt', () => {
    expect(parse({ 'prompt-file': 'prompt.md' }).prompt).toBe('Fix the café.\nThen test.');
    expect(parse({ 'prompt-file': 'windows.md' }).prompt).toBe('Fix the café.\nThen test.');
  });

  test('case and spaces do not matter', () => {
    expect(
      parse({ agent: ' Codex ', 'warn-only': 'True', 'max-denials': ' 3 ', 'agent-version': 'v1.2.3' }),
    ).toMatchObject({ agent: { id: 'codex' }, warnOnly: true, maxDenials: 3, agentVersion: '1.2.3' });
  });

  test('agent-args are split as a shell splits words, and nothing is expanded', () => {
    const { args } = parse({
      'agent-args': `--max-turns 5 \\\r\n  # a comment\r\n--append-system-prompt "Don't touch $HOME *"\r\n--name ''`,
    });
    expect(args).toEqual(['--max-turns', '5', '--append-system-prompt', "Don't touch $HOME *", '--name', '']);
  });

  test('mcp-config fills in variables', () => {
    expect(parse({ 'mcp-config': 'mcp.json' }, { DOCS_TOKEN: 't' }).servers).toEqual({
      docs: { command: 'node', args: ['1'], env: { TOKEN: 't', MODE: 'fast' } },
    });
  });
});

test.each([
  [{ agent: 'claude-code' }, 'Did you mean "claude"?'],
  [{ 'approve-categories': '' }, 'approve-categories: it is required'],
  [{ prompt: '' }, 'log-file is empty'],
  [{ 'warn-only': 'maybe' }, 'warn-only: "maybe" is neither true nor false'],
  ...['0', '-1', '2.5', 'three'].map((value) => [{ 'max-denials': value }, 'not a whole number']),
  [{ 'comment-on-pr': 'true' }, 'not one of never, on-failure, always'],
  [{ 'agent-version': 'file:../evil' }, 'neither an exact version'],
  [{ model: '--yolo' }, 'not the name of a model'],
  [{ 'working-directory': 'nowhere' }, 'is not a folder'],
  [{ 'working-directory': 'utf16.md/app' }, 'is not a folder'],
  [{ 'prompt-file': 'nowhere.md' }, 'does not exist'],
  [{ 'prompt-file': 'utf16.md' }, 'UTF-16'],
  [{ 'prompt-file': 'latin1.md' }, 'is not UTF-8'],
  [{ 'prompt-file': 'empty.md' }, 'is empty'],
  [{ 'prompt-file': 'prompt.md', prompt: 'Go.' }, 'Keep one'],
  [{ 'log-file': 'a.log' }, 'launches nothing'],
  [{ agent: 'generic' }, 'command: it is required'],
  [{ tasks: 'a' }, 'it is for the generic agent'],
  [{ 'agent-args': '--max-turns 5; rm a' }, 'No shell runs it'],
  [{ 'agent-args': '--max-turns' }, 'needs a value'],
  [{ 'mcp-config': '{"mcpServers": {"a": {"command": "x",}}}' }, 'not valid JSON'],
  [{ 'mcp-config': '{"servers": {}}' }, 'expected {"mcpServers"'],
  [{ 'mcp-config': '{"mcpServers": {"a": {}}}' }, 'either "command" or "url"'],
  [{ 'mcp-config': '{"mcpServers": {"a-b": {"url": "u"}, "a_b": {"url": "u"}}}' }, 'cannot tell'],
  [{ 'mcp-config': 'mcp.json' }, '${DOCS_TOKEN} is not set'],
])('%j is refused', (inputs, message) => {
  expect(() => parse(inputs)).toThrow(message);
});

test('every problem is listed at once', () => {
  expect(() => parse({ 'approve-categories': 'shell', 'max-denials': 'x', 'warn-only': 'x' })).toThrow(
    /shell-exec.*\n.*warn-only.*\n.*max-denials/,
  );
});

test.each([
  ['claude', '--dangerously-skip-permissions'],
  ['claude', '--allowedTools Bash'],
  ['claude', '--settings={}'],
  ['claude', '--bare'],
  ['codex', '--yolo'],
  ['codex', '-s danger-full-access'],
  ['codex', '-c sandbox_mode=x'],
  ['codex', '--disable hooks'],
  ['codex', 'resume'],
  ['copilot', '--allow-all-tools'],
  ['gemini', '-y'],
  ['gemini', '--admin-policy a.toml'],
  ['opencode', '--pure'],
  ['generic', '--unattended-approve network'],
])('%s refuses %s by name', (agent, args) => {
  const name = args.split(/[ =]/)[0];
  expect(() => parse({ agent, command: 'tool', 'agent-args': args })).toThrow(`agent-args: "${name}`);
  expect(() => parse({ agent, command: `${agent}.cmd ${args}` })).toThrow(`command: "${name}`);
});
