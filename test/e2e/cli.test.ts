import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/bundle.js';
import { ROOT } from '../support/files.js';
import { DEMO_TOOL } from '../support/tool.js';

test('--help lists the commands, and --version is the version of the package', async () => {
  expect((await runCli(['--help'])).stdout).toMatch(/run .*dry-run .*audit .*check /s);
  expect((await runCli(['audit', '--help'])).stdout).toMatch(/^Usage: scopegate audit .*--approve-categories/s);
  expect((await runCli(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
});

test('check says what the scope does with each call', async () => {
  const ran = await runCli([
    'check',
    '--approve-categories',
    'edit',
    '--deny-categories',
    'network',
    'shell-exec(npm test | tee out.txt)',
    'network(https://example.com/a)',
    'edit(a)',
  ]);
  expect({ code: ran.code, stdout: ran.stdout }).toEqual({
    code: 1,
    stdout: `unlisted shell-exec npm test | tee out.txt  (needs shell-exec(npm test))
denied   network    https://example.com/a
approved edit       a

FAILED: The scope does not list 1 call.

If the task needs this call, use this scope:
  approve-categories: |
    edit
    shell-exec(npm test)
`,
  });
});

test.each([
  [['--approve-categories', 'edit'], 1],
  [['--approve-categories', 'edit', '--approve-categories', 'network'], 0],
  [['--approve-categories=edit', '--warn-only'], 0],
  [['--approve-categories=edit', '--warn-only', 'false'], 1],
  [['--approve-categories=edit', '--agent-args', '--task'], 1],
])('run %j prints the report alone, and exits %i', async (args, code) => {
  const ran = await runCli([
    'run',
    '--json',
    '--agent',
    'generic',
    '--command',
    DEMO_TOOL,
    '--tasks',
    'fetch-docs',
    ...args,
  ]);
  expect({ code: ran.code, version: ran.report.version }).toEqual({ code, version: 1 });
});

test.each([
  [[], 'Give a command'],
  [['chek'], 'Did you mean "check"?'],
  [['check', '--approve', 'edit', 'edit(a)'], 'Did you mean "--approve-categories"?'],
  [['check', '--approve-categories', '--json'], 'needs a value'],
  [['check', '--approve-categories', 'edit', 'npm test'], 'is not a call'],
  [['run', '--approve-categories', 'edit', 'network'], 'Quote a value'],
  [['run', '--agent', 'codex', '--agent', 'gemini'], 'given twice'],
  [['run', '--approve-categories', 'edit', '--prompt', 'Go.'], 'Set ANTHROPIC_API_KEY'],
  [['run', '--approve-categories', 'mcp(github)', '--prompt', 'Go.'], 'names no server in mcp-config'],
  [['run', '--approve-categories', 'edit', '--agent', 'generic', '--command', 'no-such-tool'], 'is not on PATH'],
])('%j is bad input', async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
