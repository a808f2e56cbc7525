import { readFileSync } from 'node:fs';
import type { NamedAgent } from '../agents/agent.js';
import type { Joined } from '../agents/attacher.js';
import type { LogReader } from '../agents/reader.js';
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

/** Returns the files of the conversation, with its subagents'. */
function readFiles(main: string, reader: LogReader, faults: string[]): string[] {
  const files = new Set([main]);
  for (const file of files) {
    const sink = { event: reader.event, text: () => {}, fault: (why: string) => noteFault(faults, why) };
    const parser = createEventParser('its saved conversation', sink);
    parser.write(readFileSync(file));
    parser.end();
    for (const subagentFile of reader.subagentFiles?.(file) ?? []) files.add(subagentFile);
  }
  reader.end?.();
  return [...files];
}

/** Reads them once the agent has ended. `named` has the files that its hook told of. */
export function readConversations(
  { name }: NamedAgent,
  { evidence }: Joined,
  named: ReadonlySet<string>,
): Conversations {
  if (evidence.kind === 'live')
    return { read: evidence.end().map((facts) => ({ facts, faults: [] })), files: [], doubts: [] };
  const missing = `${name} left no saved conversation that we can read, so its own refusals cannot be seen. Remove any option that turns saving off.`;
  const conversations: Conversations = { read: [], files: [], doubts: named.size === 0 ? [missing] : [] };
  for (const file of named) {
    const reader = evidence.createReader();
    const faults: string[] = [];
    try {
      conversations.files.push(...readFiles(file, reader, faults));
      conversations.read.push({ facts: reader.facts, faults });
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      conversations.doubts.push(missing);
    }
  }
  return conversations;
}
