import { expect, test } from 'vitest';
import { guardUnderAction } from '../../src/agents/claude/attach/action.js';
import { claudeCall } from '../../src/agents/claude/tools.js';
import { targetOf } from '../../src/scope/call.js';

const ACTION = '/home/runner/work/_actions/anthropics/claude-code-action/v1';
const SCRIPT = `${ACTION}/scripts/git-push.sh`;
const SERVERS = {
  github_comment: { args: ['run', `${ACTION}/src/mcp/github-comment-server.ts`] },
  github_file_ops: { args: ['run', `${ACTION}/src/mcp/github-file-ops-server.ts`] },
  github_ci: { args: ['./lookalike.js'] },
};

/** The target that the guard is asked about. */
function asked(tool, input, standingOf = () => 'unlisted') {
  const env = { CLAUDE_CODE_ACTION: '1', GITHUB_ACTION_PATH: ACTION };
  const args = ['--mcp-config', JSON.stringify({ mcpServers: SERVERS })];
  return guardUnderAction({ env, args, cwd: '/', standingOf, guard: { ask: targetOf } }).ask(
    claudeCall(tool, input, []),
  );
}

test.each([
  ['mcp__github_comment__update_claude_comment', ''],
  ['mcp__github_file_ops__commit_files', 'github_file_ops/commit_files'],
  ['mcp__github_ci__get_ci_status', 'github_ci/get_ci_status'],
])("only the action's own comment and CI servers need no entry: %s", (tool, target) => {
  expect(asked(tool, {})).toBe(target);
});

test.each([
  [`${SCRIPT} origin HEAD`, 'git-push.sh origin HEAD'],
  [`git commit -m Fix && "${SCRIPT}" origin HEAD`, 'git commit -m Fix && git-push.sh origin HEAD'],
  [`cp other ${SCRIPT} -f`, `cp other ${SCRIPT} -f`],
])('the push script loses its folder only where it is run: %s', (command, target) => {
  expect(asked('Bash', { command })).toBe(target);
});

test('a deny entry for git push covers the script', () => {
  const standingOf = (call) => (targetOf(call).startsWith('git push') ? 'denied' : 'unlisted');
  expect(asked('Bash', { command: `${SCRIPT} origin HEAD` }, standingOf)).toBe('git push origin HEAD');
});
