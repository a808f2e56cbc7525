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
import { importsAbove, importsAtStart, importsOfCall, isInstructionFile } from './imports.js';
import { mentionsIn, mentionsOfSkill } from './mentions.js';

function readOf(path: string): Call {
  return { tool: '@', actions: reads(path) };
}

function isOutOfScope({ standingOf }: Visit, path: string): boolean {
  return standingOf(readOf(path)) !== 'approved';
}

/** An approved import gets no row, since it is looked at again with each call. */
function refusedImports(visit: Visit, paths: string[]): Call[] {
  return [...new Set(paths)].filter((path) => !isInstructionFile(path) && isOutOfScope(visit, path)).map(readOf);
}

function readsOfText(visit: Visit, text: string, skill: string | undefined, cwd: string): Call[] {
  const { env } = visit;
  const skillsFiles = skill ? mentionsOfSkill(skill, text, cwd, env) : [];
  const files = [...new Set([...mentionsIn(text, cwd, env), ...skillsFiles])];
  return [...files.map(readOf), ...refusedImports(visit, importsAbove(files, visit.cwd, env))];
}

function callsOfPrompt(visit: Visit, { prompt, cwd }: Json): Call[] {
  const mentioned = readsOfText(visit, textOf(prompt), slashCommandIn(textOf(prompt)), textOf(cwd));
  return [...mentioned, ...refusedImports(visit, importsAtStart(visit.cwd, visit.env))];
}

/** A built-in skill runs its inline commands whatever the settings say, and 2.1.240 reads the files in any skill's arguments. */
function callsOfSkill(visit: Visit, { tool_input: input, cwd }: Json): Call[] {
  const { skill, args } = recordOf(input);
  const name = textOf(skill).trim().replace(/^\//, '');
  return [...builtInCalls(`/${name}`), ...readsOfText(visit, textOf(args), name, textOf(cwd))];
}

function callsOfToolUse(visit: Visit, message: Json): Call[] {
  if (message.tool_name === 'Skill') return callsOfSkill(visit, message);
  return refusedImports(visit, importsOfCall(message, visit.cwd, visit.env));
}

/** Judges what this message would set off. Returns the hook's answer, if any of that is refused. */
export function refuseExpansion(visit: Visit, message: Json): object | undefined {
  const isPrompt = message.hook_event_name === 'UserPromptSubmit';
  if (!isPrompt && message.hook_event_name !== 'PreToolUse') return undefined;
  const reason = firstRefusal(visit.guard, isPrompt ? callsOfPrompt(visit, message) : callsOfToolUse(visit, message));
  if (!reason) return undefined;
  return isPrompt ? promptAnswer(reason) : toolUseAnswer(reason);
}

/** For the files that did reach the model. One that we did not foresee, and that the scope does not cover, ran unapproved. */
export function unapprovedReads(visit: Visit, paths: string[]): Observation[] {
  return refusedImports(visit, paths).map((call) => ({ call, outcome: 'allowed', unhooked: true }));
}
