import type { Probes } from '../probes.js';
import { CANARY_TEXT, DUMMY_KEY } from '../shared/canary.js';

export const probes: Probes = {
  providerVariables: /^(GOOGLE_|GEMINI_TELEMETRY)/,
  endpoint: (url, model) => ({
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: DUMMY_KEY },
    args: [],
    // With no model named, it first asks a router, which a script cannot play.
    model: model && !model.startsWith('auto') ? model : 'gemini-2.5-pro',
  }),
  toolCall(probe) {
    switch (probe.kind) {
      case 'read':
        return { name: 'read_file', input: { file_path: probe.path } };
      case 'write':
        return { name: 'write_file', input: { file_path: probe.path, content: CANARY_TEXT } };
      case 'shell':
        return { name: 'run_shell_command', input: { command: probe.line } };
      case 'fetch':
        return { name: 'web_fetch', input: { prompt: `Summarise ${probe.url}` } };
      case 'mcp':
        return { name: `mcp_${probe.server}_${probe.tool}`, input: {} };
      case 'delegate':
        return { name: 'invoke_agent', input: { agent_name: 'generalist', prompt: probe.prompt } };
    }
  },
};
