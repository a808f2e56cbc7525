import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportLines } from '../../base/bash-text.js';
import { anySet, originalsOf, unset, unsetMatching } from '../../base/env.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { checkoutFiles } from '../shared/definitions.js';
import { HOOK_TIMEOUT_SECONDS, modelOption, writeConfig } from '../shared/launching.js';
import { commonShape, mapServers } from '../shared/mcp.js';
import { checkoutFolders } from '../shared/repository.js';
import { runs } from '../shared/tools.js';
import { type Checkout, loadCheckout } from './checkout.js';
import { probes } from './probes.js';
import { claudeCall } from './tools.js';

const MODEL_KEYS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'AWS_BEARER_TOKEN_BEDROCK',
];
/** These drop our hook, load other code, wrap commands, or leave files in the checkout. */
const UNSAFE_VARIABLES =
  /^(CLAUDECODE|CLAUDE_CODE_(SIMPLE|SAFE_MODE|RESTRICTED|SHELL(_PREFIX)?|SUBPROCESS_ENV_SCRUB|PLUGIN_.*|REMOTE.*))$/;

function settingsOf({ endpoint }: Setup): object {
  const headers = { Authorization: `Bearer ${endpoint.token}` };
  const hooks = [
    { hooks: [{ type: 'http', url: endpoint.url, headers, timeout: HOOK_TIMEOUT_SECONDS, onFailure: 'block' }] },
  ];
  // One wrongly typed key here drops the whole file without a word.
  return {
    hooks: { UserPromptSubmit: hooks, PreToolUse: hooks, PermissionRequest: hooks },
    disableSkillShellExecution: true,
  };
}

function noteInlineCommands({ guard }: Setup, checkout: Checkout, skill: string): void {
  for (const line of checkout.inlineCommands.get(skill.trim().replace(/^\//, '')) ?? []) {
    const reason = `a skill's inline commands would bypass the guard, so they are off; have the skill ask for the command instead`;
    guard.observe({
      call: { tool: 'Skill', actions: runs(line) },
      outcome: 'denied',
      reason,
      category: 'shell-exec',
      refusedByOtherRule: true,
      unhooked: true,
    });
  }
}

function answer(setup: Setup, checkout: Checkout, message: Json): unknown {
  const { guard } = setup;
  const hookEventName = message.hook_event_name;
  if (hookEventName === 'UserPromptSubmit') {
    guard.hello();
    return {};
  }
  const tool = textOf(message.tool_name);
  const call = {
    ...claudeCall(tool, message.tool_input, Object.keys(setup.servers)),
    cwd: textOf(message.cwd) || undefined,
  };
  // Claude Code asks a second time about files that it protects, such as .npmrc, and about a trailing `&`.
  if (hookEventName === 'PermissionRequest') {
    const refusal =
      tool === 'AskUserQuestion' ? 'Nobody is there to answer in an unattended run.' : guard.askAgain(call);
    return {
      hookSpecificOutput: {
        hookEventName,
        decision: refusal ? { behavior: 'deny', message: refusal } : { behavior: 'allow' },
      },
    };
  }
  const refusal = guard.ask(call, textOf(message.tool_use_id));
  if (tool === 'Skill') noteInlineCommands(setup, checkout, textOf(recordOf(message.tool_input).skill));
  return {
    hookSpecificOutput: {
      hookEventName,
      permissionDecision: refusal ? 'deny' : 'allow',
      permissionDecisionReason: refusal,
    },
  };
}

/** With the checkout's settings off, AGENTS.md no longer stands in for a missing CLAUDE.md. */
function agentsFile(setup: Setup): string[] {
  const isCovered =
    existsSync(join(setup.workspace, 'CLAUDE.md')) ||
    setup.args.some((arg) => arg.startsWith('--append-system-prompt'));
  return isCovered
    ? []
    : checkoutFiles(setup, 'AGENTS.md').flatMap(({ path }) => ['--append-system-prompt-file', path]);
}

async function prepare(setup: Setup): Promise<Launch> {
  const { configFolder, prompt } = setup;
  const checkout = await loadCheckout(setup);
  noteInlineCommands(setup, checkout, /^\s*\/(\S+)/.exec(prompt)?.[1] ?? '');
  // With the checkout's settings off, CLAUDE.md loads only from an added folder.
  const folders = checkoutFolders(setup.workspace).toReversed();
  const own = { CLAUDE_CONFIG_DIR: configFolder, XDG_CACHE_HOME: join(configFolder, 'cache') };
  const mcpServers = mapServers(setup.servers, commonShape);
  return {
    args: [
      ...['-p', '--output-format', 'stream-json', '--verbose', '--forward-subagent-text'],
      ...['--permission-mode', 'manual', '--permission-prompts', 'none'],
      // The "user" source is the private config folder.
      ...['--setting-sources', checkout.hasDefinitions ? 'user' : ''],
      ...['--settings', writeConfig(configFolder, 'guard-settings.json', settingsOf(setup))],
      ...(Object.keys(mcpServers).length > 0
        ? ['--mcp-config', writeConfig(configFolder, 'mcp.json', { mcpServers })]
        : []),
      ...[
        ...folders.flatMap((folder) => ['--add-dir', folder]),
        '--strict-mcp-config',
        ...agentsFile(setup),
        ...modelOption(setup),
        ...setup.args,
      ],
    ],
    env: {
      ...unsetMatching(setup.env, UNSAFE_VARIABLES),
      ...own,
      CLAUDE_CODE_TMPDIR: setup.temp,
      CLAUDE_ENV_FILE: writeConfig(
        configFolder,
        'profile.sh',
        exportLines({ ...unset(MODEL_KEYS), ...originalsOf(own, setup.env) }),
      ),
      CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    input: prompt,
    answer: (message) => answer(setup, checkout, message),
  };
}

export const launcher: Launcher = {
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  testedVersion: '2.1.358',
  keyHint: 'ANTHROPIC_API_KEY',
  modelKeys: () => MODEL_KEYS,
  canSignIn: (env) =>
    anySet(env, [
      ...MODEL_KEYS,
      'ANTHROPIC_BASE_URL',
      ...Object.keys(env).filter((name) => /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE)$/.test(name)),
    ]),
  safeOptions: `--max-turns= --max-budget-usd= --model= --fallback-model= --effort= --betas= --autocompact= --json-schema=
    --system-prompt= --system-prompt-file= --append-system-prompt= --append-system-prompt-file= --name= --session-id= --verbose
    --exclude-dynamic-system-prompt-sections --no-session-persistence --disable-slash-commands --include-partial-messages`,
  checkoutConfig: ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'],
  readable: ['projects', 'skills'],
  provesHookShouldHaveLoaded: (event) => event.type === 'assistant' || event.subtype === 'init',
  prepare,
  probes,
};
