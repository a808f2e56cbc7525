import { join, resolve } from 'node:path';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { FileUse, Importer } from '../importer.js';
import { homeOf, mentionedFiles } from './attach/mentions.js';
import { toolUseAnswer } from './hooks.js';

/** Claude Code 2.1.358 loads a subfolder's instructions after a read, a write, and a command such as `cat`. */
function useIn({ hook_event_name: event, tool_input: input, cwd }: Json): FileUse | undefined {
  if (event !== 'PreToolUse') return undefined;
  const { file_path, notebook_path, command, content, old_string, new_string } = recordOf(input);
  if (command) return { paths: mentionedFiles(textOf(command).split(/[\s'";|&<>()]+/), textOf(cwd), {}) };
  const paths = [resolve(textOf(cwd), textOf(file_path ?? notebook_path))];
  const text = content ?? new_string;
  return text === undefined ? { paths } : { paths, change: { text: textOf(text), oldText: textOf(old_string) } };
}

export const importer: Importer = {
  files: ['CLAUDE.md', 'AGENTS.md', '.claude/CLAUDE.md', '.claude/rules'],
  filesWhenAttached: (_cwd, env) => ['CLAUDE.local.md', join(homeOf(env), 'CLAUDE.md'), join(homeOf(env), 'rules')],
  loadsSubfolders: 'when-attached',
  useIn,
  refusal: toolUseAnswer,
};
