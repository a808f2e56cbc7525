import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Env, originalsOf, unsetMatching } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { InputError } from '../../base/input-error.js';
import { isRecord, type Json, parseJson } from '../../base/json.js';
import { gitFoldersOf } from '../../scope/disk/repository.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { serversWithoutKeys } from '../shared/credentials.js';
import { HOOK_TIMEOUT_SECONDS, modelOption, statusVariables, writeConfig } from '../shared/launching.js';
import { type McpServer, mapServers } from '../shared/mcp.js';
import { refuseSlashCommand } from '../shared/slash-commands.js';
import { instructionsToName, loadDefinitions, refusePlugins } from './checkout.js';
import { answer } from './hooks.js';
import { keys } from './keys.js';
import { probes } from './probes.js';
import { canSignIn, chosenProviders } from './providers.js';

const PROVIDER_SETTINGS = ['$schema', 'provider', 'enabled_providers', 'disabled_providers', 'model', 'small_model'];
const UNSAFE_VARIABLES =
  /^OPENCODE_(PERMISSION|CONFIG|CONFIG_DIR|PURE|AUTO_SHARE|DB|EXPERIMENTAL(_CODE_MODE|_PLAN_MODE|_LSP_TOOL)?)$/;
const FOLDERS = ['config', 'data', 'cache', 'state'];

function providerSettings({ OPENCODE_CONFIG_CONTENT: text }: Env): Json {
  const config = text?.trim() ? parseJson(text) : {};
  if (!isRecord(config)) throw new InputError('OPENCODE_CONFIG_CONTENT is not a JSON object.');
  const refused = Object.keys(config).filter((key) => !PROVIDER_SETTINGS.includes(key));
  if (refused.length === 0) return config;
  throw new InputError(
    `OPENCODE_CONFIG_CONTENT: ${refused.join(', ')} could widen the scope. It may hold only ${PROVIDER_SETTINGS.slice(1).join(', ')}.`,
  );
}

/** Our plugin and its options. JSON has no undefined, so null unsets a variable. */
function guardPlugin({ dist, endpoint }: Setup, commandEnv: Env): [string, object] {
  const shellEnv = Object.fromEntries(Object.entries(commandEnv).map(([name, value]) => [name, value ?? null]));
  const url = pathToFileURL(join(dist, 'opencode-plugin.mjs')).href;
  return [url, { ...endpoint, timeout: HOOK_TIMEOUT_SECONDS * 1000, shellEnv }];
}

function mcpServer(server: McpServer): object {
  if ('url' in server) return { type: 'remote', url: server.url, headers: server.headers, oauth: false };
  return { type: 'local', command: [server.command, ...server.args], environment: server.env };
}

function configOf(setup: Setup, ownEnv: Env): object {
  return {
    ...providerSettings(setup.env),
    enabled_providers: chosenProviders(setup),
    plugin: [guardPlugin(setup, { ...originalsOf(ownEnv, setup.env), ...setup.commandEnv, ...statusVariables(setup) })],
    permission: { '*': 'deny' },
    experimental: { continue_loop_on_deny: true },
    // Formatters and language servers run the checkout's code after an edit.
    formatter: false,
    lsp: false,
    snapshot: false,
    share: 'disabled',
    instructions: instructionsToName(setup),
    mcp: mapServers(serversWithoutKeys(setup, ['OPENCODE_CONFIG_CONTENT']), mcpServer),
  };
}

/** Without these files OpenCode 1.19.5 asks the npm registry for its plugin package, which our plugin does not use. */
function skipPluginInstall(configFolder: string): void {
  writeConfig(configFolder, 'config/opencode/node_modules/.keep', '');
  writeConfig(configFolder, 'config/opencode/package-lock.json', {
    packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
  });
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, env, workspace } = setup;
  refusePlugins(workspace);
  refuseSlashCommand(setup, 'OpenCode');
  await loadDefinitions(setup);
  skipPluginInstall(configFolder);
  // OpenCode 1.19.5 leaves this file in the repository.
  const projectIdFile = join(gitFoldersOf(workspace).shared, 'opencode');
  const hadProjectId = statOf(projectIdFile) !== undefined;
  const ownEnv: Env = {
    ...Object.fromEntries(FOLDERS.map((name) => [`XDG_${name.toUpperCase()}_HOME`, join(configFolder, name)])),
    OPENCODE_DISABLE_PROJECT_CONFIG: '1',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    // OpenCode 1.19.5 offers its web search to other providers than its own only with this.
    ...(setup.grants.network.webSearch && { OPENCODE_ENABLE_EXA: '1' }),
  };
  const title = setup.args.some((arg) => arg.startsWith('--title')) ? [] : ['--title', 'scopegate'];
  return {
    args: ['run', '--format', 'json', ...title, ...modelOption(setup), ...setup.args],
    env: {
      ...unsetMatching(env, UNSAFE_VARIABLES),
      ...ownEnv,
      ...(setup.sandbox && { SHELL: setup.sandbox.shell }),
      OPENCODE_CONFIG_CONTENT: JSON.stringify(configOf(setup, ownEnv)),
    },
    sandboxFit: { secrets: ['OPENCODE_CONFIG_CONTENT'] },
    input: setup.prompt,
    answer: (message) => answer(setup, message),
    cleanUp() {
      if (!hadProjectId) rmSync(projectIdFile, { force: true });
    },
  };
}

function whyUnsupported(version: string): string | undefined {
  if (!(Number.parseInt(version, 10) >= 2)) return undefined;
  return `OpenCode ${version} cannot be launched, since our guard is a plugin for OpenCode 1. Set agent-version to ${launcher.testedVersion}, or run OpenCode 2 yourself and audit its log.`;
}

export const launcher: Launcher = {
  program: 'opencode',
  npmPackage: 'opencode-ai',
  testedVersion: '1.19.5',
  whyUnsupported,
  keyHint: "model to PROVIDER/NAME, and that provider's key, such as ANTHROPIC_API_KEY,",
  keys,
  canSignIn,
  safeOptions: '-m= --model= --variant= --title= --thinking --print-logs --log-level=',
  checkoutConfig: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/tools', '.opencode/tool'],
  instructions: {
    firstOf: ['AGENTS.md', 'CLAUDE.md'],
    all: ['.opencode/skill', '.opencode/skills', '.opencode/agent', '.opencode/agents'],
    imports: 'none',
  },
  readable: ['data/opencode/tool-output', 'config/opencode/skill', 'config/opencode/skills'],
  provesHookShouldHaveLoaded: (event) => event.type === 'step_start',
  prepare,
  probes,
};
