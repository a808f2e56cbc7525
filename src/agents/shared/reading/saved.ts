import { readFileSync } from 'node:fs';
import { isRecord, parseJson } from '../../../base/json.js';
import { walk } from '../../../base/walk.js';
import type { LogFacts, LogReader } from '../../reader.js';

/** Joins the subagents that a saved conversation started with the conversations that they saved themselves. */
export interface SavedSubagents {
  started(id: string): void;
  /** A record of this subagent's own conversation was read. */
  read(id: string): void;
  unread(): string[];
  /** Notes a subagent whose conversation was never read. */
  close(): void;
}

export function createSavedSubagents(facts: LogFacts): SavedSubagents {
  const started = new Set<string>();
  const read = new Set<string>();
  const unread = (): string[] => [...started].filter((id) => !read.has(id));
  return {
    started: (id) => void started.add(id),
    read: (id) => void read.add(id),
    unread,
    close() {
      if (unread().length === 0) return;
      facts.mayOmitDenials ??= 'A subagent ran, and the file with its conversation was not found. Add it to the logs.';
    },
  };
}

export function filesMatching(folder: string, form: RegExp): string[] {
  const files: string[] = [];
  walk(folder, (path, entry) => {
    if (entry.isFile() && form.test(path)) files.push(path);
    return 'enter';
  });
  return files.sort();
}

/** Every agent ends the name of a subagent's file with its id. */
export function filesOfSubagents(folder: string, ids: string[]): string[] {
  if (ids.length === 0) return [];
  return filesMatching(folder, /\.jsonl$/).filter((path) => ids.some((id) => path.endsWith(`${id}.jsonl`)));
}

/** Reads a conversation that an agent which we launched has saved. */
export function readSaved(file: string, reader: LogReader): LogFacts {
  for (const record of readFileSync(file, 'utf8').split('\n').map(parseJson)) {
    if (isRecord(record)) reader.event(record);
  }
  reader.end?.();
  return reader.facts;
}
