import { anySet, type Env } from '../../base/env.js';
import type { Keys } from '../agent.js';
import { bedrockCredentials } from '../shared/credentials.js';

const VENDOR_KEYS = ['CODEX_API_KEY', 'OPENAI_API_KEY', 'CODEX_ACCESS_TOKEN'];
/** `env_key="NAME"`, `env_http_headers={"Header"="NAME"}` or `env_http_headers.Header="NAME"`. */
const NAMING_SETTING = /env_key\s*=\s*["']?\w+|env_http_headers(?:\s*=\s*\{[^}]*|\.[^=]+=\s*["']?\w+)/g;

/** The provider that `-c model_provider=...` chooses in place of OpenAI. */
export function customProvider(args: string[]): string | undefined {
  const chosen = [...args.join(' ').matchAll(/\bmodel_provider\s*=\s*["']?([\w-]+)/g)].at(-1)?.[1];
  return chosen === 'openai' ? undefined : chosen;
}

/** The variables from which a custom provider's settings take a key or a header. */
function namedVariables(args: string[]): string[] {
  const settings = args.join(' ').match(NAMING_SETTING) ?? [];
  return settings.flatMap((setting) => [...setting.matchAll(/=\s*["']?(\w+)/g)].map(([, name = '']) => name));
}

export const keys: Keys = {
  variables: [...VENDOR_KEYS, 'AZURE_OPENAI_API_KEY'],
  borrowed: ({ args, env }) => [
    ...namedVariables(args),
    ...(customProvider(args)?.startsWith('amazon-bedrock') ? bedrockCredentials(env) : []),
  ],
};

export function canSignIn(env: Env, args: string[]): boolean {
  const hasOwnEndpoint = customProvider(args) !== undefined || args.some((arg) => arg.includes('openai_base_url'));
  return hasOwnEndpoint || anySet(env, [...VENDOR_KEYS, 'OPENAI_BASE_URL']);
}
