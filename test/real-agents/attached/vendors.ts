/** The command line and config with which each vendor's action starts its agent, or else the agent's blanket flag. */
import { join } from 'node:path';
import { writeFiles } from '../../support/files.js';

const PROMPT = 'Do the main-task.';

function codexIn(sandbox) {
  return ({ provider, mcpUrl, home }) => {
    const server = `[mcp_servers.docs]\nurl = "${mcpUrl}"\ndefault_tools_approval_mode = "approve"\n`;
    writeFiles(home, { 'codex-home/config.toml': server });
    const args = ['exec', '--skip-git-repo-check', ...provider.args, '--enable', 'standalone_web_search'];
    return {
      args: [...args, '-c', 'web_search="live"', '--sandbox', sandbox],
      env: { CODEX_HOME: join(home, 'codex-home') },
      input: PROMPT,
    };
  };
}

/** As openai/codex-action starts it by default. */
export const codexInOwnSandbox = codexIn('workspace-write');

export const VENDORS = {
  // No tool is allowed here, so all that runs was granted by the scope.
  claude: ({ mcpUrl, prompt = PROMPT }) => ({
    args: [
      ...['--output-format', 'stream-json', '--verbose', '--input-format', 'stream-json'],
      ...['--mcp-config', JSON.stringify({ mcpServers: { docs: { type: 'http', url: mcpUrl } } })],
      ...['--setting-sources=user,project,local', '--permission-mode', 'default'],
    ],
    env: { CLAUDE_CODE_ENTRYPOINT: 'claude-code-github-action' },
    input: `${JSON.stringify({ type: 'user', message: { role: 'user', content: prompt } })}\n`,
  }),
  codex: codexIn('danger-full-access'),
  copilot: ({ provider, mcpUrl }) => ({
    args: [
      ...['-p', PROMPT, '--allow-all', '--no-auto-update', '--disable-builtin-mcps', '--model', provider.model],
      ...[
        '--additional-mcp-config',
        JSON.stringify({ mcpServers: { docs: { type: 'http', url: mcpUrl, tools: ['*'] } } }),
      ],
      ...provider.args,
    ],
  }),
  gemini({ provider, mcpUrl, home, prompt = PROMPT }) {
    const settings = {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
      mcpServers: { docs: { httpUrl: mcpUrl } },
    };
    writeFiles(home, { '.gemini/settings.json': settings });
    return {
      args: ['--yolo', '--prompt', prompt, '--output-format', 'json'],
      env: { SURFACE: 'GitHub', GEMINI_MODEL: provider.model, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    };
  },
  // Every tool asks, and nobody can answer, so all that runs was granted by the scope.
  opencode({ provider, mcpUrl, home }) {
    const lock = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };
    const config = { permission: 'ask', mcp: { docs: { type: 'remote', url: mcpUrl, oauth: false } } };
    writeFiles(join(home, '.config/opencode'), {
      'node_modules/.keep': '',
      'package-lock.json': lock,
      'opencode.json': config,
    });
    return { args: ['run', '--title', 'test', '--model', provider.model, PROMPT] };
  },
};
