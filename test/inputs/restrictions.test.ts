import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMcpConfig } from '../../src/agents/shared/mcp.js';
import { rootWarning } from '../../src/scope/disk/root-warning.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { scratch } from '../support/files.js';
import { audit, claudeLog } from '../support/logs.js';
import { runInProcess } from '../support/run.js';
import { layout, matcherFor } from '../support/scope.js';

describe('mcp-config', () => {
  const parse = (server, top) => parseMcpConfig({ mcpServers: { github: server }, ...top }, {});

  test.each([
    [{ command: 'x', includeTools: ['a'] }, 'includeTools would be ignored. List each tool in approve-categories'],
    [{ command: 'x', tools: [] }, 'tools would be ignored'],
    [{ url: 'u', disabled_tools: ['a'] }, 'List each tool in deny-categories, as mcp(github/TOOL).'],
    [{ command: 'x', disabled: true }, 'To turn a server off, remove it.'],
    [{ command: 'x', cwd: 'tools' }, 'only type, command, args, env can stand here'],
    [{ command: 'x', arg: ['--read-only'] }, 'Did you mean "args"?'],
    [{ url: 'u', env: { READ_ONLY: '1' } }, 'mcpServers.github.env would be ignored'],
    [{ httpUrl: 'u' }, 'Did you mean "url"?'],
    [{ url: 'u', type: 'ws' }, 'a server with a url is one of http, sse'],
  ])('refuses %j', (server, message) => {
    expect(() => parse(server)).toThrow(message);
  });

  test('refuses a restriction beside mcpServers', () => {
    expect(() => parse({ url: 'u' }, { excludeTools: ['a'] })).toThrow('excludeTools would be ignored');
  });

  test('takes keys that change nothing', () => {
    const idle = { type: 'local', tools: ['*'], disabled: false, autoApprove: [], description: 'Ours' };
    expect(parse({ command: 'x', ...idle }, { $schema: 's' })).toEqual({ github: { command: 'x', args: [], env: {} } });
  });
});

describe('a deny entry', () => {
  test.each([
    ['mcp(github__merge)', 'write mcp(github/merge)'],
    ['shell-exec(git push, gh pr merge)', 'Write an entry for each'],
    ['shell-exec(curl,wget)', 'Write an entry for each'],
    ['shell-exec(git push --force, git reset --hard)', 'Write an entry for each'],
    ['shell-exec(rm -r *,git clean *)', 'Write an entry for each'],
    ['shell-exec(git {push,pull})', 'Write an entry for each'],
    ['shell-exec(curl * | sh)', 'matched alone'],
    ['shell-exec(git add . && git push)', 'matched alone'],
    ['read(.env, .npmrc)', 'Write an entry for each'],
    ['edit(a.txt|b.txt)', 'Write an entry for each'],
    ['shell-exec(^git push)', 'its only wildcard'],
    ['shell-exec(git push.*)', 'its only wildcard'],
    ['shell-exec(git push ...)', 'its only wildcard'],
    ['read(.env .npmrc)', 'Write an entry for each'],
    ['read(*.pem *.key)', 'Write an entry for each'],
    ['other(Bash)', 'in the category "shell-exec"'],
    ['other(mcp__github__merge)', 'in the category "mcp"'],
  ])('%s can never match', (deny, advice) => {
    expect(() => parseScope({ deny })).toThrow(`deny-categories: "${deny}" can never match`);
    expect(() => parseScope({ deny })).toThrow(advice);
  });

  test.each([
    'shell-exec(gh pr view --json title,body)',
    'shell-exec(cut -d, -f1)',
    'shell-exec(git commit -m "a, b")',
    'read({.env,.npmrc})',
    'read(a[,]b)',
    'read(My Notes/Screenshot *.png)',
    'read(a[ ].b)',
    'shell-exec(cat secrets.*)',
    'shell-exec(go test ./...)',
    'mcp(github/a__b)',
    'other(EnterWorktree)',
  ])('%s is taken', (deny) => {
    expect(parseScope({ deny }).deny).toMatchObject([{ text: deny }]);
  });

  test.each(['mcp(githb/merge)', 'mcp(merge_pull_request)', 'mcp(github.merge)'])(
    '%s names no server',
    async (deny) => {
      const servers = '{"mcpServers": {"github": {"url": "http://127.0.0.1:9"}}}';
      const inputs = { prompt: 'Go.', 'approve-categories': 'mcp', 'deny-categories': deny, 'mcp-config': servers };
      await expect(runInProcess(inputs)).rejects.toThrow(`"${deny}" can never match: mcp-config has only github.`);
    },
  );
});

test.each(['read(secrets\\key)', 'read(secrets\\**)'])(
  '%s denies the path, though it is typed as on Windows',
  (deny) => {
    const { says } = matcherFor(layout({ 'secrets/key': '' }), 'read', deny);
    expect(says('read(secrets/key)')).toBe('denied');
  },
);

describe('a path that starts with "/"', () => {
  const workspace = scratch({ 'secrets/key': '', 'tmp/a': '' });
  const warningFor = (text, isDeny) => rootWarning(parseScope({ deny: text }).deny[0], isDeny, workspace);

  test('gets a warning when the workspace has that folder', async () => {
    const log = join(scratch({ log: claudeLog([]) }), 'log');
    const { warnings } = await audit(log, { 'deny-categories': 'read(/secrets/**)', 'working-directory': workspace });
    expect(warnings).toEqual([
      {
        list: 'deny',
        entry: 'read(/secrets/**)',
        warning: `A leading "/" is the root of the disk. For the workspace's secrets, write read(./secrets/**).`,
      },
    ]);
  });

  test('is denied by the entry that the warning gives', () => {
    const { says } = matcherFor(layout({ 'secrets/key': '' }), 'read', 'read(./secrets/**)');
    expect(says('read(secrets/key)')).toBe('denied');
  });

  test.each([
    ['read(/etc/**)', true],
    ['read(/**)', true],
    ['edit(/tmp/**)', false],
  ])('%s gets none', (text, isDeny) => {
    expect(warningFor(text, isDeny)).toBeUndefined();
  });
});
