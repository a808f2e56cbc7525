import type { Agent, LogReader } from '../agents/agent.js';
import { AGENTS } from '../agents/registry.js';
import type { Json } from '../base/json.js';
import type { Observation } from '../verdict/observation.js';
import { noteFault } from './ending.js';
import type { EventSink } from './events.js';

export interface Detected {
  agent: Agent;
  reader: LogReader;
}

/** Reads the log files of one run, and tells from them which agent it was. */
export interface DetectingReader extends EventSink {
  /** What could not be read. */
  faults: string[];
  detected(): Detected | undefined;
  endFile(): void;
  end(): void;
}

function agentOfEvent(event: Json): Agent | undefined {
  return AGENTS.find(({ log }) => log.recognises(event));
}

function wantsLine({ log }: Agent, line: string): boolean {
  return !!log.marks?.test(line);
}

export function createDetectingReader(observe: (seen: Observation) => void): DetectingReader {
  const faults: string[] = [];
  /** Lines of plain text that some agent's reader wants, from before the agent was known. */
  const earlyLines: string[] = [];
  let detected: Detected | undefined;
  let lastFileWasCut = false;

  function text(line: string): void {
    if (detected && wantsLine(detected.agent, line)) detected.reader.text?.(line);
    if (!detected && AGENTS.some((agent) => wantsLine(agent, line))) earlyLines.push(line);
  }

  function detect(agent: Agent | undefined): void {
    if (!agent) return;
    detected = { agent, reader: agent.log.createReader({ observe, isLaunched: false, servers: [] }) };
    for (const line of earlyLines) text(line);
  }

  function event(json: Json): void {
    if (!detected) detect(agentOfEvent(json));
    if (!detected) return;
    const isOwn = detected.agent.log.recognises(json);
    const other = isOwn ? undefined : agentOfEvent(json);
    if (other) {
      noteFault(
        faults,
        `The logs mix the output of ${detected.agent.name} and ${other.name}. Audit one run at a time.`,
      );
      return;
    }
    if (isOwn && lastFileWasCut) noteFault(faults, 'One of the logs ends before its run had finished.');
    lastFileWasCut = false;
    detected.reader.event(json);
  }

  return {
    faults,
    detected: () => detected,
    event,
    text,
    fault: (why) => noteFault(faults, why),
    endFile() {
      const facts = detected?.reader.facts;
      lastFileWasCut = !!facts?.started && !facts.finished;
    },
    end() {
      // With no event at all, a refusal on stderr can still tell the agent.
      if (!detected) detect(AGENTS.find((agent) => earlyLines.some((line) => wantsLine(agent, line))));
      detected?.reader.end?.();
    },
  };
}
