import type { Env } from '../../base/env.js';
import { childOf, entriesOf, statOf } from '../../base/files.js';
import { type Checkout, findCheckouts, foldersOf } from '../git/checkout.js';
import { checkoutTokenFiles } from '../git/inside.js';
import type { Repository } from '../git/repository.js';
import type { SandboxGrants } from '../grants.js';
import { findDenied } from './denied.js';
import { existing, isWithin } from './paths.js';
import { findProtected, isObeyed, type Protected } from './protected.js';
import { runnerSecretFiles } from './runner-files.js';

/** The disk as it was before any command ran. */
export interface Survey {
  checkouts: Checkout[];
  repositories: Repository[];
  /** The folders of the workspace that hold something that git does not ignore. */
  folders: Set<string>;
  protectedPaths: Protected[];
  /** Folders in the workspace that git takes its hooks from, as husky's is. */
  hooksFolders: string[];
  /** What commands can reach for real, and must not change. */
  guarded: string[];
  /** What `read` denies. */
  denied: string[];
  /** That, and the credential stores. */
  hidden: Set<string>;
}

/** What lies directly in a folder that `edit` opens outside the workspace, such as `~/.claude` under `edit(~/**)`. */
function obeyedOutside(grants: SandboxGrants): string[] {
  return grants.editBases
    .filter((base) => !isWithin(grants.workspace, base))
    .flatMap((base) => entriesOf(base).map(({ name }) => childOf(base, name)))
    .filter((path) => isObeyed(grants, path));
}

/** `own` is a folder of ours. */
export async function surveyDisk(grants: SandboxGrants, env: Env, own: string, signal: AbortSignal): Promise<Survey> {
  const { workspace, mayEdit } = grants;
  const [checkouts, denied] = await Promise.all([
    findCheckouts(workspace, own, env, signal),
    findDenied(grants, signal),
  ]);
  const repositories = checkouts.flatMap(({ repository }) => repository ?? []);
  const files = checkouts.flatMap(({ tracked, dirty }) => [...tracked, ...dirty.keys()]);
  const folders = foldersOf(workspace, files);
  const tokenFiles = grants.reachesGitHub ? [] : checkoutTokenFiles(env);
  const credentials = existing([...grants.credentials, ...tokenFiles, ...runnerSecretFiles(env)]);
  const protectedPaths = grants.writesWorkspace ? await findProtected(grants, folders, signal) : [];
  // One that is protected by its name needs no second cover, and the workspace itself cannot be a throwaway.
  const hooksFolders = existing(repositories.map(({ hooksFolder }) => hooksFolder)).filter(
    (path) => grants.writesWorkspace && path !== workspace && isWithin(workspace, path) && !isObeyed(grants, path),
  );
  // A mount would land on a link's target. `removePlanted` sees to a link that is replaced.
  const unapproved = [...protectedPaths.map(({ path }) => path), ...obeyedOutside(grants)].filter(
    (path) => !statOf(path)?.isSymbolicLink() && !mayEdit(path, statOf(path)?.isDirectory()),
  );
  return {
    checkouts,
    repositories,
    folders,
    protectedPaths,
    hooksFolders,
    guarded: [...unapproved, ...hooksFolders],
    denied,
    hidden: new Set([...denied, ...credentials]),
  };
}
