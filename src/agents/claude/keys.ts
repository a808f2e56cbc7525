import { anySet, type Env } from '../../base/env.js';
import type { Keys } from '../agent.js';
import {
  AWS_CREDENTIALS,
  AZURE_CREDENTIALS,
  BEDROCK_KEY,
  bedrockCredentials,
  GOOGLE_CREDENTIALS,
} from '../shared/credentials.js';

const FOUNDRY_KEYS = ['ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN'];
const SIGN_INS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_AWS_API_KEY',
  'ANTHROPIC_IDENTITY_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN_FILE',
  ...FOUNDRY_KEYS,
  BEDROCK_KEY,
];
const CLOUDS = ['BEDROCK', 'MANTLE', 'ANTHROPIC_AWS', 'VERTEX', 'ANTHROPIC_GOOGLE_CLOUD', 'FOUNDRY'];

function usesCloud(env: Env, ...clouds: string[]): boolean {
  return clouds.some((cloud) => /^(1|true|yes|on)$/i.test(env[`CLAUDE_CODE_USE_${cloud}`]?.trim() ?? ''));
}

function cloudCredentials(env: Env): string[] {
  if (usesCloud(env, 'BEDROCK', 'MANTLE')) return bedrockCredentials(env);
  if (usesCloud(env, 'ANTHROPIC_AWS')) return env.ANTHROPIC_AWS_API_KEY ? [] : AWS_CREDENTIALS;
  if (usesCloud(env, 'VERTEX', 'ANTHROPIC_GOOGLE_CLOUD')) return GOOGLE_CREDENTIALS;
  return usesCloud(env, 'FOUNDRY') && !anySet(env, FOUNDRY_KEYS) ? AZURE_CREDENTIALS : [];
}

export const keys: Keys = {
  variables: [
    ...SIGN_INS,
    'ANTHROPIC_CUSTOM_HEADERS',
    'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
    'CLAUDE_CODE_CLIENT_KEY',
    'CLAUDE_CODE_CLIENT_KEY_PASSPHRASE',
  ],
  borrowed: ({ env }) => cloudCredentials(env),
};

export function canSignIn(env: Env): boolean {
  return anySet(env, [...SIGN_INS, 'ANTHROPIC_PROFILE', 'ANTHROPIC_BASE_URL']) || usesCloud(env, ...CLOUDS);
}
