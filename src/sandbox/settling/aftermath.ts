/** Tells what commands did that the scope does not cover. Nothing here changes the disk. */
import { fstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { statOf, upFrom } from '../../base/files.js';
import type { Layer } from '../disk/mounts.js';
import { isWithin, pacer } from '../disk/paths.js';
import type { Aftermath, Block } from '../evidence.js';
import { broughtByGit } from '../git/changes.js';
import { type Baseline, changedInGitAlone } from '../git/commits.js';
import type { SandboxGrants } from '../grants.js';
import type { Fate } from './fate.js';
import type { Scene } from './scene.js';

/** What one settling met. */
export interface Settled {
  /** The hidden files that a command opened. */
  hiddenReads: string[];
  /** The protected names that commands made. They have been removed. */
  planted: string[];
  /** The files that changed in the checkouts that commands could write to. */
  changed: string[];
  baselines: Baseline[];
  fates: Record<Fate, string[]>;
}

/** As in `scopegate run > run.log`. */
function isOwnOutput({ outputs }: SandboxGrants, path: string): boolean {
  if (outputs.includes(path)) return true;
  const stat = statOf(path);
  return [1, 2].map((fd) => fstatSync(fd)).some(({ dev, ino }) => dev === stat?.dev && ino === stat.ino);
}

/** The folders to name for dropped writes, such as `~/.npm` and `/tmp`. */
function foldersToName({ home }: SandboxGrants, layers: Layer[], paths: string[]): string[] {
  const roots = new Set(layers.map(({ path }) => path));
  const nameOf = (path: string): string =>
    upFrom(path).find((above) => dirname(above) === home || roots.has(above)) ?? path;
  return [...new Set(paths.map(nameOf))].sort();
}

async function unapprovedAmong({ grants, survey }: Scene, changed: string[], signal: AbortSignal): Promise<string[]> {
  // Git lists an inner repository as changed, but its files are compared by themselves.
  const inner = new Set(survey.checkouts.map(({ folder }) => folder));
  const pace = pacer(signal);
  const unapproved: string[] = [];
  for (const path of changed.map((name) => name.replace(/\/$/, ''))) {
    if (!inner.has(path) && !grants.mayEdit(path) && !isOwnOutput(grants, path)) unapproved.push(path);
    await pace();
  }
  return unapproved;
}

async function unapprovedInTree(scene: Scene, changed: string[], signal: AbortSignal): Promise<string[]> {
  const unapproved = new Set(await unapprovedAmong(scene, changed, signal));
  for (const checkout of unapproved.size > 0 ? scene.survey.checkouts : []) {
    for (const path of await broughtByGit(checkout, scene.opened, signal)) unapproved.delete(path);
  }
  return [...unapproved];
}

export async function aftermathOf(scene: Scene, settled: Settled, signal: AbortSignal): Promise<Aftermath> {
  const { grants, survey, layers, opened } = scene;
  const { hiddenReads, planted, changed, baselines, fates } = settled;
  const denied = new Set(survey.denied);
  const inTree = changed.filter((path) => !planted.some((removed) => isWithin(removed, path)));
  const inGit = (await Promise.all(baselines.map((baseline) => changedInGitAlone(baseline, opened, signal)))).flat();
  const unapproved = [
    ...(await unapprovedInTree(scene, inTree, signal)),
    ...(await unapprovedAmong(scene, inGit, signal)),
  ];
  return {
    blocks: [
      ...hiddenReads.filter((path) => denied.has(path)).map((path): Block => ({ kind: 'read', path })),
      ...[...fates.blocked, ...planted].sort().map((path): Block => ({ kind: 'write', path })),
    ],
    changed: [...new Set(unapproved)].sort(),
    allChanged: [...new Set([...inTree, ...inGit])].filter((path) => !isOwnOutput(grants, path)),
    dropped: { count: fates.dropped.length, folders: foldersToName(grants, layers, fates.dropped) },
    withheld: hiddenReads.filter((path) => !denied.has(path)),
  };
}

function union(some: string[], others: string[]): string[] {
  return [...new Set([...some, ...others])];
}

/**
 * A settling cannot see what an earlier one has committed or removed, so those findings add up. The layers are never
 * emptied, so the latest one has all the dropped writes and withheld files.
 */
export function sumOf(earlier: Aftermath | undefined, latest: Aftermath): Aftermath {
  if (!earlier) return latest;
  const blocks = new Map([...earlier.blocks, ...latest.blocks].map((block) => [JSON.stringify(block), block]));
  return {
    ...latest,
    blocks: [...blocks.values()],
    changed: union(earlier.changed, latest.changed).sort(),
    allChanged: union(earlier.allChanged, latest.allChanged),
  };
}
