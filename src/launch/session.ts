import { cancelSignal } from '../base/cancel.js';
import type { Env } from '../base/env.js';
import type { LaunchOptions } from '../inputs/options.js';
import { openTranscript, type Transcript } from '../logs/transcript.js';
import { decisionLine, failureLine } from '../report/progress.js';
import type { Scope } from '../scope/grammar/scope.js';
import { decide } from '../verdict/decision.js';
import { isFailingDenial } from '../verdict/kinds.js';
import { createLedger, type Ledger } from '../verdict/ledger.js';
import type { Report, Stop } from '../verdict/report.js';
import { type Row, ranUnasked } from '../verdict/row.js';
import type { Edge } from './edge.js';
import { agentEnv } from './environment.js';
import { type Prepared, prepare } from './prepare.js';
import { createRunFolder, fullTempText, isTempFull, type RunFolder, removeRunFolder } from './run-folder.js';

/** The way to end the agent early. The first reason that is given stands. */
interface Stopper {
  signal: AbortSignal;
  stop(why: Stop): void;
  stopped(): Stop | undefined;
}

/** All that one launched run shares. */
export interface Session<Options extends LaunchOptions = LaunchOptions> extends Prepared, Stopper {
  options: Options;
  edge: Edge;
  /** The environment that the agent starts from. */
  env: Env;
  /** Where a relative `command` is looked for. */
  commandFolder: string;
  runFolder: RunFolder;
  ledger: Ledger;
  transcript: Transcript;
  /** Prints one line of progress, redacted. */
  say(line: string): void;
}

/** What a dry run does otherwise than a run. */
export interface Staging {
  scope?: Scope;
  /** Changes to the step's environment. */
  env?: Env;
  commandFolder?: string;
}

function createStopper(): Stopper {
  const controller = new AbortController();
  let reason: Stop | undefined;
  function stop(why: Stop): void {
    reason ??= why;
    controller.abort();
  }
  cancelSignal().addEventListener('abort', () => stop('cancelled'));
  return { signal: controller.signal, stop, stopped: () => reason };
}

/** Prints each decision as it is made, and stops the run when it must not go on. */
function followDecisions({ maxDenials }: LaunchOptions, { say }: Edge, { stop }: Stopper): (row: Row) => void {
  // A row comes again when the log overturns it, so rows are counted, not calls of this function.
  const denials = new Set<Row>();
  return (row) => {
    const isFailing = isFailingDenial(row);
    say(decisionLine(decide(row), isFailing));
    if (ranUnasked(row)) stop('guard');
    if (isFailing && !row.mayBeWithdrawn) denials.add(row);
    else denials.delete(row);
    if (denials.size === maxDenials) stop('max-denials');
  };
}

function openSession<Options extends LaunchOptions>(
  options: Options,
  edge: Edge,
  runFolder: RunFolder,
  { scope, env, commandFolder = options.workspace }: Staging,
): Session<Options> {
  const prepared = prepare(options, edge, { scope, runFolder });
  const stopper = createStopper();
  // A dry run's canaries are meant to be refused, so they are neither printed nor counted.
  const onChange = options.mode === 'run' ? followDecisions(options, edge, stopper) : undefined;
  const onFailure = options.mode === 'run' ? (row: Row) => edge.say(failureLine(decide(row))) : undefined;
  return {
    ...prepared,
    ...stopper,
    options,
    edge,
    env: agentEnv({ ...edge.env, ...env }, options.workspace, runFolder.temp),
    commandFolder,
    runFolder,
    ledger: createLedger({ ...prepared, isGuarded: options.kind === 'named', onChange, onFailure }),
    transcript: openTranscript(runFolder.transcriptFile, prepared.redact, options.agent.log),
    say: (line) => edge.say(prepared.redact(line)),
  };
}

function remove(folder: string, { say }: Edge): void {
  try {
    removeRunFolder(folder);
  } catch {
    say(`${folder} could not be removed.`);
  }
}

/** Does a launched run's work, then removes all its files but the transcript. */
export async function withSession<Options extends LaunchOptions>(
  options: Options,
  edge: Edge,
  staging: Staging,
  work: (session: Session<Options>) => Promise<Report>,
): Promise<Report> {
  const runFolder = createRunFolder(edge.env);
  let leftovers = [runFolder.root];
  try {
    const session = openSession(options, edge, runFolder, staging);
    const report = await work(session).finally(session.transcript.close);
    if (!session.transcript.isWhole()) {
      edge.say('The transcript could not be written.');
      if (isTempFull(edge.env)) edge.say(fullTempText(edge.env));
      return report;
    }
    // The agent's own state holds the whole conversation, unredacted.
    leftovers = [runFolder.config, runFolder.temp, runFolder.agent];
    return { ...report, transcriptFile: runFolder.transcriptFile };
  } finally {
    for (const folder of leftovers) remove(folder, edge);
  }
}
