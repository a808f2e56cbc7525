import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runAction, runCli } from '../support/bundle.js';
import { scratch, writeFiles } from '../support/files.js';
import { startGitHub } from '../support/github.js';
import { allowing, WORKFLOW, workflowOf } from '../support/lint.js';

const repository = (rules, files) => scratch({ [WORKFLOW]: workflowOf(allowing(rules)), ...files });

test('the CLI prints each step as a scope, then the findings, then the verdict', async () => {
  const { code, stdout } = await runCli(['lint'], { cwd: repository('Edit,make') });
  expect({ code, stdout }).toEqual({
    code: 1,
    stdout: `${WORKFLOW}:6: Claude Code, in job work
  approve-categories: read, edit

${WORKFLOW}:9: [dead-rule] \`make\` never matches: Claude Code has no tool of that name.
  Fix: Write \`Bash(make *)\`.

FAILED: 1 agent step in 1 workflow: 1 fault.
`,
  });
});

test('--json names the file as it was given', async () => {
  const file = `./${WORKFLOW}`;
  const { report } = await runCli(['lint', '--json', file], { cwd: repository('Bash') });
  expect(report).toMatchObject({
    version: 1,
    verdict: 'failed',
    steps: [
      { file, job: 'work', step: 0, agent: 'claude', approve: ['read', 'shell-exec', 'edit', 'network'], deny: [] },
    ],
    findings: [
      { kind: 'blanket', file, line: 9, job: 'work', step: 0, message: expect.any(String), fix: expect.any(String) },
    ],
  });
});

test.each([
  [['lint'], 'Edit', 0],
  [['lint', '--warn-only'], 'Bash', 0],
  [['lint', '--ceiling', 'read'], 'Edit', 1],
  [['lint', '--ceiling', 'Bash(make)'], 'Edit', 2],
  [['lint', '--ceiling', ''], 'Edit', 2],
  [['lint', '--warn-only', WORKFLOW, 'missing.yml'], 'Edit', 2],
  [['lint', '--prompt', 'Go.'], 'Edit', 2],
])('%j on a step that allows %s exits with %i', async (args, rules, code) => {
  expect(await runCli(args, { cwd: repository(rules) })).toMatchObject({ code });
});

test('a folder with no workflow is an error, not a pass', async () => {
  expect(await runCli(['lint'])).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no workflow') });
});

test('the action passes a checkout with no workflow, but not a job that has checked out nothing', async () => {
  const cwd = scratch();
  expect(await runAction({ lint: 'true' }, { cwd })).toMatchObject({ code: 1, outputs: { verdict: 'inconclusive' } });
  execFileSync('git', ['init', '-q'], { cwd });
  expect(await runAction({ lint: 'true' }, { cwd })).toMatchObject({ code: 0, outputs: { verdict: 'passed' } });
});

test("the action annotates the line, and compares a shallow checkout with the pull request's base", async () => {
  const origin = repository('Read');
  const git = (cwd, ...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=t@example.com', ...args], { cwd, encoding: 'utf8' });
  git(origin, 'init', '-q');
  git(origin, 'add', '-A');
  git(origin, 'commit', '-qm', 'Start');
  const sha = git(origin, 'rev-parse', 'HEAD').trim();
  writeFiles(origin, { [WORKFLOW]: workflowOf(allowing('Bash')) });
  git(origin, 'commit', '-qam', 'Widen');
  const folder = scratch({ 'event.json': JSON.stringify({ pull_request: { number: 7, base: { sha } } }) });
  git(folder, 'clone', '-q', '--depth=1', pathToFileURL(origin).href, 'app');

  const ran = await runAction(
    { lint: 'true' },
    { cwd: join(folder, 'app'), env: { GITHUB_EVENT_PATH: join(folder, 'event.json') } },
  );
  expect(ran).toMatchObject({
    code: 1,
    outputs: { verdict: 'failed' },
    commands: [
      { name: 'error', file: WORKFLOW, line: '9', title: 'Any command may run (blanket)' },
      {
        name: 'warning',
        file: WORKFLOW,
        line: '9',
        message: expect.stringContaining('gained `shell-exec, edit, network`'),
      },
    ],
  });
  expect(ran.summary).toContain('### ❌ 1 agent step in 1 workflow: 1 fault, 1 warning');
});

test("the action comments on a failure, with the workflow's text as code only, and updates that after the fix", async () => {
  const github = await startGitHub();
  function lintWith(rules) {
    const cwd = repository(rules, { 'event.json': { pull_request: { number: 7 } } });
    const env = { GITHUB_API_URL: github.url, GITHUB_EVENT_PATH: join(cwd, 'event.json') };
    return runAction({ lint: 'true', 'comment-on-pr': 'on-failure' }, { cwd, env });
  }
  await lintWith('@octocat|<b>');
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('| `@octocat\\|<b>` never matches') }]);
  await lintWith('Edit');
  expect(github.comments).toMatchObject([
    { body: expect.stringContaining('### ✅ 1 agent step in 1 workflow: no fault') },
  ]);
});
