import { join } from 'node:path';
import { statOf } from '../../base/files.js';
import type { Entry } from '../grammar/entry.js';
import { expandBraces, hasWildcard } from '../grammar/glob.js';

/** The names of a glob up to its first wildcard. */
function fixedStart(glob: string): string {
  const names = glob.split('/').filter(Boolean);
  const firstWild = names.findIndex(hasWildcard);
  return (firstWild < 0 ? names : names.slice(0, firstWild)).join('/');
}

/** In .gitignore and in Claude Code's rules, a leading `/` is the project's root. Here it is the disk's. */
export function rootWarning({ category, pattern }: Entry, isDeny: boolean, workspace: string): string | undefined {
  if ((category !== 'read' && category !== 'edit') || !pattern?.startsWith('/')) return undefined;
  const starts = (expandBraces(pattern) ?? []).map(fixedStart).filter(Boolean);
  // Many projects have a tmp folder, and an approval of /tmp means what it says.
  const start = starts.find((path) => statOf(join(workspace, path)) && (isDeny || !statOf(`/${path}`)));
  if (!start) return undefined;
  return `A leading "/" is the root of the disk. For the workspace's ${start}, write ${category}(.${pattern}).`;
}
