import { describe, expect, test } from 'vitest';
import { modelKeysOf, NAMED_AGENTS } from '../../src/agents/registry.js';
import { isSecretName } from '../../src/base/secrets/names.js';

const launcherOf = (id) => NAMED_AGENTS.find((agent) => agent.id === id).launcher;
const keysOf = (id, choice) => modelKeysOf(launcherOf(id), { args: [], env: {}, ...choice });

describe.each(NAMED_AGENTS)('$name', ({ id, launcher }) => {
  test("hides every agent's key, and not what commands need", () => {
    const hidden = keysOf(id, {});
    const modelKeys = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'COPILOT_GITHUB_TOKEN', 'GEMINI_API_KEY', 'XAI_API_KEY'];
    const needed = ['GH_TOKEN', 'GITHUB_TOKEN', 'AWS_SECRET_ACCESS_KEY', 'GOOGLE_APPLICATION_CREDENTIALS'];
    expect([...modelKeys, ...needed].filter((name) => hidden.includes(name))).toEqual(modelKeys);
  });

  test('has only keys that are redacted by name', () => {
    // This one is a config, in which the redactor finds an inline key.
    const names = launcher.keys.variables.filter((name) => name !== 'OPENCODE_CONFIG_CONTENT');
    expect(names.filter((name) => !isSecretName(name))).toEqual([]);
  });
});

const config = (options) => ({ OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { own: { options } } }) });

test.each([
  ['claude', 'AWS_SESSION_TOKEN', { env: { CLAUDE_CODE_USE_BEDROCK: '1' } }],
  ['claude', 'AWS_SECRET_ACCESS_KEY', { env: { CLAUDE_CODE_USE_ANTHROPIC_AWS: 'true' } }],
  ['claude', 'GOOGLE_APPLICATION_CREDENTIALS', { env: { CLAUDE_CODE_USE_VERTEX: '1' } }],
  ['claude', 'AZURE_CLIENT_SECRET', { env: { CLAUDE_CODE_USE_FOUNDRY: '1' } }],
  ['codex', 'GATEWAY', { args: ['-c', 'model_providers.own.env_key="GATEWAY"'] }],
  ['codex', 'SECOND', { args: ['-c', 'model_providers.own={env_http_headers={"X-A"="FIRST","X-B"="SECOND"}}'] }],
  ['codex', 'AWS_SECRET_ACCESS_KEY', { args: ['-c', 'model_provider=amazon-bedrock'] }],
  ['gemini', 'GOOGLE_APPLICATION_CREDENTIALS', { env: { GOOGLE_GENAI_USE_VERTEXAI: 'true' } }],
  ['opencode', 'GATEWAY', { env: config({ apiKey: '{env:GATEWAY}' }) }],
  ['opencode', 'GATEWAY', { env: config({ headers: { Authorization: 'Bearer {env:GATEWAY}' } }) }],
  ['opencode', 'NVIDIA_API_KEY', { model: 'nvidia/some-model' }],
  ['opencode', 'AWS_SECRET_ACCESS_KEY', { model: 'amazon-bedrock/some-model' }],
])('%s hides %s when it signs in with it: %j', (id, name, choice) => {
  expect(keysOf(id, choice)).toContain(name);
});

test.each([
  { CLAUDE_CODE_USE_BEDROCK: '0' },
  { CLAUDE_CODE_USE_BEDROCK: '1', AWS_BEARER_TOKEN_BEDROCK: 'its-own-key' },
])("commands keep AWS's keys under %j", (env) => {
  expect(keysOf('claude', { env })).not.toContain('AWS_SECRET_ACCESS_KEY');
});

test.each([
  { ANTHROPIC_IDENTITY_TOKEN_FILE: '/run/token' },
  { ANTHROPIC_PROFILE: 'ci' },
  { CLAUDE_CODE_USE_ANTHROPIC_AWS: '1' },
  { CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: '1' },
])('Claude Code can sign in with no key, under %j', (env) => {
  expect(launcherOf('claude').canSignIn(env, [])).toBe(true);
});

test.each(['GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_GENAI_USE_GCA'])(
  'Gemini CLI can sign in with no key only when %s is "true"',
  (name) => {
    const canSignIn = (value) => launcherOf('gemini').canSignIn({ [name]: value }, []);
    expect({ on: canSignIn('true'), off: canSignIn('false') }).toEqual({ on: true, off: false });
  },
);
