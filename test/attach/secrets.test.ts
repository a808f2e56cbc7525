import { expect, test } from 'vitest';
import { secretsOfStep } from '../../src/attach/secrets.js';

test("a step's secrets are learned from its variables, its inputs and its JSON settings", () => {
  const servers = {
    local: { command: 'server', env: { SLACK_TOKEN: 'in-a-server', REGION: 'plain' } },
    remote: { url: 'https://example.com', headers: { Authorization: 'Bearer in-a-header' } },
  };
  const env = {
    DEPLOY_TOKEN: 'in-a-variable',
    'INPUT_API-KEY': 'in-an-input',
    INPUT_PROMPT: 'plain',
    INPUT_SETTINGS: JSON.stringify({ env: { DB_PASSWORD: 'in-the-settings' } }),
  };
  const args = ['--mcp-config', JSON.stringify({ mcpServers: servers }), '--json-schema', '{"key":"plain"}'];
  expect(secretsOfStep(args, [env]).sort()).toEqual([
    'in-a-header',
    'in-a-server',
    'in-a-variable',
    'in-an-input',
    'in-the-settings',
  ]);
});
