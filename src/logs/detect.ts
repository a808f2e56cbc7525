import type { Agent } from '../agents/agent.js';
import type { EventFormat, LogReader } from '../agents/reader.js';
import { AGENTS, NAMED_AGENTS } from '../agents/registry.js';
import type { Json } from '../base/json.js';
import type { Observation } from '../verdict/observation.js';
import { noteFault } from './ending.js';
import type { EventSink } from './events.js';
import { lookalikeOf } from './lookalikes.js';

/** An agent, with one of the formats that it writes. */
interface Source {
  agent: Agent;
  format: EventFormat;
}

export interface Detected extends Source {
  reader: LogReader;
}

/** Reads the log files of one run, and tells from them which agent it was. */
export interface DetectingReader extends EventSink {
  /** What could not be read. */
  faults: string[];
  detected(): Detected | undefined;
  /** The agent that wrote the log, when it is one whose log only looks like one that we read. */
  lookalike(): string | undefined;
  endFile(): void;
  end(): void;
}

const SOURCES: Source[] = [
  ...AGENTS.map((agent) => ({ agent, format: agent.log })),
  ...NAMED_AGENTS.flatMap((agent) => (agent.conversation ? { agent, format: agent.conversation } : [])),
];

function sourceOf(event: Json): Source | undefined {
  return SOURCES.find(({ format }) => format.recognises(event));
}

function wantsLine({ format }: Source, line: string): boolean {
  return !!format.marks?.test(line);
}

function mixture(first: Agent, second: Agent): string {
  if (first === second) return `The logs mix ${first.name}'s output with a saved conversation. Audit one or the other.`;
  return `The logs mix the output of ${first.name} and ${second.name}. Audit one run at a time.`;
}

export function createDetectingReader(observe: (seen: Observation) => void): DetectingReader {
  const faults: string[] = [];
  /** Lines of plain text that some agent's reader wants, from before the agent was known. */
  const earlyLines: string[] = [];
  let detected: Detected | undefined;
  let lookalike: string | undefined;
  let lastFileWasCut = false;

  function text(line: string): void {
    if (detected && wantsLine(detected, line)) detected.reader.text?.(line);
    if (!detected && SOURCES.some((source) => wantsLine(source, line))) earlyLines.push(line);
  }

  function detect(source: Source | undefined): void {
    if (!source || lookalike) return;
    detected = { ...source, reader: source.format.createReader({ observe, isLaunched: false, servers: [] }) };
    for (const line of earlyLines) text(line);
  }

  function read({ agent, format, reader }: Detected, json: Json): void {
    const isOwn = format.recognises(json);
    const other = isOwn ? undefined : sourceOf(json);
    if (other) {
      noteFault(faults, mixture(agent, other.agent));
      return;
    }
    if (isOwn && lastFileWasCut) noteFault(faults, 'One of the logs ends before its run had finished.');
    lastFileWasCut = false;
    reader.event(json);
  }

  return {
    faults,
    detected: () => detected,
    lookalike: () => lookalike,
    event(json) {
      if (!detected) {
        lookalike ??= lookalikeOf(json);
        detect(sourceOf(json));
      }
      if (detected) read(detected, json);
    },
    text,
    fault: (why) => noteFault(faults, why),
    endFile() {
      const facts = detected?.reader.facts;
      // The file after a saved conversation may be a subagent's.
      const isLog = detected?.format === detected?.agent.log;
      lastFileWasCut = isLog && !!facts?.started && !facts.finished;
    },
    end() {
      // With no event at all, a refusal on stderr can still tell the agent.
      if (!detected) detect(SOURCES.find((source) => earlyLines.some((line) => wantsLine(source, line))));
      detected?.reader.end?.();
    },
  };
}
