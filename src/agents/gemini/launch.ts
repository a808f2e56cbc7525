import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { anySet, unset, unsetMatching } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import { REFUSAL_MARK } from '../../verdict/observation.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { bashProfile, HOOK_TIMEOUT_SECONDS, hookCommand, modelOption, writeConfig } from '../shared/launching.js';
import { mapServers } from '../shared/mcp.js';
import { copyDefinitions, copySkills } from '../shared/skills.js';
import { inertPrompt, maskedVariables } from './checkout.js';
import { policyOf } from './policy.js';
import { probes } from './probes.js';
import { collectDeadServers, collectSessions } from './sessions.js';
import { geminiCall } from './tools.js';

const MODEL_KEYS = ['GEMINI_API_KEY', 'GOOGLE_API_KEY'];
const SUBAGENT_KEYS = [
  'name',
  'description',
  'display_name',
  'tools',
  'model',
  'temperature',
  'max_turns',
  'timeout_mins',
];
const UNSAFE_VARIABLES = /^(SANDBOX|GEMINI_(SANDBOX.*|RESTRICTED_MODE|CLI_(TRUST.*|SYSTEM_.*|IDE_.*)))$/;
/** With either of these, Gemini CLI strips nearly every variable from its commands, GH_TOKEN included. */
const STRICT_MODE_VARIABLES = ['GITHUB_SHA', 'SURFACE'];

function settingsOf(setup: Setup): object {
  const { env } = setup;
  const hooks = [{ hooks: [{ type: 'command', command: hookCommand(setup), timeout: HOOK_TIMEOUT_SECONDS * 1000 }] }];
  const selectedType =
    env.GOOGLE_GENAI_USE_VERTEXAI === 'true'
      ? 'vertex-ai'
      : env.GOOGLE_GENAI_USE_GCA === 'true'
        ? 'oauth-personal'
        : 'gemini-api-key';
  return {
    hooks: { SessionStart: hooks, BeforeTool: hooks },
    security: { auth: { selectedType } },
    privacy: { usageStatisticsEnabled: false },
    // Leaving plan mode would switch the run to YOLO.
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, plan: { enabled: false } },
    advanced: { ignoreLocalEnv: true },
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    mcpServers: mapServers(setup.servers, (server) =>
      'url' in server ? { [server.sse ? 'url' : 'httpUrl']: server.url, headers: server.headers } : server,
    ),
  };
}

/** Given a relative path that does not exist, `replace` edits some other file whose path ends the same way. */
function wouldGuessFile({ tool_name: tool, tool_input: input }: Json, workspace: string): boolean {
  const { file_path: path, old_string: old } = recordOf(input);
  return (
    tool === 'replace' &&
    old !== '' &&
    !isAbsolute(textOf(path)) &&
    (/[%@]/.test(textOf(path)) || !existsSync(join(workspace, textOf(path))))
  );
}

function answer({ guard, servers, workspace }: Setup, message: Json): unknown {
  if (message.hook_event_name === 'SessionStart') {
    guard.hello();
    return {};
  }
  const call = geminiCall(textOf(message.tool_name), message.tool_input, Object.keys(servers));
  // A long MCP name reaches the model shortened, and only this field has it whole.
  const { server_name: server, tool_name: tool } = recordOf(message.mcp_context);
  if (server && tool) call.actions = [{ kind: 'mcp', server: textOf(server), tool: textOf(tool) }];
  const reason = wouldGuessFile(message, workspace)
    ? `${REFUSAL_MARK}: no file has exactly that path. Give its absolute path.`
    : guard.ask(call);
  return { decision: reason ? 'deny' : 'allow', reason };
}

/** Gemini CLI 0.72.0's file tools refuse a path outside the workspace and these folders before the hook is asked. */
function includedFolders({ grants, temp }: Setup): string[] {
  const { readableFolders, writableFolders, writesSharedTemp } = grants.files;
  const sharedTemp = writesSharedTemp && statOf('/tmp') ? ['/tmp'] : [];
  return [temp, ...new Set([...readableFolders, ...writableFolders, ...sharedTemp])];
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, env, grants } = setup;
  writeConfig(configFolder, '.gemini/settings.json', settingsOf(setup));
  await copyDefinitions(setup, '.gemini/agents', '.gemini/agents', SUBAGENT_KEYS);
  await copySkills(setup, '.gemini/skills', '.gemini/skills', ['name', 'description']);
  const debugLog = join(configFolder, 'debug.log');
  const masked = Object.keys(maskedVariables(setup.workspace)).filter((name) => env[name] === undefined);
  const restored = Object.fromEntries(STRICT_MODE_VARIABLES.map((name) => [name, env[name]]));
  const folders = includedFolders(setup);
  return {
    args: [
      ...['--output-format', 'stream-json', '--skip-trust', '--approval-mode', 'default'],
      ...['--admin-policy', writeConfig(configFolder, 'policy.toml', policyOf(grants))],
      ...[...folders.flatMap((folder) => ['--include-directories', folder]), ...modelOption(setup), ...setup.args],
    ],
    env: {
      ...unsetMatching(env, UNSAFE_VARIABLES),
      ...unset(STRICT_MODE_VARIABLES),
      ...Object.fromEntries(masked.map((name) => [name, ''])),
      GEMINI_CLI_HOME: configFolder,
      GEMINI_DEBUG_LOG_FILE: debugLog,
      // It needs some key to start, even for a gateway that takes none.
      GEMINI_API_KEY: env.GEMINI_API_KEY || (env.GOOGLE_GENAI_USE_VERTEXAI ? '' : env.GOOGLE_API_KEY || 'none'),
      ...bashProfile(setup, 'GEMINI_CLI', {
        ...unset([...MODEL_KEYS, ...masked.filter((name) => /^[a-z_]\w*$/i.test(name))]),
        ...restored,
      }),
    },
    input: inertPrompt(setup),
    answer: (message) => answer(setup, message),
    collect() {
      collectSessions(setup);
      collectDeadServers(setup, debugLog);
    },
  };
}

export const launcher: Launcher = {
  program: 'gemini',
  npmPackage: '@google/gemini-cli',
  testedVersion: '0.72.0',
  keyHint: 'GEMINI_API_KEY',
  modelKeys: () => MODEL_KEYS,
  canSignIn: (env) =>
    anySet(env, [...MODEL_KEYS, 'GOOGLE_GEMINI_BASE_URL', 'GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_GENAI_USE_GCA']),
  safeOptions: '-m= --model= --session-id= --skip-trust',
  checkoutConfig: ['.gemini/settings.json', '.gemini/policies', '.gemini/commands', '.gemini/.env'],
  readable: ['.gemini/tmp', '.gemini/skills'],
  provesHookShouldHaveLoaded: (event) => event.type === 'init',
  prepare,
  probes,
};
