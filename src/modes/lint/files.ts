import { readFileSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, resolve, sep } from 'node:path';
import { filesBeneath } from '../../agents/shared/definitions.js';
import { hasUnknown, unknownText } from '../../agents/shared/native/unknown-text.js';
import { childProcess } from '../../base/builtins.js';
import { entriesOf, leadsToFolder } from '../../base/files.js';
import { InputError } from '../../base/input-error.js';
import { checkoutFolders } from '../../scope/disk/repository.js';
import type { LintOptions } from './options.js';
import type { CheckoutReader } from './steps/step-view.js';

const WORKFLOWS = '.github/workflows';
const MAX_FILE_BYTES = 4 * 2 ** 20;

/** The files of one repository, now or at a commit. */
export interface Tree {
  read: CheckoutReader;
  /** The paths of its workflows. */
  workflows(): string[];
}

function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

function workflowsIn(folder: string, cwd: string): string[] {
  const names = entriesOf(resolve(cwd, folder))
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name);
  return names
    .filter(isYaml)
    .sort()
    .map((name) => `${folder.replace(/[\\/]$/, '')}/${name}`);
}

/** The top of the repository that a workflow belongs to. */
export function repositoryTopOf(path: string): string {
  const folder = dirname(path);
  return folder.replaceAll(sep, '/').endsWith(`/${WORKFLOWS}`)
    ? dirname(dirname(folder))
    : (checkoutFolders(folder).at(-1) ?? folder);
}

export function pathFrom(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/');
}

/** A folder stands for its YAML files, or for its workflows if it is a repository. With nothing given, so does the current one. */
export function filesToLint({ files: given, mayHaveNone }: LintOptions, cwd: string): string[] {
  if (given.length === 0) {
    const top = checkoutFolders(cwd).find((folder) => workflowsIn(WORKFLOWS, folder).length > 0);
    if (!top && mayHaveNone) return [];
    if (!top)
      throw new InputError(`There is no workflow in ${WORKFLOWS}. Check out the repository first, or name the files.`);
    return workflowsIn(posix.join(pathFrom(cwd, top), WORKFLOWS), cwd);
  }
  const files = given.flatMap((path) => {
    if (!leadsToFolder(resolve(cwd, path))) return path;
    const found = [posix.join(path, WORKFLOWS), path]
      .map((folder) => workflowsIn(folder, cwd))
      .find(({ length }) => length > 0);
    if (!found) throw new InputError(`The folder ${JSON.stringify(path)} holds no workflow.`);
    return found;
  });
  return [...new Set(files)];
}

/** Each file is read once, and only if it lies in the repository. */
function cached(read: CheckoutReader): CheckoutReader {
  const texts = new Map<string, string | undefined>();
  return (written) => {
    const path = posix.normalize(written);
    const isInside = !/^(\/|~|\.\.|\w:)/.test(path) && !/[\0\\]/.test(path) && !hasUnknown(path);
    if (!isInside) return undefined;
    if (!texts.has(path)) texts.set(path, read(path)?.replace(/\r\n?/g, '\n'));
    return texts.get(path);
  };
}

export function checkoutAt(root: string): CheckoutReader {
  return cached((path) => {
    const [file] = filesBeneath(root, join(root, path));
    // Names count from the path, so only a file at the path itself has none.
    if (file?.name !== '') return undefined;
    // An agent reads past a byte that is not UTF-8, as the base's reader does.
    return statSync(file.path).size > MAX_FILE_BYTES
      ? unknownText(path)
      : new TextDecoder().decode(readFileSync(file.path));
  });
}

function git(root: string, ...args: string[]): string | undefined {
  const { status, stdout } = childProcess().spawnSync('git', args, { cwd: root, maxBuffer: MAX_FILE_BYTES });
  return status === 0 ? new TextDecoder().decode(stdout) : undefined;
}

/** The repository as it is at `ref`. */
export function treeAt(root: string, ref: string): Tree {
  const commit = git(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)?.trim();
  if (!commit) {
    throw new InputError({
      input: 'base',
      message: `git knows no commit ${JSON.stringify(ref)} in ${root}. Fetch it first.`,
    });
  }
  return {
    read: cached((path) => git(root, 'cat-file', 'blob', `${commit}:./${path}`)),
    workflows: () =>
      (git(root, 'ls-tree', '-z', '--name-only', commit, `${WORKFLOWS}/`) ?? '').split('\0').filter(isYaml),
  };
}
