import { readFileSync, statSync } from 'node:fs';
import type { NamedAgent } from '../agents/agent.js';
import type { Joined, SavedEvidence } from '../agents/attacher.js';
import type { LogReader } from '../agents/reader.js';
import { statOf } from '../base/files.js';
import { noteFault, type RunEvidence } from '../logs/ending.js';
import { createEventParser } from '../logs/events.js';
import type { LineSplitter } from '../logs/lines.js';
import { targetOf } from '../scope/call.js';
import { callKeyOf, type Observation } from '../verdict/observation.js';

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

interface SavedConversation extends RunEvidence {
  /** Its own, and its subagents'. */
  files: string[];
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

/** Throws for the main file. Without a subagent's, the rest of the conversation still counts. */
function partsOrFault(file: string, naming: Naming, faults: string[]): Parts {
  try {
    return partsOf(file, naming);
  } catch (error) {
    if (file === naming.main) throw error;
    noteFault(faults, "A subagent's saved conversation cannot be read, so its own refusals cannot be seen.");
    return { history: Buffer.alloc(0), current: Buffer.alloc(0) };
  }
}

/** Reads each file once, so that both readings of a conversation meet the same bytes. */
function partsReader(naming: Naming, faults: string[]): (file: string) => Parts {
  const known = new Map<string, Parts>();
  return (file) => {
    const parts = known.get(file) ?? partsOrFault(file, naming, faults);
    known.set(file, parts);
    return parts;
  };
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

function keyOf(seen: Observation): string {
  const { call, outcome } = seen;
  return JSON.stringify([callKeyOf(seen), call.tool, targetOf(call), outcome]);
}

/**
 * Each earlier observation cancels one that is like it, the first. One that reads otherwise the second time, as when
 * Codex's reader numbers it anew, counts for this run: a false alarm at worst, and no missed denial.
 */
export function withoutEarlier(all: Observation[], earlier: Observation[]): Observation[] {
  const toCancel = new Map<string, number>();
  for (const key of earlier.map(keyOf)) toCancel.set(key, (toCancel.get(key) ?? 0) + 1);
  const own: Observation[] = [];
  for (const seen of all) {
    const key = keyOf(seen);
    const count = toCancel.get(key) ?? 0;
    if (count > 0) toCancel.set(key, count - 1);
    else own.push(seen);
  }
  return own;
}

function readHistory(reader: LogReader, main: string, parts: (file: string) => Parts): void {
  readEach(main, reader, (file) => parserFor(reader, []).write(parts(file).history));
}

function readWhole(
  reader: LogReader,
  main: string,
  parts: (file: string) => Parts,
  faults: string[],
): SavedConversation {
  const files = readEach(main, reader, (file) => {
    const { history, current } = parts(file);
    const parser = parserFor(reader, faults);
    parser.write(history);
    if (file === main) reader.forgetFailure?.();
    parser.write(current);
    parser.end();
  });
  return { facts: reader.facts, faults, files };
}

/**
 * A resumed conversation also holds the calls of earlier runs, and a reader may tell of a call at any time up to its end.
 * So this run's calls are those of the whole, without those of the history alone.
 */
function readConversation(evidence: SavedEvidence, naming: Naming): SavedConversation {
  const readerInto = (list: Observation[]): LogReader => evidence.createReader((seen) => list.push(seen), naming.main);
  const faults: string[] = [];
  const parts = partsReader(naming, faults);
  const earlier: Observation[] = [];
  const all: Observation[] = [];
  readHistory(readerInto(earlier), naming.main, parts);
  const conversation = readWhole(readerInto(all), naming.main, parts, faults);
  for (const seen of withoutEarlier(all, earlier)) evidence.observe(seen);
  return conversation;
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
