/** What Claude Code does as it expands a prompt, a skill or its instructions, which is no tool call and asks no hook. */
import { type Json, recordOf, textOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import type { Observation } from '../../../verdict/observation.js';
import type { Visit } from '../../attacher.js';
import { firstRefusal } from '../../guarding.js';
import { slashCommandIn } from '../../shared/slash-commands.js';
import { reads } from '../../shared/tools.js';
import { promptAnswer, toolUseAnswer } from '../hooks.js';
import { builtInCalls } from '../inline-commands.js';
import { mentionsIn, mentionsOfSkill } from './mentions.js';

function readOf(path: string): Call {
  return { tool: '@', actions: reads(path) };
}

function readsOfText(visit: Visit, text: string, skill: string | undefined, cwd: string): Call[] {
  const { env } = visit;
  const skillsFiles = skill ? mentionsOfSkill(skill, text, cwd, env) : [];
  const files = [...new Set([...mentionsIn(text, cwd, env), ...skillsFiles])];
  return [...files.map(readOf), ...visit.barredImports.of({ paths: files })];
}

function callsOfPrompt(visit: Visit, { prompt, cwd }: Json): Call[] {
  const mentioned = readsOfText(visit, textOf(prompt), slashCommandIn(textOf(prompt)), textOf(cwd));
  return [...mentioned, ...visit.barredImports.atStart()];
}

/** A built-in skill runs its inline commands whatever the settings say, and 2.1.240 reads the files in any skill's arguments. */
function callsOfSkill(visit: Visit, { tool_input: input, cwd }: Json): Call[] {
  const { skill, args } = recordOf(input);
  const name = textOf(skill).trim().replace(/^\//, '');
  return [...builtInCalls(`/${name}`), ...readsOfText(visit, textOf(args), name, textOf(cwd))];
}

/** Judges what this message would set off. Returns the hook's answer, if any of that is refused. */
export function refuseExpansion(visit: Visit, message: Json): object | undefined {
  const isPrompt = message.hook_event_name === 'UserPromptSubmit';
  const isSkill = message.hook_event_name === 'PreToolUse' && message.tool_name === 'Skill';
  if (!isPrompt && !isSkill) return undefined;
  const reason = firstRefusal(visit.guard, isPrompt ? callsOfPrompt(visit, message) : callsOfSkill(visit, message));
  if (!reason) return undefined;
  return isPrompt ? promptAnswer(reason) : toolUseAnswer(reason);
}

/** For the files that did reach the model. One that we did not foresee, and that the scope does not cover, ran unapproved. */
export function unapprovedReads(visit: Visit, paths: string[]): Observation[] {
  const barred = [...new Set(paths)].filter(visit.barredImports.includes);
  return barred.map((path) => ({ call: readOf(path), outcome: 'allowed', unhooked: true }));
}
