/** The files that CLAUDE.md and its kin import with `@`. They reach the model with no tool call. */
import { dirname, join, resolve } from 'node:path';
import type { Env } from '../../../base/env.js';
import { leadsToFile } from '../../../base/files.js';
import { type Json, recordOf, textOf } from '../../../base/json.js';
import { optionalText } from '../../shared/attaching.js';
import { filesBeneath } from '../../shared/definitions.js';
import { homeOf, mentionedFiles } from './mentions.js';

const INSTRUCTIONS = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', '.claude/CLAUDE.md'];
/** Unlike a mention in a prompt, an import may follow Markdown's own marks, as in `**@path**`, and has `\ ` for a space. */
const IMPORT = /(?<=^|[\s*_~>[\])`])@((?:\\ |[^\s\\*\]`<])+)/g;
const CODE_OR_COMMENT = /^```.*?^```|`[^`\n]+`|<!--.*?-->/gms;

/** An instruction file reaches the model whatever the scope says, so importing one takes no entry either. */
export function isInstructionFile(path: string): boolean {
  return INSTRUCTIONS.some((name) => path.endsWith(`/${name}`));
}

function importsIn(text: string, file: string, env: Env): string[] {
  const matches = [...text.replace(CODE_OR_COMMENT, ' ').matchAll(IMPORT)];
  const names = matches.map(([, name = '']) => name.replaceAll('\\ ', ' '));
  return mentionedFiles(names, dirname(file), env);
}

function withImports(files: string[], env: Env): string[] {
  const found = new Set(files);
  // The loop also visits what it adds, so it follows imports of imports.
  for (const file of found) {
    for (const imported of importsIn(optionalText(file), file, env)) found.add(imported);
  }
  return [...found];
}

function importsOf(files: string[], env: Env): string[] {
  const direct = files.flatMap((file) => importsIn(optionalText(file), file, env));
  return withImports(direct, env);
}

function rulesIn(folder: string): string[] {
  const rules = filesBeneath('/', join(folder, 'rules')).filter(({ name }) => name.endsWith('.md'));
  return rules.map(({ path }) => path);
}

function instructionsIn(folder: string): string[] {
  return [...INSTRUCTIONS.map((name) => join(folder, name)).filter(leadsToFile), ...rulesIn(join(folder, '.claude'))];
}

function foldersUpFrom(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

export function importsAtStart(cwd: string, env: Env): string[] {
  const usersOwn = [join(homeOf(env), 'CLAUDE.md'), ...rulesIn(homeOf(env))];
  return importsOf([...usersOwn, ...foldersUpFrom(cwd).flatMap(instructionsIn)], env);
}

/** A subfolder's instructions load once a file beneath it is used. */
export function importsAbove(files: string[], start: string, env: Env): string[] {
  const folders = new Set(files.flatMap((file) => foldersUpFrom(dirname(file))));
  const subfolders = [...folders].filter((folder) => folder.startsWith(`${start}/`));
  return importsOf(subfolders.flatMap(instructionsIn), env);
}

/** Claude Code 2.1.358 also loads them after a write, even the one that makes them, and after a command such as `cat`. */
export function importsOfCall({ tool_input: input, cwd }: Json, start: string, env: Env): string[] {
  const { file_path, notebook_path, command, content, new_string } = recordOf(input);
  const file = resolve(textOf(cwd), textOf(file_path ?? notebook_path));
  const commandsFiles = mentionedFiles(textOf(command).split(/[\s'";|&<>()]+/), textOf(cwd), env);
  const written = isInstructionFile(file) ? importsIn(textOf(content ?? new_string), file, env) : [];
  return [...withImports(written, env), ...importsAbove([file, ...commandsFiles], start, env)];
}
