import type { LogFacts } from '../agents/agent.js';
import { shellQuote } from '../base/bash-text.js';
import type { Env } from '../base/env.js';
import { messageOf } from '../base/input-error.js';
import type { Json } from '../base/json.js';
import { runProcess } from '../base/process.js';
import { cut } from '../base/text.js';
import { type Exit, noteFault } from '../logs/ending.js';
import { createEventParser, type EventSink } from '../logs/events.js';
import type { LineSplitter } from '../logs/lines.js';
import type { Session } from './session.js';

export interface Watch {
  program: string;
  args: string[];
  env: Env;
  input: string;
  /** Sees each event before the log's reader does. */
  onEvent?(event: Json): void;
}

export interface Watched {
  facts: LogFacts;
  faults: string[];
  exit: Exit;
  commandLine: string;
  /** The last line of stdout that was not an event. */
  lastLine?: string;
}

const LAST_LINES = 5;

/** Starts the agent, and reads its log as it arrives. */
export async function watchAgent(session: Session, { program, args, env, input, onEvent }: Watch): Promise<Watched> {
  const { options, ledger, transcript, redact, signal } = session;
  const { log, launcher } = options.agent;
  // Once the limit is reached, what is still in the pipes would only blur the count.
  const observe: typeof ledger.observe = (observation) =>
    signal.reason === 'max-denials' ? undefined : ledger.observe(observation);
  const reader = log.createReader({ observe, isLaunched: true, servers: Object.keys(options.servers) });
  const faults: string[] = [];
  const lastLines: string[] = [];

  let lastLine: string | undefined;

  function sinkFor(isStdout: boolean): EventSink {
    // Only a generic tool gives decisions on stderr.
    const hasEvents = isStdout || !launcher;
    return {
      event(event, text) {
        if (hasEvents) onEvent?.(event);
        const fragment = log.fragment?.(event);
        if (fragment === undefined) transcript.line(text);
        else transcript.fragment(fragment);
        if (hasEvents) reader.event(event);
      },
      text(line) {
        transcript.line(line);
        if (isStdout) lastLine = line;
        if (log.marks?.test(line)) reader.text?.(line);
        if (!/^at |^[{}]$/.test(line) && lastLines.push(cut(redact(line), 300)) > LAST_LINES) lastLines.shift();
      },
      fault: (why) => (hasEvents ? noteFault(faults, why) : undefined),
    };
  }
  const feed =
    (parser: LineSplitter) =>
    (chunk: Buffer): void => {
      try {
        parser.write(chunk);
      } catch (error) {
        noteFault(faults, `scopegate could not read the log: ${redact(messageOf(error))}.`);
        session.stop('guard');
      }
    };
  const [stdout, stderr] = [createEventParser('stdout', sinkFor(true)), createEventParser('stderr', sinkFor(false))];

  const commandLine = [program, ...args].map((word) => shellQuote(redact(word))).join(' ');
  session.say(`Starting: ${commandLine}`);
  const running = runProcess({
    program,
    args,
    env,
    input,
    signal,
    cwd: options.workspace,
    stdout: feed(stdout),
    stderr: feed(stderr),
  });
  session.host.onStarted?.();
  const exit = await running;
  stdout.end();
  stderr.end();
  reader.end?.();
  return { facts: reader.facts, faults, exit: { ...exit, said: lastLines.join(' ') }, commandLine, lastLine };
}
