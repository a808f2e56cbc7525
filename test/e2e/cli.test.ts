import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli } from '../support/bundle.js';
import { IS_WINDOWS, ROOT, scratch } from '../support/files.js';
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

describe.skipIf(IS_WINDOWS)('an agent that is not on PATH', () => {
  const launch = (npm, cache, ...args) => {
    const PATH = [scratch({ npm: { script: npm }, node: { link: process.execPath } }), '/usr/bin', '/bin'].join(
      delimiter,
    );
    const env = { PATH, RUNNER_TOOL_CACHE: cache, GEMINI_API_KEY: 'dummy-key' };
    return runCli(['run', '--agent', 'gemini', '--approve-categories', 'read', '--prompt', 'Go.', ...args], { env });
  };

  test('still gets a report when asking for its version never ends', async () => {
    const gemini = '#!/bin/sh\\n[ "$1" = --version ] && exec sleep 600; exit 7';
    const npm = `mkdir -p node_modules/.bin; printf '${gemini}' > node_modules/.bin/gemini; chmod +x node_modules/.bin/gemini`;
    const ran = await launch(npm, scratch(), '--json');
    expect(JSON.parse(ran.stdout).exitCode).toBe(7);
  });

  test('is installed once into the tool cache, at the tested version and without the key', async () => {
    const cache = scratch();
    const npm = `mkdir -p node_modules/.bin; printf '#!/bin/sh\\necho "from %s key=$KEY"; exit 7' "\${@: -1}$GEMINI_API_KEY" > node_modules/.bin/gemini; chmod +x node_modules/.bin/gemini`;
    const [first, second] = [await launch(npm, cache), await launch('exit 1', cache)];
    expect(first.stderr).toContain('Installing @google/gemini-cli@0.72.0 from npm');
    expect(second.stderr).not.toContain('Installing');
    expect(second.stdout).toContain('from @google/gemini-cli@0.72.0 key=');
    expect(second.stderr).toContain(`Starting: ${dirname(join(cache, 'scopegate/x'))}`);
  });

  test('gives an error that says what to do when the install fails', async () => {
    const ran = await launch('echo "npm error No matching version" >&2; exit 1', scratch(), '--agent-version', '9.9.9');
    expect(ran).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/gemini-cli@9\.9\.9: npm error No matching version.*earlier step/),
    });
  });
});
