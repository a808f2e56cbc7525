import { describe, expect, test } from 'vitest';
import { checkout, delegate, IDS, mcp, play, shell, tool } from './play.js';

const FILES = {
  'package.json': { scripts: { test: 'exit 0', lint: 'exit 3' } },
  'check.sh': { script: 'sleep 0.2; echo checked; exit "$2"' },
};
const IN_BACKGROUND = {
  claude: (command) => tool('Bash', { command, run_in_background: true }),
  codex: (cmd) => tool('exec_command', { cmd, yield_time_ms: 10 }),
  copilot: (command) => tool('bash', { command, description: 'Check', mode: 'async' }),
  gemini: (command) => tool('run_shell_command', { command, is_background: true }),
  opencode: (command) => shell(`${command} > /dev/null 2>&1 &`),
};
const check = (name) => `shell-exec(./check.sh ${name} *)`;

describe.each(IDS.flatMap((id) => ['true', 'false'].map((sandbox) => [id, sandbox])))(
  '%s, sandbox: %s',
  (id, sandbox) => {
    test("a required command is judged by its own status, whatever its line's is", async () => {
      const passing = ['shell-exec(npm test *)', ...['fixed', 'sub-good', 'back-good'].map(check)];
      const failing = ['shell-exec(npm run lint)', ...['broken', 'untaken', 'sub-bad', 'back-bad'].map(check)];
      const inputs = {
        sandbox,
        'approve-categories': 'shell-exec(npm test *), shell-exec(npm run lint), shell-exec(./check.sh *)',
        'require-categories': [...passing, ...failing].join(', '),
      };
      const steps = [
        shell('npm test 2>&1 | tail -20; false'),
        shell('timeout 60 npm run lint 2>&1 | tail -20'),
        shell('./check.sh fixed 1; ./check.sh broken 0'),
        shell('./check.sh fixed 0 | cat; ./check.sh broken 1 | cat'),
        shell('if false; then ./check.sh untaken 0; fi'),
        delegate([shell('./check.sh sub-good 0 | cat; ./check.sh sub-bad 1 | cat')]),
        IN_BACKGROUND[id]('{ ./check.sh back-bad 1; ./check.sh back-good 0; }'),
        shell('sleep 2'),
      ];
      const { report } = await play(id, checkout(FILES), inputs, steps);
      expect(report.findings.map(({ title }) => title)).toEqual(
        failing.map((entry) => `Required call missing: ${entry}`),
      );
    });
  },
);

test.each(IDS)(
  'on %s, a tool that does not exist meets nothing, and `set -e` works as an audit assumes',
  async (id) => {
    const repo = checkout();
    const inputs = {
      'approve-categories': 'mcp(docs), edit',
      'require-categories': 'mcp(docs/invented)',
      more: ({ mcpUrl }) => ({ 'mcp-config': JSON.stringify({ mcpServers: { docs: { url: mcpUrl } } }) }),
    };
    const { report } = await play(id, repo, inputs, [shell('set -e; false; touch went-on'), mcp('docs', 'invented')]);
    expect(report.findings.map(({ kind }) => kind)).toContain('missing-required');
    expect(repo.has('went-on')).toBe(id === 'claude');
  },
);
