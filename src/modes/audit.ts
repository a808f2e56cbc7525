import { parseTypedScope } from '../agents/pasted.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import { nativeFixOf } from '../agents/shared/native/fix.js';
import { cancelSignal } from '../base/cancel.js';
import { collect, InputError } from '../base/input-error.js';
import { quote } from '../base/text.js';
import { refuseUtf16, unreadable } from '../inputs/input-files.js';
import type { AuditOptions } from '../inputs/options.js';
import type { Edge } from '../launch/edge.js';
import { prepare, redactorFor } from '../launch/prepare.js';
import { chunksOf } from '../logs/chunks.js';
import { createDetectingReader, type Detected, type DetectingReader } from '../logs/detect.js';
import { endingOf } from '../logs/ending.js';
import { createEventParser, type EventSink } from '../logs/events.js';
import { parseScope, type Scope } from '../scope/grammar/scope.js';
import { judgesAllowedCalls } from '../verdict/coverage.js';
import { type Evidence, judge } from '../verdict/judge.js';
import { createLedger, type Ledger } from '../verdict/ledger.js';
import { endingWith } from '../verdict/observation.js';
import type { Report } from '../verdict/report.js';
import type { Rules } from '../verdict/ruled-call.js';

const CANCELLED = 'The audit was cancelled before it had read the whole log.';

interface Audit {
  rules: Rules;
  ledger: Ledger;
}

/** The part of the evidence that depends on which agent wrote the log. */
type AboutAgent = Pick<Evidence, 'agent' | 'testedVersion' | 'ending' | 'result' | 'usage'>;

/** Returns how many bytes it read: all, unless it was cancelled. `name` is for messages. */
async function readLog(path: string, name: string, sink: EventSink): Promise<number> {
  const parser = createEventParser(name, sink);
  let size = 0;
  try {
    for await (const chunk of chunksOf(path, cancelSignal())) {
      if (size === 0) refuseUtf16(chunk, `log-file: ${JSON.stringify(path)}`);
      size += chunk.length;
      parser.write(chunk);
    }
  } catch (error) {
    if (cancelSignal().aborted) return size;
    const isFileError = error instanceof Error && 'syscall' in error;
    throw isFileError ? new InputError({ input: 'log-file', message: unreadable(path, error).message }) : error;
  }
  parser.end();
  return size;
}

function scopeFor({ scope }: AuditOptions, detected: Detected | undefined): Scope {
  if (detected) return parseTypedScope(scope, detected.agent.kind === 'generic');
  // With no agent known, a scope for either kind will do.
  return collect([], undefined, () => parseScope(scope, true)) ?? parseTypedScope(scope, false);
}

function startAudit(options: AuditOptions, edge: Edge, detected: Detected | undefined): Audit {
  const loggedWorkspace = options.isWorkspaceGiven ? undefined : detected?.reader.facts.workspace;
  const workspace = loggedWorkspace || options.workspace;
  const rules = prepare({ ...options, workspace }, edge, {
    scope: scopeFor(options, detected),
    loggedAgent: detected?.agent,
  });
  return { rules, ledger: createLedger({ ...rules, isGuarded: false }) };
}

function whyUnreadable(lookalike: string | undefined, isEmpty: boolean): string {
  if (isEmpty) return 'The log is empty. Did the step that writes it run?';
  if (lookalike) return `The log is that of ${lookalike}, whose calls and refusals we cannot read.`;
  const hints = NAMED_AGENTS.map(({ name, log }) => `${name}: ${log.flags}`);
  return `The log is in no format that we can read. Run the agent with these flags. ${hints.join('; ')}.`;
}

function aboutUnknownAgent({ faults, lookalike }: DetectingReader, isEmpty: boolean): AboutAgent {
  const why = whyUnreadable(lookalike(), isEmpty);
  return { agent: { id: 'unknown', name: 'The agent' }, ending: endingWith([...faults, why]) };
}

function aboutAgent({ agent, reader: { facts } }: Detected, faults: string[], { rules, ledger }: Audit): AboutAgent {
  const hidesAllowedCalls = facts.denialsOnly && judgesAllowedCalls(rules.matcher.scope);
  const mayOmitDenials = hidesAllowedCalls
    ? `This log lists only denials, so allowed calls cannot be judged. Use ${agent.log.flags}.`
    : facts.mayOmitDenials;
  return {
    agent: { id: agent.id, name: agent.name, version: facts.version },
    testedVersion: agent.kind === 'named' ? agent.launcher.testedVersion : undefined,
    ending: { ...endingOf(agent, { facts, faults }, ledger.rows, rules), mayOmitDenials },
    result: facts.result,
    usage: facts.usage,
  };
}

/** Judges the logs of one run that something else launched. */
export async function runAudit(options: AuditOptions, edge: Edge): Promise<Report> {
  const logs = createDetectingReader((seen) => started().ledger.observe(seen));
  let audit: Audit | undefined;
  /** The run is prepared at its first call, since only by then has the log told its agent and its workspace. */
  function started(): Audit {
    audit ??= startAudit(options, edge, logs.detected());
    return audit;
  }

  const { redact } = redactorFor(options, edge);
  const paths = new Set(options.logFiles);
  let size = 0;
  // The set grows by the files of each log's subagents.
  for (const path of paths) {
    size += await readLog(path, quote(redact(path)), logs);
    logs.endFile();
    const subagentFiles = path === '-' ? [] : (logs.detected()?.reader.subagentFiles?.(path) ?? []);
    for (const file of subagentFiles) paths.add(file);
  }
  logs.end();

  // Only after `end`, which may be what tells the agent. A log with no call is prepared here.
  const { rules, ledger } = started();
  const detected = logs.detected();
  const about = detected ? aboutAgent(detected, logs.faults, started()) : aboutUnknownAgent(logs, size === 0);
  const cutShort = cancelSignal().aborted && { stopped: 'cancelled' as const, ending: endingWith([CANCELLED]) };
  const report = judge({ ...rules, ...about, ...cutShort, mode: 'audit', rows: ledger.rows, calls: 'real' });
  if (detected?.agent.kind !== 'named') return report;
  return { ...report, nativeFix: nativeFixOf(report.failingDenials, detected.agent.dialect) };
}
