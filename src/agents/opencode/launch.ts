import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Env } from '../../base/env.js';
import { anySet, originalsOf, unset, unsetMatching } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { InputError } from '../../base/input-error.js';
import { isRecord, type Json, parseJson, recordOf, textOf } from '../../base/json.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { HOOK_TIMEOUT_SECONDS, modelOption, writeConfig } from '../shared/launching.js';
import { mapServers } from '../shared/mcp.js';
import { gitFolder } from '../shared/repository.js';
import { reads } from '../shared/tools.js';
import { instructionFiles, loadDefinitions, refusePlugins } from './checkout.js';
import { probes } from './probes.js';
import { opencodeCall } from './tools.js';

const PROVIDER_KEY =
  /^(OPENCODE|ANTHROPIC|OPENAI|AZURE|GEMINI|GOOGLE(_GENERATIVE_AI)?|OPENROUTER|GROQ|MISTRAL|XAI|DEEPSEEK|TOGETHER|CEREBRAS|FIREWORKS|MOONSHOT|AI_GATEWAY)_API_KEY$/;
const OTHER_SIGN_INS = [
  'OPENCODE_AUTH_CONTENT',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AWS_ACCESS_KEY_ID',
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GITHUB_TOKEN',
];
const PROVIDER_SETTINGS = ['$schema', 'provider', 'enabled_providers', 'disabled_providers', 'model', 'small_model'];
const UNSAFE_VARIABLES =
  /^OPENCODE_(PERMISSION|CONFIG|CONFIG_DIR|PURE|AUTO_SHARE|DB|EXPERIMENTAL(_CODE_MODE|_PLAN_MODE|_LSP_TOOL)?)$/;
const FOLDERS = ['config', 'data', 'cache', 'state'];

function modelKeys(_: string[], env: Env): string[] {
  const named = [...(env.OPENCODE_CONFIG_CONTENT ?? '').matchAll(/"apiKey"\s*:\s*"\{env:(\w+)\}"/g)].map(
    ([, name = '']) => name,
  );
  return [
    ...Object.keys(env).filter((name) => PROVIDER_KEY.test(name)),
    ...named,
    'OPENCODE_CONFIG_CONTENT',
    'OPENCODE_AUTH_CONTENT',
  ];
}

function providerSettings({ OPENCODE_CONFIG_CONTENT: text }: Env): Json {
  const config = text?.trim() ? parseJson(text) : {};
  if (!isRecord(config)) throw new InputError('OPENCODE_CONFIG_CONTENT is not a JSON object.');
  const refused = Object.keys(config).filter((key) => !PROVIDER_SETTINGS.includes(key));
  if (refused.length === 0) return config;
  throw new InputError(
    `OPENCODE_CONFIG_CONTENT: ${refused.join(', ')} could widen the scope. It may hold only ${PROVIDER_SETTINGS.slice(1).join(', ')}.`,
  );
}

function answer({ guard, servers }: Setup, message: Json): unknown {
  const id = `${message.sessionID} ${message.callID}`;
  const call = opencodeCall(textOf(message.tool), message.args, Object.keys(servers));
  if (message.event === 'hello') guard.hello();
  else if (message.event === 'failed') guard.observe({ id, call, outcome: 'allowed', failed: true });
  else if (message.event === 'servers') {
    for (const [name, state] of Object.entries(recordOf(message.servers)))
      if (recordOf(state).status !== 'connected') guard.serverDied(name);
  } else {
    // An `@path` in a subagent's prompt attaches that file, with no tool call.
    const mentions =
      call.tool === 'task'
        ? [...textOf(recordOf(message.args).prompt).matchAll(/(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)/g)]
        : [];
    const attached = mentions.flatMap(([, name]) =>
      name ? resolve(textOf(message.worktree), name.replace(/^~(?=[\\/]|$)/, homedir)) : [],
    );
    const reason = guard.ask(
      { ...call, actions: [...call.actions, ...attached.filter((path) => statOf(path)).flatMap(reads)] },
      id,
    );
    return { allow: !reason, reason };
  }
  return {};
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, env, workspace } = setup;
  refusePlugins(workspace);
  await loadDefinitions(setup);
  // It notes the project's id in the repository.
  const projectId = join(gitFolder(workspace), 'opencode');
  const hadProjectId = !!statOf(projectId);
  const own: Env = {
    ...Object.fromEntries(FOLDERS.map((name) => [`XDG_${name.toUpperCase()}_HOME`, join(configFolder, name)])),
    OPENCODE_DISABLE_PROJECT_CONFIG: '1',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
  };
  const shellEnv = {
    ...unset(modelKeys([], env)),
    ...originalsOf(own, env),
  };
  const options = {
    ...setup.endpoint,
    timeout: HOOK_TIMEOUT_SECONDS * 1000,
    shellEnv: Object.fromEntries(Object.entries(shellEnv).map(([name, value]) => [name, value ?? null])),
  };
  const config = {
    ...providerSettings(env),
    plugin: [[pathToFileURL(join(setup.dist, 'opencode-plugin.js')).href, options]],
    permission: { '*': 'deny' },
    experimental: { continue_loop_on_deny: true },
    // Formatters and language servers run the checkout's code after an edit.
    formatter: false,
    lsp: false,
    snapshot: false,
    share: 'disabled',
    instructions: instructionFiles(setup),
    mcp: mapServers(setup.servers, (server) =>
      'url' in server
        ? { type: 'remote', url: server.url, headers: server.headers, oauth: false }
        : { type: 'local', command: [server.command, ...server.args], environment: server.env },
    ),
  };
  // Without these it asks the npm registry for its plugin package, which our plugin does not use.
  writeConfig(configFolder, 'config/opencode/node_modules/.keep', '');
  writeConfig(configFolder, 'config/opencode/package-lock.json', {
    packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
  });
  return {
    args: [
      'run',
      '--format',
      'json',
      ...(setup.args.some((arg) => arg.startsWith('--title')) ? [] : ['--title', 'scopegate']),
      ...modelOption(setup),
      ...setup.args,
    ],
    env: { ...unsetMatching(env, UNSAFE_VARIABLES), ...own, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
    input: setup.prompt,
    answer: (message) => answer(setup, message),
    collect: () => (hadProjectId ? undefined : rmSync(projectId, { force: true })),
  };
}

export const launcher: Launcher = {
  program: 'opencode',
  npmPackage: 'opencode-ai',
  testedVersion: '1.19.5',
  keyHint: "your provider's key, such as ANTHROPIC_API_KEY,",
  modelKeys,
  canSignIn: (env) =>
    anySet(env, [
      ...OTHER_SIGN_INS,
      'OPENCODE_CONFIG_CONTENT',
      ...Object.keys(env).filter((name) => name.endsWith('_API_KEY')),
    ]),
  safeOptions: '-m= --model= --variant= --title= --thinking --print-logs --log-level=',
  checkoutConfig: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/tools', '.opencode/tool'],
  readable: ['data/opencode/tool-output', 'config/opencode/skill', 'config/opencode/skills'],
  provesHookShouldHaveLoaded: (event) => event.type === 'step_start',
  prepare,
  probes,
};
