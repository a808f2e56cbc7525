import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statOf } from '../../base/files.js';
import type { Setup } from '../agent.js';

/**
 * The variables of the nearest `.gemini/.env`. Gemini CLI 0.72.0 loads that file whatever its settings say, but a variable
 * that is already set wins. Finding too many names does no harm, so the file is searched and not parsed.
 */
export function checkoutVariables(folder: string): string[] {
  const file = join(folder, '.gemini', '.env');
  if (!statOf(file)) return dirname(folder) === folder ? [] : checkoutVariables(dirname(folder));
  return [...readFileSync(file, 'utf8').matchAll(/([\w.-]{1,200})\s*[=:]/g)].map(([, name = '']) => name);
}

/** Whether the text after an `@` surely names no file, as in `@octocat,` or `@types/node`. */
function namesNoFile(mention: string, workspace: string): boolean {
  const word = /^([\w-]+)[,;!?)]*\.?$/.exec(mention)?.[1];
  if (word) return !statOf(join(workspace, word));
  const isPlainPath = /^[\w-][\w./-]*$/.test(mention) && !mention.includes('..');
  const [firstName = ''] = mention.replace(/\.$/, '').split('/');
  return isPlainPath && !statOf(join(workspace, firstName));
}

/** `@path` attaches a file and a leading `/` runs one of the checkout's commands, both with no tool call. */
export function inertPrompt({ prompt, workspace }: Setup): string {
  const escaped = prompt.replace(/(?<!\\)@(?=(\S*))/g, (_, mention: string) =>
    namesNoFile(mention, workspace) ? '@' : '\\@',
  );
  return escaped.startsWith('/') ? ` ${escaped}` : escaped;
}
