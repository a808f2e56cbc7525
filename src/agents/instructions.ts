import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { checkoutFolders } from '../scope/disk/repository.js';
import type { Instructions } from './agent.js';
import { filesBeneath, realPathInside } from './shared/definitions.js';
import { findImports, type Import } from './shared/imports/find.js';

/** The file at a path inside `root`, or the Markdown files beneath it. A link counts, and so does the file that it leads to. */
function filesAt(root: string, path: string): string[] {
  const found = filesBeneath(root, path);
  const instructions = found.filter(({ name }) => name === '' || name.endsWith('.md'));
  return instructions.flatMap((file) => [join(path, file.name), file.path]);
}

function importedBy(files: string[], root: string): string[] {
  const isFollowed = ({ file }: Import): boolean => !!realPathInside(root, file);
  return findImports(files, { env: {}, isFollowed }).flatMap(({ file }) => filesAt(root, file));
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
  const own = folders.flatMap((folder) => filesIn(top, folder, instructions));
  const importRoot = instructions.imports === 'in-workspace' ? realWorkspace : top;
  const files = new Set(instructions.imports === 'none' ? own : [...own, ...importedBy(own, importRoot)]);
  return { top, names: [...files].map((file) => relative(top, file).replaceAll(sep, '/')) };
}
