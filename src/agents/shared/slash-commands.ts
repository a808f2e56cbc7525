import { join } from 'node:path';
import { statOf } from '../../base/files.js';
import { InputError } from '../../base/input-error.js';
import type { Setup } from '../agent.js';

/** Where a checkout defines a command for some agent. */
const DEFINITIONS = [
  '.claude/commands/NAME.md',
  '.claude/skills/NAME/SKILL.md',
  '.gemini/commands/NAME.toml',
  '.opencode/command/NAME.md',
  '.opencode/commands/NAME.md',
];

/** The name of the slash command that a prompt starts with. A path, such as /tmp or /src/a.js, is none. */
export function slashCommandIn(prompt: string): string | undefined {
  const name = /^\s*\/([\w:.-]{1,200})(\s|$)/.exec(prompt)?.[1];
  return name && !statOf(`/${name}`) ? name : undefined;
}

export function slashCommandError(name: string, why: string): InputError {
  return new InputError({ input: 'prompt', message: `it starts with /${name}, ${why}` });
}

/**
 * For an agent that hands a slash command to the model as plain text, so that the task is never read.
 * A word that only summons the agent, as in "/bot fix the test", does no harm.
 */
export function refuseSlashCommand({ prompt, workspace }: Setup, agentName: string): void {
  const name = slashCommandIn(prompt);
  if (!name) return;
  const files = DEFINITIONS.map((file) => file.replace('NAME', name.replaceAll(':', '/')));
  const file = files.find((one) => statOf(join(workspace, one)));
  if (!file && prompt.trim() !== `/${name}`) return;
  const advice = file ? `Put the task of ${file} in the prompt.` : 'Write the task out.';
  throw slashCommandError(name, `but ${agentName} runs no slash command here. ${advice}`);
}
