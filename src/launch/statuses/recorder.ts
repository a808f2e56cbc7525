import { appendFileSync, closeSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StatusFiles } from '../../agents/agent.js';
import type { SandboxFit } from '../../agents/guarding.js';
import type { Env } from '../../base/env.js';
import type { Follower } from '../../guard/guard.js';
import type { Sightings } from '../../verdict/required/attempts.js';
import { profileStart, watchLine } from './profile.js';
import { createTracker } from './tracker.js';

/** Learns the exit status of each command that matches a required entry, whatever the line does with that status. */
export interface StatusRecorder extends Follower {
  files: StatusFiles;
  /** What has been recorded so far. */
  sightings(): Sightings;
  close(): void;
}

/** Any program that the agent starts can write to the records, so no more than this is read at a time. */
const MAX_READ_BYTES = 2 ** 20;

export function withStatusFiles(fit: SandboxFit, statusFiles: StatusFiles | undefined): SandboxFit {
  if (!statusFiles) return fit;
  const { readable = [], writable = [] } = fit;
  return { ...fit, readable: [...readable, statusFiles.profile], writable: [...writable, statusFiles.records] };
}

/** `folder` must be one that the scope never opens to edits. */
export function startStatusRecorder(folder: string, env: Env): StatusRecorder {
  const files = { profile: join(folder, 'profile.sh'), records: join(folder, 'records', 'statuses') };
  mkdirSync(join(folder, 'records'), { recursive: true });
  writeFileSync(files.profile, profileStart(files, env.BASH_ENV));
  writeFileSync(files.records, '');
  // It is kept open, so that a file which is put in its place is never read.
  const descriptor = openSync(files.records, 'r');
  const buffer = Buffer.allocUnsafe(MAX_READ_BYTES);
  const tracker = createTracker();
  const watched = new Set<string>();
  let position = 0;

  function readRecords(): void {
    const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
    const wholeLines = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    position += wholeLines.length;
    tracker.read(wholeLines.toString().split('\n'));
  }

  function watch(program: string | undefined): void {
    if (program === undefined || watched.has(program)) return;
    watched.add(program);
    appendFileSync(files.profile, watchLine(program));
  }

  return {
    files,
    // What is recorded by now belongs to earlier calls, so it is read before the next is expected.
    beforeCall: readRecords,
    onAnswer(row) {
      const matches = row.guard === 'allowed' ? (row.call.matches ?? []) : [];
      const commands = [...new Set(matches.flatMap(({ witnesses }) => witnesses.map(({ command }) => command)))];
      tracker.expect(commands, row);
      for (const { start } of commands) watch(start[0]);
    },
    sightings() {
      readRecords();
      return tracker.sightings;
    },
    close: () => closeSync(descriptor),
  };
}
