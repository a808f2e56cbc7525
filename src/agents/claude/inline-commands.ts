import type { Call } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { slashCommandIn } from '../shared/slash-commands.js';
import { runs } from '../shared/tools.js';

/**
 * A skill or slash command may hold !`commands`, which Claude Code 2.1.358 runs as it loads the text, with no PreToolUse hook.
 * `disableSkillShellExecution` turns off those of the checkout, but not the built-in ones.
 */
const BUILT_IN_COMMANDS = new Map([
  [
    'security-review',
    [
      'git status',
      'git diff --name-only origin/HEAD...',
      'git log --no-decorate origin/HEAD...',
      'git diff origin/HEAD...',
    ],
  ],
]);
const STOPPED_COMMAND = /^Shell command permission check failed for pattern "(?:!`|```!)([^`]*)(?:`+": (.*))?/s;

function inlineCall(line: string): Call {
  return { tool: 'Skill', actions: runs(line) };
}

/** The inline commands of the built-in slash command that a prompt starts with. */
export function builtInCalls(prompt: string): Call[] {
  return (BUILT_IN_COMMANDS.get(slashCommandIn(prompt) ?? '') ?? []).map(inlineCall);
}

/**
 * The settings under which no inline command runs unjudged. An `ask` rule stops them all, since nobody can be asked while a
 * skill loads. It is left out only for a prompt whose commands the guard judges first, and then no other skill may load.
 */
export function inlineCommandSettings(prompt: string): object {
  const isJudgedFirst = builtInCalls(prompt).length > 0;
  return {
    disableSkillShellExecution: true,
    permissions: isJudgedFirst ? { deny: ['Skill'] } : { ask: ['Bash', 'PowerShell'] },
    // The model is not offered a skill that could not load.
    skillOverrides: Object.fromEntries([...BUILT_IN_COMMANDS.keys()].map((name) => [name, 'user-invocable-only'])),
  };
}

export function inlineCommandDenial(line: string): Observation {
  return {
    call: inlineCall(line),
    outcome: 'denied',
    reason:
      "a skill's inline commands would bypass the guard, so they are off; have the skill ask for the command instead",
    category: 'shell-exec',
    refusedByOtherRule: true,
    unhooked: true,
  };
}

/** The denial that a skill's error tells of, if any. In a run that we launched, our own settings stopped the command. */
export function stoppedCommandIn(error: string, isLaunched: boolean): Observation | undefined {
  const [, command, reason] = STOPPED_COMMAND.exec(error) ?? [];
  if (!command) return undefined;
  if (isLaunched) return inlineCommandDenial(command.trim());
  return { call: inlineCall(command.trim()), outcome: 'denied', reason, unhooked: true };
}
