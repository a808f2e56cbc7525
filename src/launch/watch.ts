import type { DelayWatcher, LogReader } from '../agents/reader.js';
import { shellQuote } from '../base/bash-text.js';
import type { Env } from '../base/env.js';
import { messageOf } from '../base/input-error.js';
import type { Json } from '../base/json.js';
import { runProcess } from '../base/process/process.js';
import { cut } from '../base/text.js';
import { serversOf } from '../inputs/options.js';
import { type Exit, noteFault, type RunEvidence } from '../logs/ending.js';
import { createEventParser, type EventSink } from '../logs/events.js';
import type { LineSplitter } from '../logs/lines.js';
import { delayLine } from '../report/progress.js';
import type { Observation } from '../verdict/observation.js';
import type { Session } from './session.js';

export interface Watch {
  program: string;
  args: string[];
  env: Env;
  input: string;
  /** Sees each event before the log's reader does. */
  onEvent?(event: Json): void;
}

export interface Watched extends RunEvidence {
  exit: Exit;
  commandLine: string;
  /** The last line of stdout that was not an event. */
  lastLine?: string;
}

/** What is gathered from both pipes while the agent runs. */
interface Reading {
  reader: LogReader;
  delays?: DelayWatcher;
  faults: string[];
  /** The latest plain lines, for saying why the agent failed. */
  lastWords: string[];
  lastLine?: string;
}

const MAX_LAST_WORDS = 5;
/** The frames of a stack trace, and the braces around an error's fields, would crowd out its message. */
const TRACE_LINE = /^at |^[{}]$/;

function startReading({ options, ledger, stopped, say, redact }: Session): Reading {
  function observe(seen: Observation): void {
    // Once the limit is reached, what is still in the pipes would only blur the count.
    if (stopped() !== 'max-denials') ledger.observe(seen);
  }
  const servers = Object.keys(serversOf(options));
  const { log } = options.agent;
  return {
    reader: log.createReader({ observe, isLaunched: true, servers }),
    delays: log.watchDelays?.((delay) => say(delayLine(delay, redact))),
    faults: [],
    lastWords: [],
  };
}

function sinkFor(pipe: 'stdout' | 'stderr', session: Session, reading: Reading, { onEvent }: Watch): EventSink {
  const { options, transcript, redact } = session;
  const { log } = options.agent;
  // Only a generic tool gives decisions on stderr.
  const hasEvents = pipe === 'stdout' || options.kind === 'generic';
  return {
    event(event, text) {
      if (!hasEvents) {
        transcript.line(text);
        return;
      }
      transcript.event(event, text);
      onEvent?.(event);
      reading.reader.event(event);
      reading.delays?.event?.(event);
    },
    text(line) {
      transcript.line(line);
      if (pipe === 'stdout') reading.lastLine = line;
      if (log.marks?.test(line)) reading.reader.text?.(line);
      reading.delays?.text?.(line);
      if (!TRACE_LINE.test(line)) reading.lastWords.push(cut(redact(line), 300));
      if (reading.lastWords.length > MAX_LAST_WORDS) reading.lastWords.shift();
    },
    fault(why) {
      if (hasEvents) noteFault(reading.faults, why);
    },
  };
}

/** Starts the agent, and reads its log as it arrives. */
export async function watchAgent(session: Session, watch: Watch): Promise<Watched> {
  const { options, redact, signal } = session;
  const { program, args, env, input } = watch;
  const reading = startReading(session);
  const stdout = createEventParser('stdout', sinkFor('stdout', session, reading, watch));
  const stderr = createEventParser('stderr', sinkFor('stderr', session, reading, watch));

  function feed(parser: LineSplitter, chunk: Buffer): void {
    try {
      parser.write(chunk);
    } catch (error) {
      noteFault(reading.faults, `scopegate could not read the log: ${redact(messageOf(error))}.`);
      session.stop('guard');
    }
  }

  const commandLine = [program, ...args].map((word) => shellQuote(redact(word))).join(' ');
  session.say(`Starting: ${commandLine}`);
  const running = runProcess({
    program,
    args,
    env,
    input,
    cwd: options.workspace,
    stdout: (chunk) => feed(stdout, chunk),
    stderr: (chunk) => feed(stderr, chunk),
    signal,
    // An agent that is not guarded could do anything in the time that it was given.
    mustEndAtOnce: () => session.stopped() === 'guard',
  });
  session.edge.onAgentStarted?.();
  const exit = await running;
  // The parsers give up their last lines before the reader sums up.
  stdout.end();
  stderr.end();
  const { reader, faults, lastWords, lastLine } = reading;
  reader.end?.();
  return { facts: reader.facts, faults, exit: { ...exit, said: lastWords.join(' ') }, commandLine, lastLine };
}
