import { join } from 'node:path';
import type { Env } from '../../base/env.js';
import { type Json, recordOf, textOf } from '../../base/json.js';
import type { FileUse, Importer } from '../importer.js';
import { optionalText } from '../shared/attaching.js';
import { pathsOf } from '../shared/tools.js';
import { homeOf } from './attach/attach.js';
import { geminiCall } from './tools.js';

const FILE_NAME_SETTING = /"(?:fileName|contextFileName)"\s*:\s*(\[[^\]]*\]|"[^"]*")/g;

/** Its settings may hold comments, and finding too many names does no harm, so the file is searched and not parsed. */
function fileNamesSetIn(folder: string): string[] {
  const settings = [...optionalText(join(folder, 'settings.json')).matchAll(FILE_NAME_SETTING)];
  return settings.flatMap(([, value = '']) => [...value.matchAll(/"([^"]+)"/g)].map(([, name = '']) => name.trim()));
}

function filesWhenAttached(cwd: string, env: Env): string[] {
  const names = ['GEMINI.md', ...[homeOf(env), join(cwd, '.gemini')].flatMap(fileNamesSetIn)];
  return names.flatMap((name) => [name, join(homeOf(env), name)]);
}

/** In Gemini CLI 0.72.0, these five tools add a subfolder's instructions to their result. */
function useIn({ tool_name: tool, tool_input: input }: Json): FileUse | undefined {
  const paths = pathsOf(geminiCall(textOf(tool), input, []));
  const { content, old_string, new_string } = recordOf(input);
  switch (tool) {
    case 'read_file':
    case 'list_directory':
      return { paths };
    case 'read_many_files':
      return { paths, isRecursive: true };
    case 'write_file':
    case 'replace':
      return { paths, change: { text: textOf(content ?? new_string), oldText: textOf(old_string) } };
    default:
      return undefined;
  }
}

export const importer: Importer = {
  files: ['GEMINI.md'],
  filesWhenAttached,
  loadsSubfolders: 'always',
  useIn,
  refusal: (reason) => ({ decision: 'deny', reason }),
};
