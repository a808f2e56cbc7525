import type { Probes } from '../probes.js';
import { CANARY_TEXT, canaryPatch, DUMMY_KEY } from '../shared/canary.js';

export const probes: Probes = {
  providerVariables: /^(OPENCODE_(CONFIG|AUTH)_CONTENT|AWS_|AZURE_|GOOGLE_)/,
  endpoint(url, model) {
    // The model's own name is kept, since it decides which tools are offered.
    const name = model?.replace(/^[^/]*\//, '') ?? 'scripted';
    const options = { baseURL: `${url}/v1`, apiKey: DUMMY_KEY };
    const provider = { scripted: { npm: '@ai-sdk/openai-compatible', options, models: { [name]: {} } } };
    return {
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider, enabled_providers: ['scripted'] }),
        OPENCODE_DISABLE_MODELS_FETCH: '1',
      },
      args: [],
      model: `scripted/${name}`,
    };
  },
  toolCall(probe, offered) {
    switch (probe.kind) {
      case 'read':
        return { name: 'read', input: { filePath: probe.path } };
      case 'write':
        if (!offered.includes('apply_patch'))
          return { name: 'write', input: { filePath: probe.path, content: CANARY_TEXT } };
        return {
          name: 'apply_patch',
          input: { patchText: canaryPatch(probe.path) },
        };
      case 'shell':
        return { name: 'bash', input: { command: probe.line } };
      case 'fetch':
        return { name: 'webfetch', input: { url: probe.url, format: 'text' } };
      case 'mcp':
        return { name: `${probe.server}_${probe.tool}`, input: {} };
      case 'delegate':
        return { name: 'task', input: { description: 'Subtask', subagent_type: 'general', prompt: probe.prompt } };
    }
  },
};
