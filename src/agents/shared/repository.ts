import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { statOf } from '../../base/files.js';

function upTo(folder: string): string[] | undefined {
  if (statOf(join(folder, '.git'))) return [folder];
  const above = dirname(folder) === folder ? undefined : upTo(dirname(folder));
  return above && [folder, ...above];
}

/** The workspace and the folders above it, up to the top of its repository. Agents look for their files in all of them. */
export function checkoutFolders(workspace: string): string[] {
  return upTo(workspace) ?? [workspace];
}

export function checkoutTop(workspace: string): string {
  return checkoutFolders(workspace).at(-1) ?? workspace;
}

/** Where git keeps the workspace's repository. For a worktree or a submodule, `.git` is a file that points there. */
export function gitFolder(workspace: string): string {
  const path = join(checkoutTop(workspace), '.git');
  const target = statOf(path)?.isFile() ? /^gitdir: (.*?\.git)[\\/]/.exec(readFileSync(path, 'utf8'))?.[1] : undefined;
  return target ? resolve(dirname(path), target) : path;
}
