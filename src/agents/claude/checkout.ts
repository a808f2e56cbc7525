import { basename, dirname } from 'node:path';
import type { Setup } from '../agent.js';
import type { Definition } from '../shared/definitions.js';
import { copyDefinitions, copySkills } from '../shared/skills.js';

const SKILL_KEYS = [
  ...['name', 'description', 'when_to_use', 'argument-hint', 'arguments', 'model', 'effort'],
  ...['context', 'agent', 'disable-model-invocation', 'user-invocable'],
];
const SUBAGENT_KEYS = ['name', 'description', 'model', 'effort', 'tools', 'disallowedTools', 'skills', 'maxTurns'];

export interface CheckoutDefinitions {
  hasDefinitions: boolean;
  /** By skill name, the inline commands that do not run: they would bypass the hook. */
  inlineCommands: Map<string, string[]>;
}

function inlineCommandsOf({ body }: Definition): string[] {
  return [...body.matchAll(/(?<=^|\s)!`([^`]+)`|^```!\s*\n([^`]*)```/gm)].map(([, inline, fenced]) =>
    (inline ?? fenced ?? '').trim(),
  );
}

/** Copies the checkout's skills, commands and subagents into the private config folder, where they keep their names. */
export async function loadCheckout(setup: Setup): Promise<CheckoutDefinitions> {
  const skills = await copySkills(setup, '.claude/skills', 'skills', SKILL_KEYS);
  const commands = await copyDefinitions(setup, '.claude/commands', 'commands', SKILL_KEYS);
  const subagents = await copyDefinitions(setup, '.claude/agents', 'agents', SUBAGENT_KEYS);
  const inlineCommands = new Map<string, string[]>();
  for (const skill of skills) {
    const declared = /^name:\s*["']?([\w:-]+)/.exec(skill.fields.get('name') ?? '')?.[1];
    for (const name of [dirname(skill.name), declared ?? []].flat()) inlineCommands.set(name, inlineCommandsOf(skill));
  }
  for (const command of commands) {
    const path = command.name.replace(/\.md$/, '');
    for (const name of [basename(path), path.replaceAll('/', ':')]) inlineCommands.set(name, inlineCommandsOf(command));
  }
  return { hasDefinitions: skills.length + commands.length + subagents.length > 0, inlineCommands };
}
