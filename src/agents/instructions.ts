import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { leadsToFile } from '../base/files.js';
import { checkoutFolders } from '../scope/disk/repository.js';
import type { Instructions } from './agent.js';
import { filesBeneath } from './shared/definitions.js';

const MAX_FILES = 1000;
const MAX_IMPORTER_BYTES = 2 ** 20;
const IMPORT = /(?<=^|\s)@([\w./-]{0,200}[\w-])/g;

/** The file at a path inside `root`, or the Markdown files beneath it. A link counts, and so does the file that it leads to. */
function filesAt(root: string, path: string): string[] {
  const found = filesBeneath(root, path);
  const instructions = found.filter(({ name }) => name === '' || name.endsWith('.md'));
  return instructions.flatMap((file) => [join(path, file.name), file.path]);
}

function importsOf(root: string, file: string): string[] {
  if (statSync(file).size > MAX_IMPORTER_BYTES) return [];
  const paths = [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, name = '']) => join(dirname(file), name));
  const files = [...new Set(paths)].slice(0, MAX_FILES).filter(leadsToFile);
  return files.flatMap((path) => filesAt(root, path));
}

function filesIn(top: string, folder: string, { firstOf, all }: Instructions): string[] {
  const at = (name: string): string[] => filesAt(top, join(folder, name));
  const first = firstOf.map(at).find(({ length }) => length > 0) ?? [];
  return [...first, ...all.flatMap(at)];
}

/** The checkout's files that an agent loads as instructions, from the top of their repository and with forward slashes. */
export function instructionFiles(instructions: Instructions, workspace: string): { top: string; names: string[] } {
  const realWorkspace = realpathSync.native(workspace);
  const folders = checkoutFolders(realWorkspace);
  const top = folders.at(-1) ?? workspace;
  const files = new Set(folders.flatMap((folder) => filesIn(top, folder, instructions)));
  const importRoot = instructions.imports === 'in-workspace' ? realWorkspace : top;
  // The loop also visits what it adds, so it follows imports of imports.
  for (const file of instructions.imports === 'none' ? [] : files) {
    if (files.size > MAX_FILES) break;
    for (const imported of importsOf(importRoot, file)) files.add(imported);
  }
  return { top, names: [...files].map((file) => relative(top, file).replaceAll(sep, '/')) };
}
