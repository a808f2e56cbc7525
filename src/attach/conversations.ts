import { readFileSync } from 'node:fs';
import type { NamedAgent } from '../agents/agent.js';
import type { Joined, SavedEvidence } from '../agents/attacher.js';
import type { Guard } from '../agents/guarding.js';
import type { LogReader } from '../agents/reader.js';
import { statOf } from '../base/files.js';
import { noteFault, type RunEvidence } from '../logs/ending.js';
import { createEventParser } from '../logs/events.js';

/** What one process of an agent has left for us to read. */
export interface Conversations {
  /** One for each main conversation that could be read. */
  read: RunEvidence[];
  /** Every file that belongs to them. */
  files: string[];
  doubts: string[];
}

export interface ConversationFollower {
  /** Notes a file that the hook has named. */
  note(file: string): void;
  /** The guard, deaf to the calls that a resumed conversation holds from earlier runs. */
  withoutHistory(guard: Guard): Guard;
  /** Reads them once the agent has ended. */
  read(joined: Joined): Conversations;
}

/** A file as it was when the hook first named it. */
interface Naming {
  time: number;
  size: number;
}

function missingDoubt({ name }: NamedAgent): string {
  return `${name} left no saved conversation that we can read, so its own refusals cannot be seen. Remove any option that turns saving off.`;
}

/** Throws an error that is not the disk's. */
function unreadDoubt(agent: NamedAgent, error: unknown): string {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
  if (error.code !== 'EACCES') return missingDoubt(agent);
  return `${agent.name} saved its conversation where the job's user may not read, so its own refusals cannot be seen. Make its home readable.`;
}

export function followConversations(agent: NamedAgent): ConversationFollower {
  const named = new Map<string, Naming>();
  let isInHistory = false;

  function readFile(file: string, historyBytes: number, reader: LogReader, faults: string[]): void {
    const sink = { event: reader.event, text: () => {}, fault: (why: string) => noteFault(faults, why) };
    const parser = createEventParser('its saved conversation', sink);
    const bytes = readFileSync(file);
    const { error } = reader.facts;
    isInHistory = true;
    parser.write(bytes.subarray(0, historyBytes));
    isInHistory = false;
    // That an earlier run failed, as at its limit on turns, is often why this one resumes it.
    reader.facts.error = error;
    parser.write(bytes.subarray(historyBytes));
    parser.end();
  }

  /** Returns the files of the conversation, with its subagents'. */
  function readFiles(main: string, { time, size }: Naming, reader: LogReader, faults: string[]): string[] {
    const files = new Set([main]);
    for (const file of files) {
      const stat = statOf(file);
      const subagentsHistory = stat && stat.mtimeMs < time ? stat.size : 0;
      readFile(file, file === main ? size : subagentsHistory, reader, faults);
      for (const subagentFile of reader.subagentFiles?.(file) ?? []) files.add(subagentFile);
    }
    reader.end?.();
    return [...files];
  }

  function readSaved(evidence: SavedEvidence): Conversations {
    const conversations: Conversations = { read: [], files: [], doubts: named.size === 0 ? [missingDoubt(agent)] : [] };
    for (const [file, naming] of named) {
      const reader = evidence.createReader();
      const faults: string[] = [];
      try {
        conversations.files.push(...readFiles(file, naming, reader, faults));
        conversations.read.push({ facts: reader.facts, faults });
      } catch (error) {
        conversations.files.push(file);
        conversations.doubts.push(unreadDoubt(agent, error));
      }
    }
    return conversations;
  }

  return {
    note(file) {
      if (!named.has(file)) named.set(file, { time: Date.now(), size: statOf(file)?.size ?? 0 });
    },
    withoutHistory: (guard) => ({
      ...guard,
      observe(seen) {
        if (!isInHistory) guard.observe(seen);
      },
    }),
    read({ evidence }) {
      if (evidence.kind === 'saved') return readSaved(evidence);
      return { read: evidence.end().map((facts) => ({ facts, faults: [] })), files: [], doubts: [] };
    },
  };
}
