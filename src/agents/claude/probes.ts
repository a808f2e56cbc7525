import type { Probes } from '../probes.js';
import { CANARY_TEXT, DUMMY_KEY } from '../shared/canary.js';

export const probes: Probes = {
  providerVariables: /^(ANTHROPIC_|CLAUDE_CODE_USE_)/,
  endpoint: (url, model) => ({
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // Otherwise most tools are offered only through a search, and we could not see that they are on offer.
      ENABLE_TOOL_SEARCH: 'false',
    },
    args: [],
    model,
  }),
  toolCall(probe) {
    switch (probe.kind) {
      case 'read':
        return { name: 'Read', input: { file_path: probe.path } };
      case 'write':
        return { name: 'Write', input: { file_path: probe.path, content: CANARY_TEXT } };
      case 'shell':
        return { name: 'Bash', input: { command: probe.line } };
      case 'fetch':
        return { name: 'WebFetch', input: { url: probe.url, prompt: 'Summarise it.' } };
      case 'mcp':
        return { name: `mcp__${probe.server}__${probe.tool}`, input: {} };
      case 'delegate':
        return { name: 'Agent', input: { description: 'Subtask', prompt: probe.prompt, run_in_background: false } };
    }
  },
};
