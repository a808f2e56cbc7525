import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { modelKeysOf } from '../agents/registry.js';
import { settingsOfServers } from '../agents/shared/mcp.js';
import type { Env } from '../base/env.js';
import type { Redact } from '../base/redact.js';
import { createRedactor, secretsIn } from '../base/redact.js';
import type { Options } from '../inputs/options.js';
import { openTranscript, type Transcript } from '../logs/transcript.js';
import { decisionLine } from '../report/terminal.js';
import type { Scope } from '../scope/grammar/scope.js';
import { createMatcher, type Matcher } from '../scope/rules/matcher.js';
import type { Recorded } from '../verdict/decision.js';
import { createLedger, type Ledger } from '../verdict/ledger.js';
import { isFailingDenial, type Report, type Stop } from '../verdict/report.js';
import { agentEnv } from './environment.js';
import type { Host } from './host.js';
import { createRunFolder, placeOf } from './place.js';

/** All that one launched run shares. */
export interface Session {
  options: Options;
  host: Host;
  /** The environment that the agent starts from. */
  env: Env;
  /** Where a relative `command` is looked for. */
  commandFolder: string;
  /** The agent's private config folder and TMPDIR. */
  home: string;
  temp: string;
  matcher: Matcher;
  ledger: Ledger;
  transcript: Transcript;
  redact: Redact;
  /** Adds a secret that is made during the run. */
  hide(secret: string): void;
  say(line: string): void;
  /** Aborted, with a Stop as its reason, when the agent must end early. */
  signal: AbortSignal;
  stop(why: Stop): void;
  /** Does the run's work, then removes all but the transcript. */
  finish(work: () => Promise<Report>): Promise<Report>;
}

export interface SessionOptions {
  /** Changes to the step's environment. */
  env?: Env;
  commandFolder?: string;
}

const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

function remove(folder: string, { say }: Host): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    say(`${folder} could not be removed.`);
  }
}

export function openSession(options: Options, scope: Scope, host: Host, extra: SessionOptions = {}): Session {
  const { launcher } = options.agent;
  const secrets = secretsIn(host.env, settingsOfServers(options.servers));
  let redactor = createRedactor(secrets);
  const redact: Redact = (text) => redactor(text);
  const folder = createRunFolder(host.env);
  const [home, temp, transcriptFile] = [join(folder, 'home'), join(folder, 'tmp'), join(folder, 'transcript.jsonl')];
  for (const own of [home, temp]) mkdirSync(own);
  const env = agentEnv({ ...host.env, ...extra.env }, options.workspace, temp);
  const place = placeOf(options.workspace, host.env, host.dist);
  const matcher = createMatcher(scope, {
    ...place,
    temp,
    sealed: [...(place.sealed ?? []), folder],
    readable: launcher?.readable.map((name) => join(home, name)),
    modelKeys: launcher && modelKeysOf(launcher, { ...options, env }),
  });

  const stopping = new AbortController();
  const cancel = (): void => stopping.abort('cancelled');
  // These stay to the end, so that the runner's second signal cannot cut off the report.
  for (const name of CANCEL_SIGNALS) process.on(name, cancel);
  let denials = 0;
  function onChange({ decision, unasked }: Recorded): void {
    if (options.mode === 'dry-run') return;
    host.say(decisionLine(decision));
    if (unasked) stopping.abort('guard');
    if (isFailingDenial(decision) && ++denials === options.maxDenials) stopping.abort('max-denials');
  }
  const ledger = createLedger({ matcher: () => matcher, redact, guarded: !!launcher, onChange });
  const transcript = openTranscript(transcriptFile, redact);

  return {
    options,
    host,
    env,
    home,
    temp,
    matcher,
    ledger,
    transcript,
    redact,
    signal: stopping.signal,
    commandFolder: extra.commandFolder ?? options.workspace,
    hide(secret) {
      secrets.push(secret);
      redactor = createRedactor(secrets);
    },
    say: (line) => host.say(redact(line)),
    stop: (why) => stopping.abort(why),
    async finish(work) {
      let report: Report | undefined;
      try {
        report = await work();
        return report;
      } finally {
        const isKept = transcript.close() && report;
        if (isKept) isKept.transcriptFile = transcriptFile;
        else if (report) host.say('The transcript could not be written.');
        // The agent's own state holds the whole conversation, unredacted.
        for (const own of isKept ? [home, temp] : [folder]) remove(own, host);
      }
    },
  };
}
