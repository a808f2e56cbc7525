import type { Call } from '../../scope/call.js';
import { pathOfCall } from '../../scope/disk/paths.js';
import { type Entry, entryOf } from '../../scope/grammar/entry.js';
import { denyingPath } from '../../scope/rules/files/path-fix.js';
import type { Matcher } from '../../scope/rules/matcher.js';

const SHORT_COMMAND = /^\w[\w ./=:@-]{0,99}$/;

/** The deny entry for a call that has no entry of its own to approve, such as a read in the workspace, or `rm a`. */
export function entryDenying({ actions: [action], cwd }: Call, { files: { paths } }: Matcher): Entry | undefined {
  if (action?.kind === 'shell') {
    return SHORT_COMMAND.test(action.line) ? entryOf('shell-exec', action.line.trim()) : undefined;
  }
  if (action?.kind !== 'read' && action?.kind !== 'search') return undefined;
  const path = paths.normal(pathOfCall(paths, cwd, action.path));
  const holdsWorkspace = paths.beneath(path, paths.workspace) !== undefined;
  return holdsWorkspace ? undefined : denyingPath('read', path, paths).entry;
}
