import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import type { Setup } from '../agent.js';

/** A `.gemini/.env` at or above the workspace loads whatever the settings say, but a variable that is already set wins. */
export function maskedVariables(folder: string): Env {
  const file = join(folder, '.gemini', '.env');
  if (!statOf(file)) return dirname(folder) === folder ? {} : maskedVariables(dirname(folder));
  return Object.fromEntries(
    [...readFileSync(file, 'utf8').matchAll(/([\w.-]{1,200})\s*[=:]/g)].map(([, name = '']) => [name, '']),
  );
}

/** `@path` attaches a file and a leading `/` runs one of the checkout's commands, both with no tool call. */
export function inertPrompt({ prompt, workspace }: Setup): string {
  const escaped = prompt.replace(/(?<!\\)@(?=(\S*))/g, (at, rest: string) => {
    const name = /^[\w-]+/.exec(rest)?.[0] ?? '';
    const isWord = /^[\w-]+[,;!?)]*\.?$/.test(rest) && !statOf(join(workspace, name));
    const isMissing =
      /^[\w-]+[\w./-]*$/.test(rest) &&
      !rest.includes('..') &&
      !statOf(join(workspace, rest.replace(/\.$/, '').split('/')[0] ?? ''));
    return isWord || isMissing ? at : `\\${at}`;
  });
  return escaped.startsWith('/') ? ` ${escaped}` : escaped;
}
