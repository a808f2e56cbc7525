import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { pacer } from '../disk/paths.js';
import { type Repository, repositoryAt, runGit } from './repository.js';

/** A working tree in the workspace, as it was before any command ran. */
export interface Checkout {
  /** The workspace, or the top of a repository inside it. */
  folder: string;
  /** Absent where the workspace is no repository. All of its files are then untracked. */
  repository?: Repository;
  git: Repository['git'];
  tracked: string[];
  indexDigest: string;
  /** What `git status` showed already, each with its stamp. */
  dirty: Map<string, string>;
  head: string | undefined;
}

const SUBMODULE_MODE = '160000';

/** A program can set a file's other times, but not this one. */
export function stampOf(path: string): string {
  try {
    return `${lstatSync(path, { bigint: true }).ctimeNs}`;
  } catch {
    return 'missing';
  }
}

/** The files that differ from the index or are new, but for ignored ones. A repository inside ends in a slash. */
export async function listDirty(
  { folder, git }: Pick<Checkout, 'folder' | 'git'>,
  signal: AbortSignal,
): Promise<string[]> {
  const names = await git(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], signal);
  return names.map((name) => `${folder}/${name}`);
}

interface Index {
  /** Its files. A submodule ends in a slash. */
  tracked: string[];
  /** Of what is staged. It stays the same when git only renews the files' times, as `git status` does. */
  digest: string;
}

/** The real index, as it is now. */
export async function readIndex(
  { folder, git }: Pick<Checkout, 'folder' | 'git'>,
  signal: AbortSignal,
): Promise<Index> {
  const rows = await git(['ls-files', '-z', '--stage'], signal);
  const pathIn = (row: string): string =>
    `${folder}/${row.slice(row.indexOf('\t') + 1)}${row.startsWith(SUBMODULE_MODE) ? '/' : ''}`;
  return { tracked: rows.map(pathIn), digest: createHash('sha256').update(rows.join('\0')).digest('hex') };
}

/** Undefined before the first commit. */
export async function headOf(git: Repository['git'], signal: AbortSignal): Promise<string | undefined> {
  const [head] = await git(['rev-parse', '--verify', 'HEAD'], signal).catch(() => []);
  return head?.trim();
}

/** The folders that hold these files, up to `top`. */
export function foldersOf(top: string, files: string[]): Set<string> {
  const folders = new Set([top]);
  for (const file of files) {
    for (let folder = file.slice(0, file.lastIndexOf('/')); !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder);
    }
  }
  return folders;
}

async function readCheckout(folder: string, git: Repository['git'], signal: AbortSignal): Promise<Checkout> {
  const [index, dirtyFiles, head] = await Promise.all([
    readIndex({ folder, git }, signal),
    listDirty({ folder, git }, signal),
    headOf(git, signal),
  ]);
  const pace = pacer(signal);
  const dirty = new Map<string, string>();
  for (const path of dirtyFiles) {
    dirty.set(path, stampOf(path));
    await pace();
  }
  return { folder, git, tracked: index.tracked, indexDigest: index.digest, dirty, head };
}

/** An empty repository of ours lets git list a workspace that has none, and obey its ignore files. */
async function standInGit(workspace: string, own: string, env: Env, signal: AbortSignal): Promise<Repository['git']> {
  const gitFolder = join(own, 'empty.git');
  await runGit(own, ['init', '--quiet', '--bare', '--template=', gitFolder], { signal });
  const fixed = [`--git-dir=${gitFolder}`, `--work-tree=${workspace}`];
  return (args, until) => runGit(workspace, [...fixed, ...args], { env, signal: until });
}

/** The workspace's own checkout, and those of its submodules and other repositories. `own` is a folder of ours. */
export async function findCheckouts(
  workspace: string,
  own: string,
  env: Env,
  signal: AbortSignal,
): Promise<Checkout[]> {
  const checkouts: Checkout[] = [];
  const folders = [workspace];
  // The list grows by the repositories that each checkout holds.
  for (const folder of folders) {
    const repository = await repositoryAt(folder, env, signal);
    // Its `.git` is no repository, so git has answered for the one around it.
    if (folder !== workspace && repository?.top !== folder) continue;
    const git = repository?.git ?? (await standInGit(workspace, own, env, signal));
    const checkout = { ...(await readCheckout(folder, git, signal)), repository };
    checkouts.push(checkout);
    const inner = [...checkout.tracked, ...checkout.dirty.keys()].filter((path) => path.endsWith('/'));
    folders.push(...inner.filter((path) => statOf(`${path}.git`)).map((path) => path.slice(0, -1)));
  }
  return checkouts;
}
