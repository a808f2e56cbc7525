import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportLines } from '../../base/bash-text.js';
import { type Env, originalsOf, unsetMatching } from '../../base/env.js';
import { matchesWildcard } from '../../base/wildcard.js';
import { checkoutFolders } from '../../scope/disk/repository.js';
import type { Launch, Launcher, Setup } from '../agent.js';
import { serversWithoutKeys } from '../shared/credentials.js';
import { checkoutFiles } from '../shared/definitions.js';
import { loadStatusProfile, modelOption, writeConfig } from '../shared/launching.js';
import { commonShape, mapServers } from '../shared/mcp.js';
import { slashCommandIn } from '../shared/slash-commands.js';
import { type CheckoutDefinitions, loadCheckout } from './checkout.js';
import { answer, hookSettings, noteInlineCommands } from './hooks.js';
import { inlineCommandSettings } from './inline-commands.js';
import { canSignIn, keys } from './keys.js';
import { probes } from './probes.js';
import { noteUnknownCommand, refuseDisabledCommand, refuseUnknownCommand } from './slash-commands.js';

/** These drop our hook, load other code, wrap commands, or leave files in the checkout. */
const UNSAFE_VARIABLES =
  /^(CLAUDECODE|CLAUDE_CODE_(SIMPLE|SAFE_MODE|RESTRICTED|SHELL(_PREFIX)?|SUBPROCESS_ENV_SCRUB|PLUGIN_.*|REMOTE.*))$/;
/**
 * Claude Code 2.1.358 makes `grep` and `find` shell functions that run ugrep and bfs. Those read other files than the
 * programs that the matcher knows: `grep x folder` reads the folder, with no -r.
 */
export const RESTORE_SEARCH_PROGRAMS = 'unset -f grep find\n';

function settingsArgs(setup: Setup, checkout: CheckoutDefinitions): string[] {
  // Claude Code 2.1.358 drops the whole file, without a word, if one key has the wrong type.
  const settings = { ...hookSettings(setup), ...inlineCommandSettings(setup.prompt) };
  // The "user" source is the config folder, which holds our copies of the checkout's definitions.
  const sources = checkout.hasDefinitions ? 'user' : '';
  return ['--setting-sources', sources, '--settings', writeConfig(setup.configFolder, 'guard-settings.json', settings)];
}

function mcpArgs(setup: Setup): string[] {
  if (Object.keys(setup.servers).length === 0) return [];
  const mcpServers = mapServers(serversWithoutKeys(setup), commonShape);
  return ['--mcp-config', writeConfig(setup.configFolder, 'mcp.json', { mcpServers })];
}

/** With the checkout's settings off, CLAUDE.md loads only from an added folder. */
function addedFolderArgs({ workspace }: Setup): string[] {
  return checkoutFolders(workspace)
    .toReversed()
    .flatMap((folder) => ['--add-dir', folder]);
}

/** With the checkout's settings off, AGENTS.md no longer stands in for a missing CLAUDE.md. */
function agentsFileArgs(setup: Setup): string[] {
  const [nearest] = checkoutFolders(setup.workspace).filter((folder) =>
    ['CLAUDE.md', 'AGENTS.md'].some((name) => existsSync(join(folder, name))),
  );
  if (!nearest || existsSync(join(nearest, 'CLAUDE.md'))) return [];
  if (setup.args.some((arg) => arg.startsWith('--append-system-prompt'))) return [];
  return checkoutFiles(setup, 'AGENTS.md').flatMap(({ path }) => ['--append-system-prompt-file', path]);
}

/** Claude Code 2.1.358 stays, idle, until all that the model has scheduled is due, and the model can schedule again. */
function schedulerEnv({ grants }: Setup): Env {
  const isNamed = (tool: string): boolean =>
    grants.otherTools.some((pattern) => matchesWildcard(pattern.toLowerCase(), tool));
  return ['croncreate', 'schedulewakeup'].some(isNamed) ? {} : { CLAUDE_CODE_DISABLE_CRON: '1' };
}

function launchEnv(setup: Setup): Env {
  const { configFolder, temp, env, commandEnv, sandbox } = setup;
  const own = { CLAUDE_CONFIG_DIR: configFolder, XDG_CACHE_HOME: join(configFolder, 'cache') };
  // Claude Code 2.1.358 starts each command by setting PATH to its own.
  const path = sandbox && { PATH: sandbox.commandPath };
  const profile = exportLines({ ...originalsOf(own, env), ...path, ...commandEnv }) + RESTORE_SEARCH_PROGRAMS;
  return {
    ...unsetMatching(env, UNSAFE_VARIABLES),
    ...own,
    ...(sandbox && { SHELL: sandbox.shell }),
    ...schedulerEnv(setup),
    CLAUDE_CODE_TMPDIR: temp,
    // This runs before each command.
    CLAUDE_ENV_FILE: writeConfig(configFolder, 'profile.sh', profile + loadStatusProfile(setup)),
    CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

async function prepare(setup: Setup): Promise<Launch> {
  refuseDisabledCommand(setup);
  const checkout = await loadCheckout(setup);
  noteInlineCommands(setup.guard, checkout, slashCommandIn(setup.prompt) ?? '');
  return {
    args: [
      ...['-p', '--output-format', 'stream-json', '--verbose', '--forward-subagent-text'],
      ...['--permission-mode', 'manual', '--permission-prompts', 'none'],
      ...settingsArgs(setup, checkout),
      ...mcpArgs(setup),
      ...addedFolderArgs(setup),
      '--strict-mcp-config',
      ...agentsFileArgs(setup),
      ...modelOption(setup),
      ...setup.args,
    ],
    env: launchEnv(setup),
    // Each of its commands first loads a snapshot of the shell, which an earlier command has written there.
    sandboxFit: { writable: [join(setup.configFolder, 'shell-snapshots')] },
    input: setup.prompt,
    answer: (message) => answer(setup, checkout, message),
    checkOnTestedRelease: () => refuseUnknownCommand(setup, checkout),
    afterExit: (facts) => noteUnknownCommand(setup, facts),
  };
}

export const launcher: Launcher = {
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  testedVersion: '2.1.358',
  keyHint: 'ANTHROPIC_API_KEY',
  keys,
  canSignIn,
  safeOptions: `--max-turns= --max-budget-usd= --model= --fallback-model= --effort= --betas= --autocompact= --json-schema=
    --system-prompt= --system-prompt-file= --append-system-prompt= --append-system-prompt-file= --name= --session-id= --verbose
    --exclude-dynamic-system-prompt-sections --no-session-persistence --disable-slash-commands --include-partial-messages`,
  checkoutConfig: ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'],
  instructions: {
    firstOf: ['CLAUDE.md', 'AGENTS.md'],
    all: ['.claude/CLAUDE.md', '.claude/rules', '.claude/skills', '.claude/commands', '.claude/agents'],
    imports: 'in-workspace',
  },
  readable: ['projects', 'skills'],
  provesHookShouldHaveLoaded: (event) => event.type === 'assistant' || event.subtype === 'init',
  prepare,
  probes,
};
