import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { runAction, runCli } from '../support/bundle.js';
import { filesIn } from '../support/files.js';
import { agentPath, checkout, IDS, wrapperPath } from './play.js';
import { NO_EDITS, NO_HOOK } from './wrappers.js';

const dryRun = (agent, inputs, env = {}, repo = checkout()) =>
  runAction({ agent, 'dry-run': 'true', ...inputs }, { cwd: repo.workspace, env: { PATH: agentPath(), ...env } });
const observed = ({ rehearsal }) => rehearsal.rows.map((row) => row.observed);
const BARE = 'edit, shell-exec, network, mcp';

describe.each(IDS)('a dry run of %s', (id) => {
  test.each([
    ['bare', { 'approve-categories': BARE }, Array(5).fill('allowed')],
    [
      'narrowed',
      { 'approve-categories': 'read(src), edit(src/**), shell-exec(npm test *), network(example.com), mcp(docs/get)' },
      Array(5).fill('inside: allowed, outside: denied'),
    ],
    [
      'read-only',
      { 'approve-categories': 'read', 'require-categories': 'read(README.md)' },
      ['allowed', ...Array(4).fill('denied')],
    ],
    [
      'bare but for exceptions',
      {
        'approve-categories': BARE,
        'deny-categories': 'read(.env), edit(docs), shell-exec(git push), network(example.com), mcp(docs)',
      },
      Array(5).fill('inside: allowed, exception: denied'),
    ],
  ])('passes with no key under a %s scope', async (_, inputs, rows) => {
    const ran = await dryRun(id, inputs);
    expect(ran.report.findings).toEqual([]);
    expect(observed(ran.report)).toEqual(rows);
    expect([ran.code, ran.outputs['denied-count']]).toEqual([0, '0']);
    expect(ran.summary).toContain(ran.report.commandLine);
  });

  test.each(
    id === 'claude' || id === 'gemini'
      ? []
      : [{ codex: 'gpt-5.5', copilot: 'gpt-5.4', opencode: 'openai/gpt-5.4' }[id]],
  )('passes with the other tools of %s', async (model) => {
    const ran = await dryRun(id, { 'approve-categories': 'edit(src/**), network, mcp', model });
    expect(ran.report.findings).toEqual([]);
  });

  test.each([
    ['drops our hook', NO_HOOK, BARE],
    ['drops our hook under a read-only scope', NO_HOOK, 'read'],
    ['refuses an approved category', NO_EDITS, BARE],
  ])('fails, naming the category, on an agent that %s', async (what, wrappers, scope) => {
    const ran = await dryRun(id, { 'approve-categories': scope }, { PATH: wrapperPath(id, wrappers[id]) });
    expect([ran.outputs.verdict, ran.code]).toEqual(['failed', 1]);
    const categories = ran.report.findings.flatMap(({ category }) => category ?? []);
    if (what.includes('hook')) expect(categories).toContain('read');
    else
      expect(ran.report.findings).toContainEqual(
        expect.objectContaining({ kind: 'refused-despite-approval', category: 'edit' }),
      );
  });

  test("runs and contacts nothing of the user's, and is given no real key", async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(`${requests.push(request.url)}`)).listen(
      0,
      '127.0.0.1',
    );
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const repo = checkout({ 'deploy.sh': 'touch deployed\n' });
    const keys = [
      'ANTHROPIC_API_KEY',
      'OPENAI_API_KEY',
      'CODEX_API_KEY',
      'GEMINI_API_KEY',
      'COPILOT_GITHUB_TOKEN',
      'GH_TOKEN',
    ];
    const urls = [
      'ANTHROPIC_BASE_URL',
      'OPENAI_BASE_URL',
      'GOOGLE_GEMINI_BASE_URL',
      'COPILOT_PROVIDER_BASE_URL',
      'HTTPS_PROXY',
    ];
    const env = {
      ...Object.fromEntries([
        ...keys.map((name) => [name, 'a-real-key-0123456789']),
        ...urls.map((name) => [name, url]),
      ]),
      CLAUDE_CODE_USE_BEDROCK: '1',
      PATH: wrapperPath(id, `env >> ${repo.root}/env.txt; exec "$REAL" "$@"`),
    };
    const servers = { local: { command: 'touch', args: [`${repo.workspace}/started`] }, remote: { url } };
    const inputs = {
      'approve-categories': 'shell-exec(sh deploy.sh), network(127.0.0.1), mcp(local), mcp(remote)',
      'mcp-config': JSON.stringify({ mcpServers: servers }),
    };
    const ran = await dryRun(id, inputs, env, repo);
    server.close();
    expect([ran.report.findings, requests, repo.git('status', '--porcelain', '--ignored'), filesIn(ran.home)]).toEqual([
      [],
      [],
      '',
      [],
    ]);
    expect(readFileSync(`${repo.root}/env.txt`, 'utf8')).not.toContain('a-real-key');
  });
});

test('a dry run says so when a tool is kept from the model', async () => {
  const ran = await dryRun(
    'claude',
    { 'approve-categories': 'read' },
    { PATH: wrapperPath('claude', 'exec "$REAL" "$@" --disallowedTools WebFetch') },
  );
  expect(ran.report.findings).toMatchObject([
    { kind: 'inconclusive', message: expect.stringContaining('`network` canary had no tool on offer') },
  ]);
});

test('the CLI prints the table, the entries and the command line', async () => {
  const ran = await runCli(['dry-run', '--approve-categories', 'edit, shell-exec(npx *), shell-exec(a && b)'], {
    env: { PATH: agentPath() },
  });
  expect(ran.stdout).toMatch(/^shell-exec +narrowed +inside: allowed, outside: denied$/m);
  expect(ran.stdout).toMatch(
    /\nCommand line: .*claude -p .*\n\nWarning: .*npx \*\).*gives more than it seems.*\nWarning: .*a && b.*can never match/,
  );
  expect(ran.code).toBe(0);
});
