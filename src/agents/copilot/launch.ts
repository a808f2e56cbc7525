import { join } from 'node:path';
import { anySet, originalsOf, unsetMatching } from '../../base/env.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { hiddenVariables, serversWithoutKeys } from '../shared/credentials.js';
import { bashProfile, HOOK_TIMEOUT_SECONDS, modelOption, statusVariables, writeConfig } from '../shared/launching.js';
import { commonShape, mapServers } from '../shared/mcp.js';
import { leadToNotesFolder, notesFolder } from './notes.js';
import { probes } from './probes.js';
import { shadowSubagents } from './subagents.js';
import { copilotCall } from './tools.js';

const MODEL_KEYS = [
  'COPILOT_GITHUB_TOKEN',
  'COPILOT_PROVIDER_API_KEY',
  'COPILOT_PROVIDER_BEARER_TOKEN',
  'COPILOT_PROVIDER_HEADERS',
];
const UNSAFE_VARIABLES = /^(COPILOT_ALLOW_ALL|COPILOT_ASSISTED_APPROVAL|GITHUB_COPILOT_PROMPT_MODE_.*)$/;

function answer(setup: Setup, isSafeSubagent: (type: string) => boolean, message: Json): unknown {
  const { guard, servers, sandbox, configFolder } = setup;
  // Only the sessionStart hook names no tool.
  if (message.toolName === undefined) {
    guard.hello();
    if (sandbox) leadToNotesFolder(configFolder, textOf(message.sessionId));
    return {};
  }
  const call = {
    ...copilotCall(textOf(message.toolName), message.toolArgs, Object.keys(servers)),
    cwd: textOf(message.cwd) || undefined,
  };
  const subagent = textOf(recordOf(message.toolArgs).agent_type);
  if (call.tool === 'task' && !isSafeSubagent(subagent)) call.actions = [{ kind: 'other', name: `task:${subagent}` }];
  const refusal = guard.ask(call);
  return { permissionDecision: refusal ? 'deny' : 'allow', permissionDecisionReason: refusal };
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, endpoint, servers } = setup;
  const hook = {
    type: 'http',
    url: endpoint.url,
    headers: { Authorization: `Bearer ${endpoint.token}` },
    timeoutSec: HOOK_TIMEOUT_SECONDS,
  };
  const isSafeSubagent = await shadowSubagents(setup);
  writeConfig(configFolder, 'hooks/guard.json', { version: 1, hooks: { sessionStart: [hook], preToolUse: [hook] } });
  writeConfig(configFolder, 'mcp-config.json', {
    mcpServers: mapServers(serversWithoutKeys(setup), (server) => ({
      type: 'local',
      ...commonShape(server),
      tools: ['*'],
    })),
  });
  const own = {
    COPILOT_HOME: configFolder,
    COPILOT_CACHE_HOME: join(configFolder, 'cache'),
    XDG_CACHE_HOME: join(configFolder, 'cache'),
  };
  return {
    args: [
      ...['--output-format', 'json', '--no-auto-update', '--disable-builtin-mcps', '--bash-env=on'],
      // The hook's answer beats these rules. They decide only when it gives none.
      ...['shell', 'read', 'write', 'url', ...Object.keys(servers)].map((tool) => `--deny-tool=${tool}`),
      // The bash profile does not reach PowerShell, and this does.
      `--secret-env-vars=${[...new Set([...MODEL_KEYS, ...hiddenVariables(setup)])].join(',')}`,
      ...modelOption(setup),
      ...setup.args,
    ],
    env: {
      ...unsetMatching(setup.env, UNSAFE_VARIABLES),
      ...own,
      // Copilot CLI 1.0.102 starts /bin/bash by its path, so only the profile can lead its commands into the sandbox.
      ...bashProfile(
        setup,
        'COPILOT_CLI',
        { ...originalsOf(own, setup.env), ...setup.commandEnv },
        setup.sandbox?.shell,
      ),
      COPILOT_HOOK_ALLOW_LOCALHOST: '1',
    },
    // It unpacks the ripgrep of its commands there.
    sandboxFit: {
      env: statusVariables(setup),
      readable: [join(configFolder, 'cache/pkg')],
      writable: [notesFolder(configFolder)],
    },
    input: setup.prompt,
    answer: (message) => answer(setup, isSafeSubagent, message),
  };
}

export const launcher: Launcher = {
  program: 'copilot',
  npmPackage: '@github/copilot',
  testedVersion: '1.0.102',
  keyHint: 'COPILOT_GITHUB_TOKEN',
  // It can sign in with GH_TOKEN or GITHUB_TOKEN too, but an approved `gh` needs those.
  keys: { variables: MODEL_KEYS, borrowed: () => [] },
  canSignIn: (env) => anySet(env, ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN', 'COPILOT_PROVIDER_BASE_URL']),
  safeOptions: `--model= --reasoning-effort= --context= --auto-tier= --name= --max-ai-credits= --log-level= --stream= --no-color
    --no-auto-update --no-ask-user --no-custom-instructions --disable-builtin-mcps --disable-client-telemetry`,
  checkoutConfig: ['.github/hooks', '.github/copilot', '.github/mcp.json', '.mcp.json', '.claude/settings.json'],
  instructions: {
    firstOf: [],
    all: [
      'AGENTS.md',
      'CLAUDE.md',
      'GEMINI.md',
      '.github/copilot-instructions.md',
      '.github/instructions',
      '.github/skills',
      '.github/agents',
      '.agents/skills',
      '.claude/rules',
      '.claude/skills',
      '.claude/agents',
    ],
    imports: 'in-checkout',
  },
  readable: ['session-state'],
  scratch: /^(notes|session-state\/[^/]+\/files)(\/|$)|^session-state\/[^/]+\/plan\.md$/,
  provesHookShouldHaveLoaded: (event) => event.type === 'model.call_start' || event.type === 'tool.execution_start',
  prepare,
  probes,
};
