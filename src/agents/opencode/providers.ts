import { anySet, type Env } from '../../base/env.js';
import { type Json, parseJson, recordOf, textOf, textsOf } from '../../base/json.js';
import type { ModelChoice } from '../agent.js';
import { BEDROCK_KEY } from '../shared/credentials.js';

/** OpenCode 1.19.5's providers, with the variables that are good for nothing but signing in to each. */
export const PROVIDER_KEYS: Record<string, string[]> = {
  opencode: ['OPENCODE_API_KEY'],
  anthropic: ['ANTHROPIC_API_KEY'],
  openai: ['OPENAI_API_KEY'],
  azure: ['AZURE_API_KEY'],
  google: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  openrouter: ['OPENROUTER_API_KEY'],
  groq: ['GROQ_API_KEY'],
  mistral: ['MISTRAL_API_KEY'],
  xai: ['XAI_API_KEY'],
  deepseek: ['DEEPSEEK_API_KEY'],
  togetherai: ['TOGETHER_API_KEY'],
  cerebras: ['CEREBRAS_API_KEY'],
  'fireworks-ai': ['FIREWORKS_API_KEY'],
  moonshotai: ['MOONSHOT_API_KEY'],
  vercel: ['AI_GATEWAY_API_KEY'],
  'amazon-bedrock': [BEDROCK_KEY],
};
/** OpenCode's own service has free models, and a cloud can sign in by the machine's role. */
const NEEDS_NO_KEY = ['opencode', 'amazon-bedrock', 'azure'];

function settingsOf(env: Env): Json {
  return recordOf(parseJson(env.OPENCODE_CONFIG_CONTENT ?? ''));
}

function providerOf(model: unknown): string[] {
  return /^([^/]+)\//.exec(textOf(model))?.slice(1) ?? [];
}

function modelOf({ args, env, model }: ModelChoice): string | undefined {
  const inArgs = /(?:^|\0)(?:--model|-m)[=\0]?([^\0]+)/.exec(args.join('\0'))?.[1];
  return model ?? inArgs ?? (textOf(settingsOf(env).model) || undefined);
}

/** The providers that the step gives a key or settings of their own. */
function equipped(env: Env): string[] {
  const keyed = Object.entries(PROVIDER_KEYS).filter(([, variables]) => anySet(env, variables));
  return [
    ...Object.keys(recordOf(settingsOf(env).provider)),
    ...Object.keys(recordOf(parseJson(env.OPENCODE_AUTH_CONTENT ?? ''))),
    ...keyed.map(([provider]) => provider),
  ];
}

/**
 * The providers that the step chose. Left alone, OpenCode 1.19.5 takes GITHUB_TOKEN for a choice of GitHub Copilot and
 * AWS's keys for one of Bedrock. With no key at all, it sends the prompt to a free model of its own service.
 */
export function chosenProviders(choice: ModelChoice): string[] {
  const settings = settingsOf(choice.env);
  if (settings.enabled_providers) return textsOf(settings.enabled_providers);
  const named = [...providerOf(modelOf(choice)), ...providerOf(settings.small_model)];
  const disabled = textsOf(settings.disabled_providers);
  return [...new Set([...named, ...equipped(choice.env)])].filter((provider) => !disabled.includes(provider));
}

function isKnownToLackKey(provider: string, env: Env): boolean {
  if (equipped(env).includes(provider) || NEEDS_NO_KEY.includes(provider)) return false;
  return provider === 'github-copilot' ? !anySet(env, ['GITHUB_TOKEN']) : Object.hasOwn(PROVIDER_KEYS, provider);
}

export function canSignIn(env: Env, args: string[], model?: string): boolean {
  const choice = { args, env, model };
  const ofModel = providerOf(modelOf(choice));
  const providers = ofModel.length > 0 ? ofModel : chosenProviders(choice);
  return providers.some((provider) => !isKnownToLackKey(provider, env));
}
