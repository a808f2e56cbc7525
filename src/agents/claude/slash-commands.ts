import { join } from 'node:path';
import type { Setup } from '../agent.js';
import type { LogFacts } from '../reader.js';
import { filesMatching, readSaved } from '../shared/reading/saved.js';
import { slashCommandError, slashCommandIn } from '../shared/slash-commands.js';
import type { CheckoutDefinitions } from './checkout.js';
import { conversation } from './conversation.js';

/** The commands of the tested release that give the model a task. The others, such as /cost, end the run at once. */
const BUILT_IN =
  `batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts goal init insights
  loop plugin-authoring review run run-skill-generator security-review simplify team-onboarding update-config verify
  workflow-authoring`.split(/\s+/);

export function refuseDisabledCommand({ prompt, args }: Setup): void {
  const name = slashCommandIn(prompt);
  if (!name || !args.includes('--disable-slash-commands')) return;
  throw slashCommandError(name, 'but agent-args has --disable-slash-commands. Remove one of the two.');
}

/** For the tested release, which is the only one whose commands we know. */
export function refuseUnknownCommand({ prompt }: Setup, checkout: CheckoutDefinitions): void {
  const name = slashCommandIn(prompt);
  if (!name || name.startsWith('mcp__') || BUILT_IN.includes(name) || checkout.inlineCommands.has(name)) return;
  const places = `.claude/commands/${name}.md or .claude/skills/${name}/SKILL.md`;
  throw slashCommandError(name, `which is no task of Claude Code's own, and the checkout has no ${places}.`);
}

/** Claude Code 2.1.358 hands an unknown command to the model as text, and says so only in its saved conversation. */
export function noteUnknownCommand({ prompt, configFolder }: Setup, facts: LogFacts): void {
  if (!slashCommandIn(prompt)) return;
  for (const file of filesMatching(join(configFolder, 'projects'), /\/[\da-f-]{36}\.jsonl$/)) {
    const reader = conversation.createReader({ observe() {}, isLaunched: true, servers: [] });
    facts.error ??= readSaved(file, reader).error;
  }
}
