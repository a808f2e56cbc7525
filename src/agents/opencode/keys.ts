import { isSecretName } from '../../base/secrets/names.js';
import type { Keys, ModelChoice } from '../agent.js';
import { bedrockCredentials, GOOGLE_CREDENTIALS } from '../shared/credentials.js';
import { PROVIDER_KEYS } from './providers.js';

/** Either can hold a key inline. */
const INLINE_SETTINGS = ['OPENCODE_CONFIG_CONTENT', 'OPENCODE_AUTH_CONTENT'];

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

export const keys: Keys = { variables: [...Object.values(PROVIDER_KEYS).flat(), ...INLINE_SETTINGS], borrowed };
