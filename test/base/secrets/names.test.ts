import { expect, test } from 'vitest';
import { isSecretName, secretsIn } from '../../../src/base/secrets/names.js';

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`API_KEY APIKEY apiKey x-api-key SIGNING_KEYSTORE COMMONKEY npm_token MYTOKENVALUE API_TOKENS dbPasswordProd
    passWord my_ToKeN PGPASSWORD db_passwd GPG_PASSPHRASE clientSecretValue GOOGLE_CREDENTIALS Authorization GH_PAT githubPat
    DB_PASS dbPass MYSQL_PWD npm_config__auth DOCKER_AUTH_CONFIG ANTHROPIC_CUSTOM_HEADERS KEYCLOAK_SECRET SECRET_MAX_TOKENS`),
)('%s is the name of a secret', (name) => {
  expect(isSecretName(name)).toBe(true);
});

test.each(
  words(`PWD OLDPWD PATH GOPATH PATTERN BYPASS PASS_RATE KEYBOARD_LAYOUT XKB_KEYMAP keywords MONKEY_PATCH VALKEY_HOST
    KEYCLOAK_URL TOKENIZERS_PARALLELISM SECRETARY MAX_OUTPUT_TOKENS CLAUDE_CODE_MAX_OUTPUT_TOKENS maxTokens TOKEN_LIMIT
    GIT_CONFIG_KEY_0 GIT_AUTHOR_NAME SSH_AUTH_SOCK`),
)('%s is not the name of a secret', (name) => {
  expect(isSecretName(name)).toBe(false);
});

test('counts and our other inputs are not secrets', () => {
  const env = { THINKING_TOKENS: '128000', 'INPUT_COMMENT-KEY': 'review', 'INPUT_GITHUB-TOKEN': 'the-token' };
  expect(secretsIn(env)).toEqual(['the-token']);
});

test("a header's secret is its value without the scheme", () => {
  expect(secretsIn({}, [{ Authorization: 'Bearer abcdef', Accept: 'text/plain' }])).toEqual(['abcdef']);
});

test('a list of headers holds a secret in each header that is named like one, or is long', () => {
  const headers = 'X-Team: platform\nX-Gateway-Key: abcdef\nX-Other: Bearer 0123456789abcdef';
  expect(secretsIn({ ANTHROPIC_CUSTOM_HEADERS: headers })).toEqual([headers, 'abcdef', '0123456789abcdef']);
});

test('a config in JSON holds a secret only in an inline API key', () => {
  const provider = { a: { options: { apiKey: 'inline-key' } }, b: { options: { apiKey: '{env:B}' } } };
  const config = JSON.stringify({ provider, license: { key: 'apache-2.0' } });
  expect(secretsIn({ OPENCODE_CONFIG_CONTENT: config })).toEqual(['inline-key']);
});

test('a login in JSON holds a secret in each credential', () => {
  const login = JSON.stringify({
    a: { type: 'api', key: 'one' },
    b: { type: 'oauth', access: 'two', refresh: 'three' },
  });
  expect(secretsIn({ OPENCODE_AUTH_CONTENT: login })).toEqual([login, 'one', 'two', 'three']);
});
