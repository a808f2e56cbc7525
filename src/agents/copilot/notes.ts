import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../base/files.js';

const SESSION_ID = /^[\da-f-]{36}$/;

/** The one folder for notes that commands can write to. */
export function notesFolder(configFolder: string): string {
  return join(configFolder, 'notes');
}

/**
 * The prompt offers the session's `files` folder for notes, but the sandbox is built before the session has a name.
 * Given a name by `--session-id`, Copilot CLI 1.0.102 would first look for it on GitHub, with retries for minutes.
 */
export function leadToNotesFolder(configFolder: string, sessionId: string): void {
  const session = join(configFolder, 'session-state', sessionId);
  if (!SESSION_ID.test(sessionId) || !statOf(session)) return;
  const files = join(session, 'files');
  rmSync(files, { recursive: true, force: true });
  symlinkSync(notesFolder(configFolder), files);
}
