import { describe, expect, test } from 'vitest';
import { parseScope } from '../../../src/scope/grammar/scope.js';
import { allowing, claude, kindsIn, lint, ours, uses } from '../../support/lint.js';

const EVERYTHING = 'read, edit, shell-exec, network';
const GIT = 'shell-exec(git add *), shell-exec(git commit *), shell-exec(git rm *)';
const gemini = (inputs) => uses('google-github-actions/run-gemini-cli@v0', inputs);
const opencode = (env) => uses('anomalyco/opencode/github@latest', { model: 'a/b' }, { env });

test.each([
  ['claude', allowing('Edit,Bash(npm test:*)'), 'read, edit, shell-exec(npm test *)'],
  ['claude', claude({ prompt: 'Look.' }), 'read'],
  [
    'claude',
    claude({ prompt: 'Look.', settings: '{"permissions": {"allow": ["WebSearch"]}}' }),
    'read, network(search)',
  ],
  ['claude', claude({ prompt: 'Look.', claude_args: '--allowedTools Write --disallowedTools Edit' }), 'read, edit'],
  ['claude', claude({ prompt: 'Look.', claude_args: '--allowedTools "Bash(make)" --disallowedTools Bash' }), 'read'],
  [
    'claude',
    uses('anthropics/claude-code-action@beta', { mode: 'agent', allowed_tools: 'Bash(make)' }),
    'read, edit, shell-exec(make)',
  ],
  [
    'claude',
    uses('anthropics/claude-code-base-action@beta', { allowed_tools: 'Bash(make)\nWrite' }),
    'read, shell-exec(make), edit',
  ],
  [
    'claude',
    { run: 'claude -p Look --permission-mode acceptEdits --allowedTools "Bash(make)" WebSearch' },
    'read, edit, shell-exec(make), network(search)',
  ],
  ['claude', { run: 'claude -p Look --dangerously-skip-permissions --tools Read,Grep' }, 'read, mcp'],
  ['codex', uses('openai/codex-action@v1', { prompt: 'Look.' }), 'read, edit, shell-exec'],
  ['codex', uses('openai/codex-action@v1', { 'permission-profile': ':read-only' }), 'read, shell-exec'],
  [
    'codex',
    uses('openai/codex-action@v1', { 'codex-args': '["-c", "sandbox_workspace_write.network_access=true"]' }),
    EVERYTHING,
  ],
  ['codex', { run: 'codex exec Look' }, 'read, shell-exec'],
  [
    'copilot',
    uses('austenstone/copilot-cli@v3', { 'allow-all-tools': false, 'allowed-tools': 'write,shell(make)' }),
    'read, edit, shell-exec(make *)',
  ],
  [
    'copilot',
    { run: "copilot -p Look --allow-tool 'shell(git push)' --allow-url a.test" },
    'read, shell-exec(git push *), network(a.test)',
  ],
  [
    'gemini',
    gemini({
      settings: '{"tools": {"core": ["run_shell_command(make)"]}, "mcpServers": {"s": {"includeTools": ["t"]}}}',
    }),
    'read, mcp(s/t), shell-exec(make *)',
  ],
  ['gemini', { run: 'gemini -p Look' }, 'read, network(search)'],
  ['opencode', opencode({}), 'read, shell-exec, edit, network'],
  [
    'opencode',
    opencode({ OPENCODE_PERMISSION: '{"*": "deny", "bash": {"*": "ask", "make *": "allow"}}' }),
    'read, shell-exec(make *)',
  ],
  ['codex', ours({ agent: 'codex', prompt: 'Look.', 'approve-categories': 'edit(docs/**)' }), 'read, edit(docs/**)'],
  ['claude', { run: 'npx scopegate run --prompt Look --approve-categories edit' }, 'read, edit'],
])('%s in %j may do %s', (agent, step, approve) => {
  const { steps } = lint([{ uses: 'actions/checkout@v5' }, step]);
  expect(steps).toMatchObject([{ job: 'work', step: 1, agent, approve: approve.split(', '), unknown: [] }]);
  expect(() => parseScope({ approve, deny: steps[0].deny.join(', ') })).not.toThrow();
});

test.each([{}, { prompt: 'Look.', track_progress: true }])("the mention bot's own tools count, with %j", (inputs) => {
  expect(lint(claude(inputs)).steps[0].approve.join(', ')).toContain(
    `read, edit, ${GIT}, shell-exec(git-push.sh *), mcp(github_comment/`,
  );
});

test("the checkout's settings and slash commands count", () => {
  const files = {
    '.claude/settings.json': '{"permissions": {"allow": ["Bash(make)"], "deny": ["Bash(rm:*)"]}}',
    '.claude/commands/tidy.md': '---\nallowed-tools: Edit, Bash(npm test:*)\n---\nTidy up.\n',
  };
  expect(lint(claude({ prompt: '/tidy' }), { files }).steps).toMatchObject([
    { approve: ['read', 'shell-exec(make)', 'edit', 'shell-exec(npm test *)'], deny: ['shell-exec(rm *)'] },
  ]);
});

test('settings that an earlier step writes count', () => {
  const write = {
    run: `mkdir .gemini\ncat > .gemini/settings.json <<'END'\n{"tools": {"core": ["write_file"]}}\nEND\n`,
  };
  expect(lint([write, { run: 'gemini --yolo -p Look' }])).toMatchObject({
    steps: [{ approve: ['read', 'edit'] }],
    findings: [],
  });
});

describe('in a script', () => {
  test.each([
    'npx -y @anthropic-ai/claude-code@2.1.0 -p x --dangerously-skip-permissions',
    'if timeout 600 ~/.local/bin/claude -p x \\\n  --dangerously-skip-permissions > out; then echo ok; fi',
    'OUT=$(cat prompt.md | claude -p --dangerously-skip-permissions)',
    'echo "said: $(claude -p x --dangerously-skip-permissions)"',
    'FLAGS="--verbose"\nFLAGS="$FLAGS --dangerously-skip-permissions"\nclaude -p x $FLAGS',
    'args=(-p x)\nargs+=(--dangerously-skip-permissions)\nclaude "${args[@]}"',
    "sudo -u claude bash -c 'claude -p x --permission-mode bypassPermissions'",
    'ask() { claude -p "$1" --dangerously-skip-permissions; }\nask x',
    'claude -p x `\n  --dangerously-skip-permissions',
    "sudo -u agent bash <<'END'\nclaude -p x --dangerously-skip-permissions\nEND",
    'bash -c \'"$NODE" copilot_harness.cjs /usr/local/bin/copilot --allow-all-tools\'',
    './retry.sh 3 claude -p x --dangerously-skip-permissions',
    'node node_modules/@anthropic-ai/claude-code/cli.js -p x --dangerously-skip-permissions',
    '$out = claude -p x --dangerously-skip-permissions',
    'cat task.md | sudo -u agent timeout 10m claude --dangerously-skip-permissions',
    'docker run -v .:/work -e KEY image codex exec --yolo x',
    '& claude.exe -p x --dangerously-skip-permissions',
    'gemini -yp x',
    'npx github:someone/scopegate#v1 run --prompt x --approve-categories shell-exec --sandbox=false',
    'env COPILOT_ALLOW_ALL=true copilot -p x',
    'AGENT=claude; "$AGENT" -p x --dangerously-skip-permissions',
  ])('%j runs the agent with no limit', (run) => {
    expect(kindsIn(lint({ run }))).toEqual(['blanket']);
  });

  test.each([
    'npm install -g @anthropic-ai/claude-code @openai/codex',
    'sudo npm i -g @github/copilot',
    'claude --version && gemini mcp add x y && codex login --with-api-key && opencode models',
    'command -v claude; which gemini; echo "claude -p x"; git checkout -b claude',
    '# claude -p x --dangerously-skip-permissions\ncat <<END\nclaude -p x\nEND',
    'copilot svc deploy --name api',
    'sudo chmod +x /usr/local/bin/claude && sudo ls /opt/codex',
    'npx prettier --check claude; uv run pytest tests/codex; timeout 5 git checkout gemini',
    'node evaluate.js claude --model x',
  ])('%j runs no agent', (run) => {
    expect(lint({ run }).steps).toEqual([]);
  });

  test.each([
    ['"$AGENT" run x', { env: { AGENT: 'opencode' } }],
    ['${{ matrix.command }}', { strategy: { matrix: { command: ['make', 'opencode run x'] } } }],
  ])('%j runs the agent that its job names', (run, job) => {
    expect(lint({ run }, { job }).steps).toMatchObject([{ agent: 'opencode' }]);
  });
});

describe('what the file does not tell', () => {
  const SHA = 'a'.repeat(40);
  const pinned = (comment) =>
    `jobs:\n  work:\n    steps:\n      - uses: anthropics/claude-code-action@${SHA}${comment}\n        with:\n          allowed_tools: Bash(make)\n`;

  test.each([
    [allowing('Edit,${{ inputs.tools }}', 'Run `make`.'), '${{ inputs.tools }}'],
    [claude({ prompt: 'Fix the bug.', claude_args: '${{ vars.ARGS }}' }), '${{ vars.ARGS }}'],
    [
      claude({ prompt: 'Fix the bug.', settings: '${{ secrets.SETTINGS }}' }),
      'the settings in ${{ secrets.SETTINGS }}',
    ],
    [{ run: 'claude -p "Fix the bug." $FLAGS' }, '$FLAGS'],
    [{ run: 'claude -p "Fix the bug." "$FLAG"' }, '$FLAG'],
    [{ run: 'scopegate run --prompt x --approve-categories edit $MORE' }, '$MORE'],
    [uses('openai/codex-action@v1', { sandbox: '${{ inputs.mode }}' }), '${{ inputs.mode }}'],
    [gemini({ settings: '{"coreTools": []}', gemini_cli_version: '${{ vars.CLI }}' }), '${{ vars.CLI }}'],
    [gemini({ settings: '${{ vars.SETTINGS }}' }), '${{ vars.SETTINGS }}'],
    [ours({ prompt: 'Fix the bug.', 'approve-categories': '${{ inputs.scope }}' }), '${{ inputs.scope }}'],
  ])('%j is unknown: no fault is guessed, and no ceiling passed', (step, what) => {
    expect(lint(step)).toMatchObject({ steps: [{ unknown: [what] }], findings: [] });
    expect(kindsIn(lint(step, { ceiling: 'edit, shell-exec, network, mcp' }))).toEqual(['over-ceiling']);
  });

  test('an expression in the prompt, or quoted as a model, hides nothing', () => {
    const step = claude({ prompt: 'Look at ${{ github.ref }}.', claude_args: '--model "${{ vars.MODEL }}"' });
    expect(lint(step, { ceiling: 'read' })).toMatchObject({ steps: [{ unknown: [] }], findings: [] });
  });

  test('a variable and a matrix of the file are resolved', () => {
    const job = { env: { TOOLS: 'Edit' }, strategy: { matrix: { task: ['make'], include: [{ task: 'npm test' }] } } };
    expect(lint(allowing('${{ env.TOOLS }},Bash(${{ matrix.task }})'), { job }).steps).toMatchObject([
      { approve: ['read', 'edit', 'shell-exec(make)', 'shell-exec(npm test)'], unknown: [] },
    ]);
  });

  test('a variable that an earlier step sets is unknown', () => {
    const steps = [{ run: 'echo "TOOLS=Bash" >> "$GITHUB_ENV"' }, allowing('${{ env.TOOLS }}')];
    expect(lint(steps, { job: { env: { TOOLS: 'Read' } } }).steps[0].unknown).toEqual(['$TOOLS']);
  });

  test('a pinned commit is the version that its comment names, and otherwise unknown', () => {
    expect(kindsIn(lint(pinned(' # v1.0.20')))).toEqual(['dead-rule']);
    expect(lint(pinned(' # beta'))).toMatchObject({ steps: [{ unknown: [] }], findings: [] });
    expect(lint(pinned(''))).toMatchObject({ steps: [{ unknown: [expect.stringContaining(SHA)] }], findings: [] });
  });
});

test('a composite action of the repository is read with the workflows that use it', () => {
  const files = {
    '.github/actions/ask/action.yml': 'runs:\n  using: composite\n  steps:\n    - run: opencode run x\n',
  };
  expect(lint({ uses: './.github/actions/ask' }, { files }).findings).toMatchObject([
    { kind: 'blanket', file: '.github/actions/ask/action.yml', job: 'runs', line: 4 },
  ]);
  const attach = ours({ attach: 'start', 'approve-categories': 'edit' });
  expect(lint([attach, { uses: './.github/actions/ask' }], { files }).findings).toEqual([]);
});
