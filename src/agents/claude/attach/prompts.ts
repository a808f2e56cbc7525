/** What Claude Code does as it expands a prompt or a skill, which is no tool call and asks no hook. */
import { resolve } from 'node:path';
import type { Env } from '../../../base/env.js';
import { leadsToFile } from '../../../base/files.js';
import { type Json, recordOf, textOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import { firstRefusal, type Guard } from '../../guarding.js';
import { inHome } from '../../shared/attaching.js';
import { reads } from '../../shared/tools.js';
import { promptAnswer, toolUseAnswer } from '../hooks.js';
import { builtInCalls } from '../inline-commands.js';

/** `@path` or `@"a path"`, as Claude Code 2.1.240 finds them. */
const MENTION = /(?<=^|[\s。、？！])@(?:"([^"]+)"|(\S+)\b)/g;

/** The files that it adds to a text. After `#`, a mention can name lines. */
function mentionedReads(text: string, cwd: string, env: Env): Call[] {
  const names = [...text.matchAll(MENTION)].map(([, quoted, bare = '']) => (quoted ?? bare).replace(/#.*/, ''));
  const paths = names.map((name) => (name.startsWith('~/') ? inHome(env, name.slice(2)) : resolve(cwd, name)));
  return [...new Set(paths)].filter(leadsToFile).map((path) => ({ tool: '@', actions: reads(path) }));
}

function refusePrompt(guard: Guard, { prompt, cwd }: Json, env: Env): object | undefined {
  const reason = firstRefusal(guard, mentionedReads(textOf(prompt), textOf(cwd), env));
  return reason ? promptAnswer(reason) : undefined;
}

/** A built-in skill runs its inline commands whatever the settings say, and 2.1.240 reads the files in any skill's arguments. */
function refuseSkill(guard: Guard, { tool_input: input, cwd }: Json, env: Env): object | undefined {
  const { skill, args } = recordOf(input);
  const commands = builtInCalls(textOf(skill).trim().replace(/^\/?/, '/'));
  const reason = firstRefusal(guard, [...commands, ...mentionedReads(textOf(args), textOf(cwd), env)]);
  return reason ? toolUseAnswer(reason) : undefined;
}

/** Judges what this message would set off. Returns the hook's answer, if any of that is refused. */
export function refuseExpansion(guard: Guard, message: Json, env: Env): object | undefined {
  if (message.hook_event_name === 'UserPromptSubmit') return refusePrompt(guard, message, env);
  const loadsSkill = message.hook_event_name === 'PreToolUse' && message.tool_name === 'Skill';
  return loadsSkill ? refuseSkill(guard, message, env) : undefined;
}
