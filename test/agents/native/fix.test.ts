import { expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../../src/agents/registry.js';
import { nativeFixFor } from '../../../src/agents/shared/native/fix.js';
import { parseScope } from '../../../src/scope/grammar/scope.js';

function fixIn(id, approve) {
  return nativeFixFor(parseScope({ approve }).approve, NAMED_AGENTS.find((agent) => agent.id === id).dialect);
}

const NEEDS = 'edit(src/**), shell-exec(npm test *), network(a.test), mcp(github/get_issue)';

test.each([
  ['claude', "--allowedTools 'Edit(./src/**),Bash(npm test *),WebFetch(domain:a.test),mcp__github__get_issue'"],
  ['codex', '--sandbox workspace-write -c sandbox_workspace_write.network_access=true'],
  [
    'copilot',
    "--allow-tool='write(src/**)' --allow-tool='shell(npm test)' --allow-tool='url(a.test)' --allow-tool='github(get_issue)'",
  ],
  ['gemini', "--allowed-tools 'write_file,replace,run_shell_command(npm test),web_fetch,mcp_github_get_issue'"],
  [
    'opencode',
    `OPENCODE_PERMISSION='{"edit":{"src/**":"allow"},"bash":{"npm test *":"allow"},"webfetch":{"https://a.test/*":"allow"},"github_get_issue":{"*":"allow"}}'`,
  ],
])('%s gets a fix in its own rules', (id, setting) => {
  expect(fixIn(id, NEEDS).setting).toBe(setting);
});

test('a rule that would run anything is not offered, and its entry is named', () => {
  expect(fixIn('copilot', 'shell-exec(node build.js)')).toEqual({
    rules: [],
    setting: '',
    untranslated: ['shell-exec(node build.js)'],
  });
});
