import { decide } from '../decision.js';
import type { Row } from '../row.js';

/** What the run changed, as far as we know. */
export interface ChangedFiles {
  /** Sorted, and from the workspace where they lie in it. */
  paths: string[];
  /** False when only the edit tools' calls are known, and a command ran too. */
  isComplete: boolean;
}

function hasEdited(row: Row): boolean {
  if (!row.call.edited) return false;
  const { outcome, failed, scope, entry } = decide(row);
  // No entry is needed for the run's own temporary folder.
  const isScratch = scope === 'approved' && !entry;
  return outcome === 'allowed' && !failed && !isScratch;
}

function mayHaveWritten(row: Row): boolean {
  return row.call.action === 'shell' && row.call.category !== 'read' && decide(row).outcome === 'allowed';
}

/** `compared` has the files that differ from before the run, where the sandbox looked. */
export function changedFiles(rows: readonly Row[], compared: string[] | undefined): ChangedFiles {
  const edited = rows.filter(hasEdited).flatMap(({ call }) => call.edited ?? []);
  const paths = new Set([...edited, ...(compared ?? [])]);
  return { paths: [...paths].sort(), isComplete: !!compared || !rows.some(mayHaveWritten) };
}
