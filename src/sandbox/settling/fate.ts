/** Decides what becomes of a write that was kept aside. It only asks: writes.ts gives the facts, and acts on the answer. */
import type { Write } from '../disk/writes.js';
import { belongsToCommits, type GitPart } from '../git/parts.js';

/** A write is made real, lost and counted, lost and reported as a denial, or lost and of no account. */
export type Fate = 'kept' | 'dropped' | 'blocked' | 'nothing';

/** All that a write's fate depends on. A fact that takes time to learn is a function, and none of those changes anything. */
export interface WriteFacts {
  kind: Write['kind'];
  /** Absent outside git's folders. */
  gitPart?: GitPart;
  /** The scope approves a command that can commit. */
  keepsCommits: boolean;
  /** It lies in a folder of the workspace that git takes its hooks from. */
  isHook: boolean;
  /** The command could not see the real file, so what it wrote would wipe that out. */
  wasHidden: boolean;
  mayEdit(): boolean;
  /** It lies in the workspace, or is a file that some program obeys. Losing any other write, as to a cache, is no denial. */
  matters(): boolean;
  /** False where it would have to follow a link, which could lead past what was approved. */
  canBeCarriedOut(): boolean;
  changesNothing(): Promise<boolean>;
  /** Git outside the sandbox has written there since it was opened. */
  wouldUndoOthersWork(): Promise<boolean>;
  /** Of a git config, each as its name, a newline and its value. Undefined if git cannot read the file. */
  addedSettings(): Promise<string[] | undefined>;
}

/** What `git commit`, `git push -u` and `git remote add` need to set. It holds for the run, and is then dropped. */
const EVERYDAY_SETTING =
  /^(user|branch|remote|pull|push|commit|advice|lfs|init)\.|^core\.(autocrlf|filemode|quotepath)\n/;

async function fateInCommit(write: WriteFacts): Promise<Fate> {
  // Git outside would follow a link, to wherever the command aimed it.
  if (write.kind === 'link') return 'blocked';
  // Making a folder undoes nothing: each write beneath it has a fate of its own.
  if (write.kind !== 'folder' && (await write.wouldUndoOthersWork())) return 'dropped';
  return write.canBeCarriedOut() ? 'kept' : 'dropped';
}

async function lossInConfig(write: WriteFacts): Promise<Fate> {
  const added = write.kind === 'file' ? await write.addedSettings() : undefined;
  if (!added?.every((setting) => EVERYDAY_SETTING.test(setting))) return 'blocked';
  return added.length > 0 ? 'dropped' : 'nothing';
}

async function lossInGit(write: WriteFacts): Promise<Fate> {
  if (write.gitPart === 'state' || write.gitPart === 'scratch') return 'nothing';
  if (await write.changesNothing()) return 'nothing';
  return write.gitPart === 'config' ? lossInConfig(write) : 'blocked';
}

async function lossElsewhere(write: WriteFacts): Promise<Fate> {
  if (!write.isHook && !write.matters()) return 'dropped';
  return (await write.changesNothing()) ? 'nothing' : 'blocked';
}

export async function fateOf(write: WriteFacts): Promise<Fate> {
  // Commits have rules of their own, which an `edit` pattern does not set aside.
  if (write.keepsCommits && belongsToCommits(write.gitPart)) return fateInCommit(write);
  const isApproved = !write.isHook && !write.wasHidden && write.mayEdit();
  if (isApproved && write.canBeCarriedOut()) return 'kept';
  // An overlay makes the folders above each write, and those writes have fates of their own.
  if (write.kind === 'folder') return 'nothing';
  return write.gitPart ? lossInGit(write) : lossElsewhere(write);
}
