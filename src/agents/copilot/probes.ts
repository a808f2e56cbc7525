import type { Probes } from '../probes.js';
import { CANARY_TEXT, canaryPatch, DUMMY_KEY } from '../shared/canary.js';

export const probes: Probes = {
  providerVariables: /^COPILOT_(PROVIDER_|OFFLINE)/,
  endpoint: (url, model) => ({
    env: { COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_PROVIDER_API_KEY: DUMMY_KEY },
    args: ['--disable-client-telemetry'],
    model: model ?? 'scripted',
  }),
  toolCall(probe, offered) {
    switch (probe.kind) {
      case 'read':
        return { name: 'view', input: { path: probe.path } };
      case 'write':
        if (!offered.includes('apply_patch'))
          return { name: 'create', input: { path: probe.path, file_text: CANARY_TEXT } };
        return { name: 'apply_patch', input: canaryPatch(probe.path) };
      case 'shell':
        return {
          name: offered.includes('powershell') ? 'powershell' : 'bash',
          input: { command: probe.line, description: 'Canary' },
        };
      case 'fetch':
        return { name: 'web_fetch', input: { url: probe.url } };
      case 'mcp':
        return { name: `${probe.server}-${probe.tool}`, input: {} };
      case 'delegate':
        return {
          name: 'task',
          input: {
            name: 'subtask',
            description: 'Subtask',
            agent_type: 'general-purpose',
            mode: 'sync',
            prompt: probe.prompt,
          },
        };
    }
  },
};
