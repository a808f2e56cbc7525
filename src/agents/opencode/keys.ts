import { anySet, type Env } from '../../base/env.js';
import { isSecretName } from '../../base/secrets/names.js';
import type { Keys, ModelChoice } from '../agent.js';
import { BEDROCK_KEY, bedrockCredentials, GOOGLE_CREDENTIALS } from '../shared/credentials.js';

const PROVIDER_KEYS = `OPENCODE ANTHROPIC OPENAI AZURE GEMINI GOOGLE GOOGLE_GENERATIVE_AI OPENROUTER GROQ MISTRAL XAI
  DEEPSEEK TOGETHER CEREBRAS FIREWORKS MOONSHOT AI_GATEWAY`
  .split(/\s+/)
  .map((provider) => `${provider}_API_KEY`);
/** Either can hold a key inline. */
const INLINE_SETTINGS = ['OPENCODE_CONFIG_CONTENT', 'OPENCODE_AUTH_CONTENT'];
const OTHER_SIGN_INS = [
  BEDROCK_KEY,
  'AWS_ACCESS_KEY_ID',
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GITHUB_TOKEN',
];

/** The variables that the config takes a key or a secret header from, as `{env:NAME}`. */
function namedVariables(config: string): string[] {
  return [...config.matchAll(/"([\w-]+)"\s*:\s*"[^"{]*\{env:(\w+)\}/g)]
    .filter(([, field = '', name = '']) => isSecretName(field) || isSecretName(name))
    .map(([, , name = '']) => name);
}

/** Most providers that we do not list name their key after themselves: NVIDIA_API_KEY for `nvidia/MODEL`. */
function keyOfModel(model: string): string[] {
  const provider = /^([\w-]+)\//.exec(model)?.[1];
  return provider ? [`${provider.toUpperCase().replaceAll('-', '_')}_API_KEY`] : [];
}

function borrowed({ args, env, model = '' }: ModelChoice): string[] {
  const config = env.OPENCODE_CONFIG_CONTENT ?? '';
  const chosen = [model, ...args, config].join(' ');
  return [
    ...namedVariables(config),
    ...keyOfModel(model),
    ...(chosen.includes('amazon-bedrock') ? bedrockCredentials(env) : []),
    ...(chosen.includes('google-vertex') ? GOOGLE_CREDENTIALS : []),
  ];
}

export const keys: Keys = { variables: [...PROVIDER_KEYS, ...INLINE_SETTINGS, BEDROCK_KEY], borrowed };

export function canSignIn(env: Env): boolean {
  const apiKeys = Object.keys(env).filter((name) => name.endsWith('_API_KEY'));
  return anySet(env, [...OTHER_SIGN_INS, ...INLINE_SETTINGS, ...apiKeys]);
}
