import type { Env } from '../../base/env.js';
import { anySet, unsetMatching } from '../../base/env.js';
import { InputError } from '../../base/input-error.js';
import { recordOf, textOf } from '../../base/json.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { modelOption, writeConfig } from '../shared/launching.js';
import { mapServers } from '../shared/mcp.js';
import { answer, hookConfig } from './hooks.js';
import { SANDBOX_REMEDY, sandboxFault, trustsHooks } from './preflight.js';
import { probes } from './probes.js';
import { sandboxArgs, sandboxEnv } from './sandbox.js';
import { configArgs, type Toml, toml } from './toml.js';

const VENDOR_KEYS = ['CODEX_API_KEY', 'OPENAI_API_KEY', 'CODEX_ACCESS_TOKEN'];
const SAFE_SETTING =
  /^(model\w*|openai_base_url|service_tier|personality|developer_instructions|project_doc\w+|analytics|feedback|hide_agent_reasoning|tool_output_token_limit)\s*[.=]/;
/** Each of these gives the model a way to act that no hook sees. With a tty, text sent to a running shell would be one. */
const FEATURES_OFF = ['unified_exec_tty', 'apps', 'plugins', 'skill_mcp_dependency_install', 'shell_snapshot'];

function modelKeys(args: string[]): string[] {
  return [...VENDOR_KEYS, ...[...args.join(' ').matchAll(/env_key\s*=\s*["']?(\w+)/g)].map(([, name = '']) => name)];
}

function customProvider(args: string[]): string | undefined {
  const chosen = [...args.join(' ').matchAll(/\bmodel_provider\s*=\s*["']?([\w-]+)/g)].at(-1)?.[1];
  return chosen === 'openai' ? undefined : chosen;
}

/** A provider without the standalone web tool has only a hosted search, which no hook sees. */
function webSearch({ grants, args }: Setup): string {
  const provider = customProvider(args);
  const isHooked =
    !provider ||
    args.some(
      (arg) => arg.includes(`model_providers.${provider}`) && /supports_standalone_web_search\s*=\s*true/.test(arg),
    );
  return isHooked || grants.network.webSearch ? 'live' : 'disabled';
}

function mcpServers({ servers, grants }: Setup): Toml {
  return mapServers(servers, (server, name): Toml => {
    if ('url' in server && server.sse)
      throw new InputError(`mcp-config: Codex cannot use "${name}", an SSE server. Give its streamable HTTP URL.`);
    const required = grants.mcpServers.includes(name);
    const transport = 'url' in server ? { url: server.url, http_headers: server.headers } : server;
    return { ...transport, required, default_tools_approval_mode: 'approve' };
  });
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, env, workspace } = setup;
  const hooks = hookConfig(setup);
  const features = FEATURES_OFF.flatMap((feature) => ['--disable', feature]);
  // Servers go in a file, since their settings can hold secrets.
  writeConfig(configFolder, 'config.toml', `mcp_servers = ${toml(mcpServers(setup))}\n`);
  const settings = {
    approval_policy: 'never',
    web_search: webSearch(setup),
    // A login shell would run the user's profile, and reset PATH.
    allow_login_shell: false,
    shell_environment_policy: {
      ignore_default_excludes: true,
      exclude: [...new Set(modelKeys(setup.args)), 'CODEX_HOME'],
      set: sandboxEnv(setup),
    },
  };
  const launchEnv: Env = {
    ...unsetMatching(env, /^CODEX_(EXEC_SERVER|SANDBOX)/),
    CODEX_HOME: configFolder,
    CODEX_API_KEY: env.CODEX_API_KEY || env.OPENAI_API_KEY,
  };
  return {
    args: [
      ...['exec', '--json', '--skip-git-repo-check', '--ignore-rules', ...modelOption(setup)],
      ...[...configArgs({ openai_base_url: env.OPENAI_BASE_URL || undefined }), ...setup.args],
      ...[
        '--enable',
        'standalone_web_search',
        ...features,
        ...configArgs(settings),
        ...sandboxArgs(setup),
        ...hooks.args,
        '-',
      ],
    ],
    // Most denials show only in its stderr log.
    env: { ...launchEnv, RUST_LOG: undefined },
    input: setup.prompt,
    answer: (message) => answer(setup, message),
    async preflight(command, fullEnv, signal) {
      const trial = { command, cwd: workspace, env: fullEnv, signal };
      const [fault, trusted] = await Promise.all([
        sandboxFault(trial),
        trustsHooks(trial, [...features, ...hooks.args], hooks.keys),
      ]);
      if (fault)
        return {
          why: `Codex's sandbox cannot start here, so the model was not called. ${SANDBOX_REMEDY}`,
          said: fault,
        };
      return trusted
        ? undefined
        : {
            why: 'Codex does not trust our hook, so the model was not called. Use the tested version.',
            hookless: true,
          };
    },
  };
}

export const launcher: Launcher = {
  program: 'codex',
  npmPackage: '@openai/codex',
  testedVersion: '0.177.4',
  keyHint: 'OPENAI_API_KEY',
  modelKeys,
  canSignIn: (env, args) =>
    anySet(env, [...VENDOR_KEYS, 'OPENAI_BASE_URL']) ||
    !!customProvider(args) ||
    args.some((arg) => arg.includes('openai_base_url')),
  safeOptions: '-cm= --config= --model= --disable= --output-schema= --ephemeral --skip-git-repo-check --strict-config',
  isSafeValue(option, value) {
    if (option === '--disable')
      return [
        ...FEATURES_OFF,
        'memories',
        'goals',
        'image_generation',
        'fast_mode',
        'enable_request_compression',
      ].includes(value);
    return option === '-c' || option === '--config' ? SAFE_SETTING.test(value) : true;
  },
  checkoutConfig: ['.codex'],
  readable: ['skills'],
  provesHookShouldHaveLoaded: (event) =>
    event.type === 'turn.completed' ||
    (textOf(event.type).startsWith('item.') && recordOf(event.item).type !== 'error'),
  prepare,
  probes,
};
