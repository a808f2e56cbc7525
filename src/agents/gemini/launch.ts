import { delimiter, dirname, join } from 'node:path';
import { anySet, type Env, originalsOf, unset, unsetMatching } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import type { SandboxFit } from '../guarding.js';
import { GOOGLE_CREDENTIALS, serversWithoutKeys } from '../shared/credentials.js';
import { bashProfile, HOOK_TIMEOUT_SECONDS, hookCommand, modelOption, writeConfig } from '../shared/launching.js';
import { mapServers } from '../shared/mcp.js';
import { copyDefinitions, copySkills } from '../shared/skills.js';
import { refuseSlashCommand } from '../shared/slash-commands.js';
import { checkoutVariables, inertPrompt } from './checkout.js';
import { answer } from './hooks.js';
import { policyOf } from './policy.js';
import { probes } from './probes.js';
import { collectDeadServers, collectSessions, SCRATCH } from './sessions.js';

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
/** With either of these, Gemini CLI 0.72.0 strips nearly every variable from its commands, GH_TOKEN included. */
const STRICT_MODE_VARIABLES = ['GITHUB_SHA', 'SURFACE'];
const SHELL_NAME = /^[a-z_]\w*$/i;

function authType(env: Env): string {
  if (env.GOOGLE_GENAI_USE_VERTEXAI === 'true') return 'vertex-ai';
  return env.GOOGLE_GENAI_USE_GCA === 'true' ? 'oauth-personal' : 'gemini-api-key';
}

/** Gemini CLI 0.72.0 needs some key to start, even for a gateway that takes none. */
function apiKey(env: Env): string {
  if (env.GEMINI_API_KEY) return env.GEMINI_API_KEY;
  return authType(env) === 'vertex-ai' ? '' : env.GOOGLE_API_KEY || 'none';
}

function settingsOf(setup: Setup): object {
  const hooks = [{ hooks: [{ type: 'command', command: hookCommand(setup), timeout: HOOK_TIMEOUT_SECONDS * 1000 }] }];
  return {
    hooks: { SessionStart: hooks, BeforeTool: hooks },
    security: { auth: { selectedType: authType(setup.env) } },
    privacy: { usageStatisticsEnabled: false },
    // Leaving plan mode would switch the run to YOLO.
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, plan: { enabled: false } },
    advanced: { ignoreLocalEnv: true },
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    mcpServers: mapServers(serversWithoutKeys(setup, ['GEMINI_API_KEY']), (server) =>
      'url' in server ? { [server.sse ? 'url' : 'httpUrl']: server.url, headers: server.headers } : server,
    ),
  };
}

/** Gemini CLI 0.72.0's file tools refuse a path outside the workspace and these folders before the hook is asked. */
function includedFolders({ grants, temp }: Setup): string[] {
  const { readableFolders, writableFolders, writesSharedTemp } = grants.files;
  const sharedTemp = writesSharedTemp && statOf('/tmp') ? ['/tmp'] : [];
  return [temp, ...new Set([...readableFolders, ...writableFolders, ...sharedTemp])];
}

function launchEnv(setup: Setup, debugLog: string): Env {
  const { env } = setup;
  const masked = checkoutVariables(setup.workspace).filter((name) => env[name] === undefined);
  const withoutStrictMode = unset(STRICT_MODE_VARIABLES);
  return {
    ...unsetMatching(env, UNSAFE_VARIABLES),
    ...withoutStrictMode,
    ...Object.fromEntries(masked.map((name) => [name, ''])),
    GEMINI_CLI_HOME: setup.configFolder,
    GEMINI_DEBUG_LOG_FILE: debugLog,
    GEMINI_API_KEY: apiKey(env),
    // Gemini CLI 0.72.0 looks for bash on PATH, for its commands and for our hook alike.
    ...(setup.sandbox && { PATH: [dirname(setup.sandbox.shell), env.PATH].join(delimiter) }),
    ...bashProfile(setup, 'GEMINI_CLI', {
      ...unset(masked.filter((name) => SHELL_NAME.test(name))),
      ...originalsOf(withoutStrictMode, env),
      ...setup.commandEnv,
    }),
  };
}

/** Its prompt tells commands to write in its project folder. That has to be there first, so we choose its name. */
function sandboxFitOf(setup: Setup): SandboxFit {
  const { configFolder, workspace } = setup;
  writeConfig(configFolder, '.gemini/projects.json', { projects: { [workspace]: 'project' } });
  const project = join(configFolder, '.gemini/tmp/project');
  const ownRecords = ['chats', 'logs', 'tool-outputs'].map((name) => join(project, name));
  return {
    readable: [join(configFolder, 'profile.sh'), ...ownRecords],
    writable: [project],
    outsideLine: hookCommand(setup),
  };
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, grants } = setup;
  refuseSlashCommand(setup, 'Gemini CLI');
  writeConfig(configFolder, '.gemini/settings.json', settingsOf(setup));
  await copyDefinitions(setup, '.gemini/agents', '.gemini/agents', SUBAGENT_KEYS);
  await copySkills(setup, '.gemini/skills', '.gemini/skills', ['name', 'description']);
  const debugLog = join(configFolder, 'debug.log');
  return {
    args: [
      ...['--output-format', 'stream-json', '--skip-trust', '--approval-mode', 'default'],
      ...['--admin-policy', writeConfig(configFolder, 'policy.toml', policyOf(grants, `${configFolder}/.gemini/tmp`))],
      ...includedFolders(setup).flatMap((folder) => ['--include-directories', folder]),
      ...modelOption(setup),
      ...setup.args,
    ],
    env: launchEnv(setup, debugLog),
    sandboxFit: setup.sandbox && sandboxFitOf(setup),
    input: inertPrompt(setup),
    answer: (message) => answer(setup, message),
    afterExit() {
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
  keys: {
    variables: [...MODEL_KEYS, 'GEMINI_CLI_CUSTOM_HEADERS'],
    borrowed: ({ env }) => (authType(env) === 'gemini-api-key' ? [] : GOOGLE_CREDENTIALS),
  },
  canSignIn: (env) => authType(env) !== 'gemini-api-key' || anySet(env, [...MODEL_KEYS, 'GOOGLE_GEMINI_BASE_URL']),
  safeOptions: '-m= --model= --session-id= --skip-trust',
  checkoutConfig: ['.gemini/settings.json', '.gemini/policies', '.gemini/commands', '.gemini/.env'],
  instructions: {
    firstOf: ['GEMINI.md'],
    all: ['.gemini/skills', '.gemini/agents'],
    imports: 'in-checkout',
  },
  readable: ['.gemini/tmp', '.gemini/skills'],
  scratch: new RegExp(`^${SCRATCH}`, 'i'),
  provesHookShouldHaveLoaded: (event) => event.type === 'init',
  prepare,
  probes,
};
