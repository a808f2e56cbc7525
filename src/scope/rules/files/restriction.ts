import type { Paths } from '../../disk/paths.js';
import { inFull, protectedNames } from '../../grammar/protected.js';
import { denying, type Fix } from '../need.js';
import { type Access, denyingPath, shownPath } from './path-fix.js';
import { sensitiveAt } from './sensitive.js';

/** Why neither the bare category nor a wildcard covers a path: it is sensitive to read, or protected from edits. */
export interface Restriction {
  /** The names that a pattern has to spell. */
  names: string[];
  reason: string;
  /** The entry that would refuse it on purpose. */
  fix: Fix;
}

function restrictionOnRead(path: string, paths: Paths): Restriction | undefined {
  const sensitive = sensitiveAt(path, paths);
  if (!sensitive) return undefined;
  const reason = `${sensitive.reason}, so only a pattern that spells it covers it`;
  return { names: [sensitive.name], reason, fix: denying('read', sensitive.glob) };
}

function restrictionOnEdit(path: string, paths: Paths): Restriction | undefined {
  const names = protectedNames(shownPath(path, paths));
  if (names.length === 0) return undefined;
  const reason = `${inFull(names[0] ?? '')} is protected: only a pattern that spells that name covers it`;
  return { names, reason, fix: denyingPath('edit', path, paths) };
}

export function restrictionOn(access: Access, path: string, paths: Paths): Restriction | undefined {
  return access === 'read' ? restrictionOnRead(path, paths) : restrictionOnEdit(path, paths);
}
