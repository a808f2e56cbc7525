import { expect, test } from 'vitest';
import { canSignIn, chosenProviders } from '../../src/agents/opencode/providers.js';

const config = (settings) => ({ OPENCODE_CONFIG_CONTENT: JSON.stringify(settings) });
const GITHUB = { GITHUB_TOKEN: 't' };

test.each([
  [{ env: { ANTHROPIC_API_KEY: 'k', AWS_ACCESS_KEY_ID: 'k', ...GITHUB } }, ['anthropic'], true],
  [{ env: { ANTHROPIC_API_KEY: '', ...GITHUB } }, [], false],
  [{ env: { ANTHROPIC_API_KEY: '', DATADOG_API_KEY: 'k' } }, [], false],
  [{ env: GITHUB, model: 'github-copilot/m' }, ['github-copilot'], true],
  [{ env: GITHUB, args: ['--model=github-copilot/m'] }, ['github-copilot'], true],
  [{ env: GITHUB, args: ['-m', 'anthropic/m'] }, ['anthropic'], false],
  [{ env: { OPENAI_API_KEY: 'k' }, model: 'anthropic/m' }, ['anthropic', 'openai'], false],
  [{ env: { HF_TOKEN: 'k' }, model: 'huggingface/org/m' }, ['huggingface'], true],
  [{ env: { ...GITHUB, ...config({ provider: { own: {} } }) } }, ['own'], true],
  [{ env: { OPENAI_API_KEY: 'k', ...config({ enabled_providers: ['anthropic'] }) } }, ['anthropic'], false],
  [{ env: config({}) }, [], false],
])('%j chooses %j, and can sign in: %s', ({ env, args = [], model }, providers, signsIn) => {
  expect({ providers: chosenProviders({ env, args, model }), signsIn: canSignIn(env, args, model) }).toEqual({
    providers,
    signsIn,
  });
});
