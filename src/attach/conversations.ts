import { readFileSync, statSync } from 'node:fs';
import type { NamedAgent } from '../agents/agent.js';
import type { Joined, SavedEvidence } from '../agents/attacher.js';
import type { LogReader, Observe } from '../agents/reader.js';
import { statOf } from '../base/files.js';
import { noteFault, type RunEvidence } from '../logs/ending.js';
import { createEventParser } from '../logs/events.js';
import type { LineSplitter } from '../logs/lines.js';
import { targetOf } from '../scope/call.js';
import type { Observation } from '../verdict/observation.js';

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
  /** Once the agent has ended: reads them, and passes on each of their calls as an observation. */
  joinIntoLedger(joined: Joined): Conversations;
}

/** The file of a main conversation, as it was when the hook first named it. */
interface Naming {
  main: string;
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

/** One file of a conversation, split where this run began. */
interface Parts {
  history: Buffer;
  current: Buffer;
}

/** A subagent's file that has not changed since the main one was named is all history. */
function partsOf(file: string, { main, time, size }: Naming): Parts {
  const bytes = readFileSync(file);
  const subagentsHistory = statSync(file).mtimeMs < time ? bytes.length : 0;
  const historyBytes = file === main ? size : subagentsHistory;
  return { history: bytes.subarray(0, historyBytes), current: bytes.subarray(historyBytes) };
}

function parserFor(reader: LogReader, faults: string[]): LineSplitter {
  const sink = { event: reader.event, text: () => {}, fault: (why: string) => noteFault(faults, why) };
  return createEventParser('its saved conversation', sink);
}

/** Gives the reader each file of a conversation, with its subagents', and then ends it. Returns those files. */
function readEach(main: string, reader: LogReader, read: (file: string) => void): string[] {
  const files = new Set([main]);
  for (const file of files) {
    read(file);
    for (const subagentFile of reader.subagentFiles?.(file) ?? []) files.add(subagentFile);
  }
  reader.end?.();
  return [...files];
}

function keyOf({ id, call, outcome }: Observation): string {
  return JSON.stringify([id, call.tool, targetOf(call), outcome]);
}

/**
 * Leaves out what a resumed conversation holds from earlier runs. A reader may tell of a call at any time up to its end,
 * so the history is first read by itself, and each observation of that is dropped once. One that reads otherwise the
 * second time, as when Codex's reader numbers it anew, counts for this run: a false alarm at worst, and no missed denial.
 */
function withoutHistory(evidence: SavedEvidence, naming: Naming): Observe {
  const counts = new Map<string, number>();
  const reader = evidence.createReader((seen) => counts.set(keyOf(seen), (counts.get(keyOf(seen)) ?? 0) + 1));
  readEach(naming.main, reader, (file) => parserFor(reader, []).write(partsOf(file, naming).history));
  return (seen) => {
    const left = counts.get(keyOf(seen)) ?? 0;
    if (left > 0) counts.set(keyOf(seen), left - 1);
    else evidence.observe(seen);
  };
}

function readConversation(evidence: SavedEvidence, naming: Naming): RunEvidence & { files: string[] } {
  const reader = evidence.createReader(withoutHistory(evidence, naming));
  const faults: string[] = [];
  const files = readEach(naming.main, reader, (file) => {
    const { history, current } = partsOf(file, naming);
    const parser = parserFor(reader, faults);
    const { error } = reader.facts;
    parser.write(history);
    // That an earlier run failed, as at its limit on turns, is often why this one resumes it. Every other fact carries over.
    reader.facts.error = error;
    parser.write(current);
    parser.end();
  });
  return { facts: reader.facts, faults, files };
}

export function followConversations(agent: NamedAgent): ConversationFollower {
  const named = new Map<string, Naming>();

  function readSaved(evidence: SavedEvidence): Conversations {
    const conversations: Conversations = { read: [], files: [], doubts: named.size === 0 ? [missingDoubt(agent)] : [] };
    for (const [file, naming] of named) {
      try {
        const { files, ...read } = readConversation(evidence, naming);
        conversations.files.push(...files);
        conversations.read.push(read);
      } catch (error) {
        // It still counts as known, or it would also be taken for a stray agent's.
        conversations.files.push(file);
        conversations.doubts.push(unreadDoubt(agent, error));
      }
    }
    return conversations;
  }

  return {
    note(file) {
      // Only the first naming tells where this run's part of the file begins.
      if (!named.has(file)) named.set(file, { main: file, time: Date.now(), size: statOf(file)?.size ?? 0 });
    },
    joinIntoLedger({ evidence }) {
      if (evidence.kind === 'saved') return readSaved(evidence);
      return { read: evidence.end().map((facts) => ({ facts, faults: [] })), files: [], doubts: [] };
    },
  };
}
