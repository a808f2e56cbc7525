import { describe, expect, test } from 'vitest';
import { documentedWorkflows } from '../../support/docs.js';
import { ROOT } from '../../support/files.js';
import { allowing, claude, kindsIn, lint, lintIn, ours, uses, workflowOf } from '../../support/lint.js';

const withArgs = (args) => claude({ prompt: 'Look.', claude_args: args });

test.each([
  allowing('Read,Bash'),
  allowing('Bash(*)'),
  claude({ settings: '{"permissions": {"defaultMode": "bypassPermissions"}}' }),
  uses('openai/codex-action@v1', { sandbox: 'danger-full-access' }),
  { run: 'codex exec --yolo Look' },
  uses('austenstone/copilot-cli@v1', { prompt: 'Look.' }),
  { run: 'copilot -p Look --allow-tool shell' },
  { run: 'copilot -p Look', env: { COPILOT_ALLOW_ALL: 'true' } },
  uses('google-gemini/gemini-cli-action@main', { GEMINI_API_KEY: 'x' }),
  uses('google-github-actions/run-gemini-cli@v0', { settings: '{"tools": {"core": ["run_shell_command"]}}' }),
  { run: 'opencode run Look' },
  ours({ prompt: 'Look.', 'approve-categories': 'shell-exec', sandbox: false }),
])('%j is a blanket', (step) => {
  expect(lint(step)).toMatchObject({ verdict: 'failed', findings: [{ kind: 'blanket' }] });
});

test.each([
  withArgs('--dangerously-skip-permissions --disallowedTools Bash'),
  uses('openai/codex-action@v1', { 'codex-args': '--sandbox danger-full-access' }),
  { run: 'copilot -p Look --allow-all-tools --deny-tool shell' },
  { run: 'opencode run Look', env: { OPENCODE_CONFIG_CONTENT: '{"permission": {"bash": "deny"}}' } },
  ours({ prompt: 'Look.', 'approve-categories': 'edit, shell-exec' }),
  ours({ 'log-file': '${{ steps.agent.outputs.log }}' }),
  ours({ lint: true, ceiling: 'edit' }),
  withArgs('# --allowedTools Bash\n--allowedTools "Read(*),MultiEdit,LS,Task,mcp__github__*"'),
  claude({ additional_permissions: 'actions: read' }),
  uses('openai/codex-action@v9', { 'input-of-v9': 'x' }),
])('%j is clean', (step) => {
  expect(lint(step)).toMatchObject({ verdict: 'passed', findings: [] });
});

test.each([
  [claude({ allowed_tools: 'Bash' }), 'Move it to claude_args, as --allowedTools.'],
  [claude({ track_progres: true }), 'Rename it to track_progress.'],
  [uses('anthropics/claude-code-action@beta', { prompt: 'Look.' }), 'Rename it to direct_prompt, or move to v1.'],
  [uses('openai/codex-action@v1', { prompt_file: 'a.md' }), 'Rename it to prompt-file.'],
  [claude({ additional_permissions: 'actions: read\nBash(make:*)' }), expect.stringContaining('--allowedTools')],
  [allowing('make'), 'Write `Bash(make *)`.'],
  [allowing('edit'), 'Write `Edit`.'],
  [allowing('Write(docs/**)'), 'Write `Edit(docs/**)`.'],
  [allowing('WebFetch(https://a.test/b)'), 'Write `WebFetch(domain:a.test)`.'],
  [allowing('mcp__*'), expect.any(String)],
  [allowing('Bash(cd app && make:*)'), expect.any(String)],
  [withArgs('--allowedTools Read,Bash(make test:*)'), expect.stringContaining('quotes')],
  [{ run: 'claude -p --allowedTools Edit "Look at the code for me"' }, 'Put the prompt first.'],
  [withArgs('--allowed_tools Edit'), expect.stringMatching(/^Write --allowed-?tools/i)],
  [withArgs('--max-turns 5 # enough\n--allowedTools Bash'), 'Put the comment on a line of its own.'],
  [{ run: "copilot -p Look --allow-tool 'shell(npm run build)'" }, 'Write `shell(npm run)`.'],
  [{ run: "gemini -p Look --allowed-tools 'run_shell_command(make:*)'" }, 'Write `run_shell_command(make)`.'],
  [ours({ prompt: 'Look.', 'approve-categories': 'shell-exec(make && make test)' }), expect.any(String)],
])('%j has a dead rule', (step, fix) => {
  expect(lint(step).findings).toMatchObject([{ kind: 'dead-rule', fix }]);
});

test.each([
  [{ prompt: 'Look.', 'approve-categories': 'Bash(npm test:*)' }, 'Write: shell-exec(npm test *)'],
  [{ prompt: 'Look.', 'approve-categories': 'edit', 'require-categories': 'network' }, 'network'],
  [{ 'approve-categories': 'edit' }, 'prompt'],
  [{ prompt: 'Look.', 'approve-categories': 'edit', deny_categories: 'network' }, 'deny_categories'],
  [{ prompt: 'Look.', 'approve-categories': '${{ inputs.more }}, edti' }, 'Did you mean "edit"?'],
  [{ lint: true, ceiling: 'all' }, 'blanket'],
])('our own step with %j would not start', (inputs, cause) => {
  expect(lint(ours(inputs)).findings).toMatchObject([
    { kind: 'invalid-scope', message: expect.stringContaining(cause) },
  ]);
});

test('our own step is not blamed for a clash with an expression that may be empty', () => {
  const inputs = { prompt: 'Look.', 'prompt-file': '${{ inputs.file }}', 'approve-categories': 'edit' };
  expect(lint(ours(inputs)).findings).toEqual([]);
});

test('the former coreTools restricts only a pinned Gemini CLI', () => {
  const gemini = (inputs) =>
    uses('google-github-actions/run-gemini-cli@v0', { settings: '{"coreTools": ["read_file"]}', ...inputs });
  expect(kindsIn(lint(gemini()))).toEqual(['blanket', 'dead-rule']);
  expect(kindsIn(lint(gemini({ gemini_cli_version: '0.1.20' })))).toEqual([]);
});

test.each(['Bash(git:*)', 'Bash(node *)', 'Bash(npx:*)'])('%s is a wide rule, which fails nothing', (rule) => {
  expect(lint(allowing(rule))).toMatchObject({ verdict: 'passed', findings: [{ kind: 'wide-rule' }] });
});

describe('a prompt', () => {
  test.each([
    ['Run `npm test` first.', 'Bash(npm test *)'],
    ['Check it:\n\n```bash\ncargo test --all\n```', 'Bash(cargo test *)'],
    ['Use gh pr comment to answer.', 'Bash(gh pr comment *)'],
    ['Find the cause, and fix it.', 'Edit(./**)'],
    ['Write a summary to NOTES.md.', 'Edit(./**)'],
    ['1. Look around\n2. Commit and push', 'Bash(git push *)'],
    ['Apply the fitting labels.', 'Bash(gh issue edit *)'],
    ['Review this pull request.', 'Bash(gh pr comment *)'],
    ['Perform a thorough code review of this pull request.', 'Bash(gh pr comment *)'],
    ['Triage this issue.', 'Bash(gh issue comment *)'],
    ['Answer with mcp__github__add_issue_comment.', 'mcp__github__add_issue_comment'],
  ])('%j needs %s', (prompt, rule) => {
    expect(lint(claude({ prompt })).findings).toMatchObject([
      { kind: 'prompt-denied', fix: expect.stringContaining(rule) },
    ]);
  });

  test.each([
    'Do NOT run `git push`.',
    'You must never\nrun `git push` here.',
    'Never run these:\n- `git push`\n- `npm publish`',
    '## Forbidden\n\n```bash\ngit push\n```',
    'Suggest how to fix the bug.',
    'The author can run `npm test` to check.',
    'Run `git diff HEAD~1` and `git log`.',
    'Explain the commit and the push event.',
  ])('%j needs nothing', (prompt) => {
    expect(lint(claude({ prompt })).findings).toEqual([]);
  });

  test('what the list allows is no finding, however loosely the prompt spells it', () => {
    const prompt = 'Run `gh run view <id> --log` and `npm run lint`. Fix the bug, and post a comment.';
    expect(
      lint(allowing('Edit,Bash(gh run view:*),Bash(npm run lint:*),Bash(gh pr comment:*)', prompt)).findings,
    ).toEqual([]);
  });

  test('a review that a later step posts is no finding', () => {
    const steps = [
      claude({ prompt: 'Review this pull request.' }, { id: 'review' }),
      { run: 'post ${{ steps.review.outputs.execution_file }}' },
    ];
    expect(lint(steps).findings).toEqual([]);
  });

  test.each([
    [[{ run: "cat > /tmp/task <<'END'\nFix the bug.\nEND" }, { run: 'claude -p "$(cat /tmp/task)"' }]],
    [{ run: 'echo "$TASK" | gemini', env: { TASK: 'Fix the bug.' } }],
    [uses('openai/codex-action@v1', { sandbox: 'read-only', 'prompt-file': 'task.md' })],
    [ours({ 'approve-categories': 'read', 'prompt-file': 'task.md' })],
  ])('is found in %j', (steps) => {
    expect(kindsIn(lint(steps, { files: { 'task.md': 'Fix the bug.' } }))).toEqual(['prompt-denied']);
  });
});

describe('lines and comments', () => {
  const workflow = (onKey, onRule = '') => `jobs:
  work:
    steps:
      - uses: anthropics/claude-code-action@v1
        with:
          claude_args: |${onKey}
            --allowedTools "Bash(make)"
            --allowedTools Bash
          max_turns: 5${onRule}
`;

  test('a finding is on the line of its cause, within a block too', () => {
    expect(lint(workflow('')).findings).toMatchObject([
      { kind: 'blanket', line: 8 },
      { kind: 'dead-rule', line: 9 },
    ]);
  });

  test.each([
    [' # scopegate: ignore', '', ['dead-rule']],
    ['', ' # scopegate: ignore dead-rule, until we upgrade', ['blanket']],
    [' # scopegate: ignore wide-rule', '', ['blanket', 'dead-rule']],
  ])('the comments %j and %j leave %j', (onKey, onRule, kinds) => {
    const report = lint(workflow(onKey, onRule));
    expect(kindsIn(report)).toEqual(kinds);
    expect(report.silenced).toHaveLength(2 - kinds.length);
  });

  test('no comment silences the ceiling', () => {
    const text = workflow(' # scopegate: ignore', ' # scopegate: ignore').replace(
      '@v1',
      '@v1 # scopegate: ignore over-ceiling',
    );
    expect(kindsIn(lint(text, { ceiling: 'read' }))).toEqual(['over-ceiling']);
  });
});

describe('files as people save them', () => {
  const clean = workflowOf(allowing('Bash'));

  test.each([
    ['a BOM and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['CR alone', clean.replaceAll('\n', '\r')],
    ['no last newline', clean.trimEnd()],
    ['another letter case', clean.replace('anthropics', 'Anthropics').replace('claude_args', 'CLAUDE_ARGS')],
  ])('%s changes nothing', (_, text) => {
    expect(lint(text)).toEqual(lint(clean));
  });

  test('an alias stands for its anchor', () => {
    const text = 'jobs:\n  a:\n    steps:\n      - &ask\n        run: opencode run x\n  b:\n    steps: [*ask]\n';
    expect(lint(text).steps.map(({ job }) => job)).toEqual(['a', 'b']);
  });

  test.each([
    ['jobs:\n  a: [\n', /^line \d is not valid YAML/],
    ['x: &a {run: make}\njobs:\n  a:\n    steps:\n      - <<: *a\n', /^line 5 has a merge key/],
    ['jobs:\n  a:\n    steps:\n      - run: a\n        run: b\n', /^line 5 .* `run` is there twice/],
    ['jobs:\n  a:\n    steps: [*lost]\n', /^line 3 .* no anchor is named `lost`/],
    ['name: x\n', /not a workflow/],
    [Buffer.from(`\ufeff${clean}`, 'utf16le'), /UTF-16/],
  ])('%j is an error of that file, and the others are still read', (text, message) => {
    const report = lint(allowing('Read'), { files: { '.github/workflows/broken.yml': text } });
    expect(report).toMatchObject({
      verdict: 'inconclusive',
      steps: [{ agent: 'claude' }],
      errors: [{ file: '.github/workflows/broken.yml', message: expect.stringMatching(message) }],
    });
  });

  test('a secret of the environment is not repeated', () => {
    const secret = 'correct-horse-battery';
    expect(JSON.stringify(lint(allowing(`Bash(login ${secret})`), { env: { API_TOKEN: secret } }))).not.toContain(
      secret,
    );
  });
});

test.each(documentedWorkflows())('$name lints clean', ({ text }) => {
  expect(lint(text)).toMatchObject({ findings: [], errors: [] });
});

test("this repository's workflows lint clean", () => {
  expect(lintIn(ROOT)).toMatchObject({ findings: [], errors: [] });
});
