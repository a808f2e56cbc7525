import { shellQuote } from '../../../base/bash-text.js';
import type { Probes } from '../../probes.js';
import { canaryPatch, DUMMY_KEY } from '../../shared/canary.js';
import { configArgs } from '../toml.js';
import { protocol } from './responses.js';

export const probes: Probes = {
  protocol,
  providerVariables: /^(OPENAI_|AZURE_OPENAI_)/,
  endpoint: (url, model) => ({
    env: { OPENAI_API_KEY: DUMMY_KEY },
    args: configArgs({
      model_provider: 'scripted',
      'model_providers.scripted': {
        name: 'scripted',
        base_url: `${url}${protocol.path}`,
        wire_api: 'responses',
        env_key: 'OPENAI_API_KEY',
        supports_standalone_web_search: true,
        request_max_retries: 0,
        stream_max_retries: 0,
      },
      'analytics.enabled': false,
    }),
    model,
  }),
  toolCall(probe, offered) {
    switch (probe.kind) {
      case 'read':
        return { name: 'exec_command', input: { cmd: `cat ${shellQuote(probe.path)}` } };
      case 'write':
        // A model that Codex does not know gets no patch tool.
        if (!offered.includes('apply_patch'))
          return { name: 'exec_command', input: { cmd: `echo canary > ${shellQuote(probe.path)}` } };
        return { name: 'apply_patch', input: canaryPatch(probe.path) };
      case 'shell':
        return { name: 'exec_command', input: { cmd: probe.line } };
      case 'fetch':
        return { name: 'web__run', input: { open: [{ ref_id: probe.url }] } };
      case 'mcp':
        return { name: `mcp__${probe.server}__${probe.tool}`, input: {} };
      case 'delegate':
        return {
          name: 'collaboration__spawn_agent',
          input: { task_name: 'subtask', message: probe.prompt, fork_turns: 'none' },
        };
    }
  },
};
