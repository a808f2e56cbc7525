import { expect, test } from 'vitest';
import { allowing, claude, kindsIn, lint, ours, uses } from '../../support/lint.js';

const attach = (inputs, rest) =>
  ours({ attach: 'start', 'approve-categories': 'edit, shell-exec(make)', ...inputs }, rest);
const VERDICT = ours({ attach: 'verdict' });
const YOLO = { run: 'gemini --yolo -p Look' };
const ceiling = 'edit, shell-exec';

test('the steps after it get the scope, also after a verdict', () => {
  const report = lint([YOLO, attach(), allowing('Bash'), YOLO, VERDICT, YOLO]);
  const approve = ['read', 'edit', 'shell-exec(make)'];
  expect(report.steps.filter(({ sandbox }) => sandbox)).toMatchObject([
    { step: 2, approve },
    { step: 3, approve },
    { step: 5, approve },
  ]);
  expect(report.findings).toMatchObject([{ kind: 'blanket', step: 0 }]);
});

test('an agent that the scope only vetoes gains nothing', () => {
  expect(lint([attach(), { run: 'copilot -p Look' }]).steps[0].approve).toEqual(['read']);
});

test("a command of the agent's own list can do what the scope approves as an edit", () => {
  const steps = [attach({ 'approve-categories': 'edit' }), { run: "gemini --allowed-tools 'run_shell_command(sed)'" }];
  expect(lint(steps).steps[0].approve).toEqual(['read', 'edit']);
});

test('with no sandbox, only an agent that may run any command reaches past the scope', () => {
  const scope = attach({ 'approve-categories': 'shell-exec', sandbox: false });
  const narrow = { run: "gemini --allowed-tools 'run_shell_command(make)'" };
  expect(lint([scope, narrow, YOLO]).steps).toMatchObject([
    { approve: ['read', 'shell-exec(make *)'] },
    { approve: ['read', 'shell-exec', 'edit', 'network'] },
  ]);
});

test("any command in Codex's own sandbox reaches what that one lets it", () => {
  const codex = uses('openai/codex-action@v1', { 'codex-args': '-c sandbox_workspace_write.network_access=true' });
  const scope = attach({ 'approve-categories': 'shell-exec', 'deny-categories': 'edit' });
  expect(lint([scope, codex]).steps).toMatchObject([{ approve: ['read', 'shell-exec', 'edit', 'network'], deny: [] }]);
});

test("Claude Code's deny rules do not hold for another agent", () => {
  const files = { '.claude/settings.json': '{"permissions": {"deny": ["Bash(rm:*)"]}}' };
  expect(lint([attach(), YOLO, claude()], { files }).steps).toMatchObject([
    { deny: [] },
    { deny: ['shell-exec(rm *)'] },
  ]);
});

test.each([
  [{ agent: 'claude' }, YOLO],
  [{}, { run: 'claude --bare -p Look --dangerously-skip-permissions' }],
  [{}, { run: 'OPENCODE_PURE=1 opencode run Look' }],
  [{}, { run: "docker run --rm image sh -c 'gemini --yolo -p Look'" }],
])('a scope with %j does not reach %j', (inputs, step) => {
  expect(kindsIn(lint([attach(inputs), step], { ceiling }))).toEqual(['blanket', 'over-ceiling']);
});

test.each([{ if: 'false' }, { 'continue-on-error': true }])('a scope with %j passes no ceiling', (rest) => {
  expect(kindsIn(lint([attach({}, rest), YOLO], { ceiling }))).toEqual(['over-ceiling']);
});

test("a scope with the same condition as the agent's step holds", () => {
  const steps = [attach({}, { if: '${{ inputs.run }}' }), { ...YOLO, if: 'inputs.run' }];
  expect(lint(steps, { ceiling }).findings).toEqual([]);
});

test("in a matrix of agents, the scope holds for each leg's own step", () => {
  const job = { strategy: { matrix: { agent: ['claude', 'gemini'] } } };
  const scope = attach({ agent: '${{ matrix.agent }}' });
  expect(lint([scope, { ...YOLO, if: "matrix.agent == 'gemini'" }], { job, ceiling }).findings).toEqual([]);
  expect(kindsIn(lint([scope, YOLO], { job }))).toEqual(['blanket']);
});

test.each([
  [[attach(), attach()], {}, 'attached already'],
  [[VERDICT], {}, 'No earlier step'],
  [[attach()], { 'runs-on': 'macos-latest' }, 'GitHub-hosted Linux'],
  [[attach()], { 'runs-on': ['self-hosted', 'linux'] }, 'GitHub-hosted Linux'],
])('%j in a job with %j would stop', (steps, job, cause) => {
  expect(lint(steps, { job }).findings).toMatchObject([
    { kind: 'invalid-scope', message: expect.stringContaining(cause) },
  ]);
});
