import { unsetMatching } from '../../base/env.js';
import { InputError } from '../../base/input-error.js';
import { recordOf, textOf } from '../../base/json.js';
import { matchesWildcard } from '../../base/wildcard.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { hiddenVariables } from '../shared/credentials.js';
import { modelOption, statusVariables, writeConfig } from '../shared/launching.js';
import { mapServers } from '../shared/mcp.js';
import { refuseSlashCommand } from '../shared/slash-commands.js';
import { answer, hookConfig } from './hooks.js';
import { canSignIn, customProvider, keys } from './keys.js';
import { probes } from './probes/probes.js';
import { noteAnswerInProse, noteWhatWasSaved } from './reading/aftermath.js';
import { sandboxArgs, sandboxEnv } from './sandbox.js';
import { configArgs, type Toml, toml } from './toml.js';

/** What `-c` may set, with all that lies beneath it. */
export const SAFE_SETTINGS = [
  'model*',
  'openai_base_url',
  'service_tier',
  'personality',
  'developer_instructions',
  'project_doc*',
  'analytics',
  'feedback',
  'hide_agent_reasoning',
  'tool_output_token_limit',
];
/** Each of these gives the model a way to act that no hook sees. With a tty, text sent to a running shell would be one. */
const FEATURES_OFF = ['unified_exec_tty', 'apps', 'plugins', 'skill_mcp_dependency_install', 'shell_snapshot'];
export const SAFE_TO_DISABLE = [
  ...FEATURES_OFF,
  'memories',
  'goals',
  'image_generation',
  'fast_mode',
  'enable_request_compression',
];

/** A provider without the standalone web tool has only a hosted search, which no hook sees. */
function webSearch({ grants, args }: Setup): string {
  const provider = customProvider(args);
  const givesStandaloneTool = (arg: string): boolean =>
    arg.includes(`model_providers.${provider}`) && /supports_standalone_web_search\s*=\s*true/.test(arg);
  const isHooked = !provider || args.some(givesStandaloneTool);
  return isHooked || grants.network.webSearch ? 'live' : 'disabled';
}

/** Codex 0.177.4 gives a stdio server only a few plain variables beside its own, so no key reaches one. */
function mcpServers({ servers, grants, sandbox, env }: Setup): Toml {
  return mapServers(servers, (server, name): Toml => {
    if ('url' in server && server.sse) {
      throw new InputError(`mcp-config: Codex cannot use "${name}", an SSE server. Give its streamable HTTP URL.`);
    }
    const path = sandbox && { PATH: env.PATH };
    const transport =
      'url' in server
        ? { url: server.url, http_headers: server.headers }
        : { ...server, env: { ...path, ...server.env } };
    return { ...transport, required: grants.mcpServers.includes(name), default_tools_approval_mode: 'approve' };
  });
}

function commandEnvPolicy(setup: Setup): Toml {
  return {
    ignore_default_excludes: true,
    exclude: [...new Set([...hiddenVariables(setup), 'CODEX_API_KEY', 'CODEX_HOME'])],
    set: { ...(setup.sandbox ? {} : { ...sandboxEnv(setup), ...statusVariables(setup) }), ...setup.commandEnv },
  };
}

function settingsOf(setup: Setup): Record<string, Toml> {
  return {
    approval_policy: 'never',
    web_search: webSearch(setup),
    // A login shell would run the user's profile, and reset PATH.
    allow_login_shell: false,
    shell_environment_policy: commandEnvPolicy(setup),
  };
}

/** With no approvals and no Windows sandbox set up, which a private CODEX_HOME lacks, Codex forbids each command. */
function refuseWindows(): void {
  if (process.platform !== 'win32') return;
  const message =
    'Codex cannot be launched on Windows, where it would refuse every command. Use Linux or macOS, or another agent.';
  throw new InputError({ input: 'agent', message });
}

async function prepare(setup: Setup): Promise<Launch> {
  refuseWindows();
  const { configFolder, env, workspace, sandbox } = setup;
  refuseSlashCommand(setup, 'Codex');
  const hooks = hookConfig(setup);
  const features = FEATURES_OFF.flatMap((feature) => ['--disable', feature]);
  // Servers go in a file, since their settings can hold secrets.
  writeConfig(configFolder, 'config.toml', `mcp_servers = ${toml(mcpServers(setup))}\n`);
  return {
    args: [
      ...['exec', '--json', '--skip-git-repo-check', '--ignore-rules'],
      ...modelOption(setup),
      ...configArgs({ openai_base_url: env.OPENAI_BASE_URL || undefined }),
      // The last value of a setting wins, so ours follow the user's.
      ...setup.args,
      ...['--enable', 'standalone_web_search'],
      ...features,
      ...configArgs(settingsOf(setup)),
      // Our sandbox cannot be entered from within its own.
      ...(sandbox ? ['--sandbox', 'danger-full-access'] : sandboxArgs(setup)),
      ...hooks.args,
      '-',
    ],
    env: {
      ...unsetMatching(env, /^CODEX_(EXEC_SERVER|SANDBOX)/),
      CODEX_HOME: configFolder,
      CODEX_API_KEY: env.CODEX_API_KEY || env.OPENAI_API_KEY,
      // Most denials show only in its stderr log, which this could silence.
      RUST_LOG: undefined,
    },
    sandboxFit: { env: statusVariables(setup) },
    afterExit(facts) {
      noteWhatWasSaved(setup, facts);
      noteAnswerInProse(setup, facts);
    },
    input: setup.prompt,
    answer: (message) => answer(setup, message),
    async preflight(command, fullEnv, signal) {
      const { preflight } = await import('./preflight.js');
      const codex = { command, cwd: workspace, env: fullEnv, signal, hasOwnSandbox: !sandbox };
      return preflight(codex, [...features, ...hooks.args], hooks.keys);
    },
  };
}

function isSafeSetting(assignment: string): boolean {
  const name = /^(\w+)\s*[.=]/.exec(assignment)?.[1] ?? '';
  return SAFE_SETTINGS.some((pattern) => matchesWildcard(pattern, name));
}

function isSafeValue(option: string, value: string): boolean {
  if (option === '--disable') return SAFE_TO_DISABLE.includes(value);
  if (option === '-c' || option === '--config') return isSafeSetting(value);
  return true;
}

export const launcher: Launcher = {
  program: 'codex',
  npmPackage: '@openai/codex',
  testedVersion: '0.177.4',
  keyHint: 'OPENAI_API_KEY',
  keys,
  canSignIn,
  safeOptions: '-cm= --config= --model= --disable= --output-schema= --ephemeral --skip-git-repo-check --strict-config',
  isSafeValue,
  checkoutConfig: ['.codex'],
  instructions: {
    firstOf: ['AGENTS.override.md', 'AGENTS.md'],
    all: ['.agents/skills'],
    imports: 'none',
  },
  readable: ['skills'],
  provesHookShouldHaveLoaded: (event) =>
    event.type === 'turn.completed' ||
    (textOf(event.type).startsWith('item.') && recordOf(event.item).type !== 'error'),
  prepare,
  probes,
};
