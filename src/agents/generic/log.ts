import { type Json, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { normalName } from '../../scope/grammar/category.js';
import type { LogFormat, LogReader, ReaderContext } from '../reader.js';
import { createFacts } from '../shared/reading/facts.js';
import { createTwins } from '../shared/reading/twins.js';
import { untargeted } from '../shared/tools.js';

type Stream = 'stdout' | 'stderr';

const DENIED_LINE = /^\s*denied: category="([^"]+)"\s*(.*)/s;

export function isDecision(event: Json): boolean {
  return textOf(event.category) !== '' && typeof event.approved === 'boolean';
}

function callOf(category: string, event: Json): Call {
  const task = textOf(event.task);
  return { tool: task || 'task', actions: untargeted(category, textOf(event.target) || task) };
}

function reasonOf(event: Json): string | undefined {
  // A tool that echoes the flag has understood it, so the terminal is not what it lacks.
  const lacksTerminal = event.isInteractive === false && event.unattendedApprove === undefined;
  const cause = lacksTerminal ? 'it has no TTY here, and does not echo --unattended-approve' : '';
  return [textOf(event.reason), cause].filter(Boolean).join('; ') || undefined;
}

function createReader({ observe, logName }: ReaderContext): LogReader {
  const facts = createFacts();
  const twins = createTwins<Stream>(logName);
  const reasonsByKey = new Map<string, { stdout?: string; stderr?: string }>();

  /** A tool has no event for its start or its end, so one decision stands for both. */
  function noteDecision(): void {
    facts.started = true;
    facts.tookTurn = true;
    facts.finished = true;
  }

  function deny(stream: Stream, category: string, event: Json, reason?: string): void {
    const twinKey = twins.countNext(stream, normalName(category));
    const reasons = { ...reasonsByKey.get(twinKey), [stream]: reason };
    reasonsByKey.set(twinKey, reasons);
    observe({
      twinKey,
      call: callOf(category, event),
      outcome: 'denied',
      // The order in which two pipes are read must not change the report.
      reason: [reasons.stderr, reasons.stdout].filter(Boolean).join('; ') || undefined,
      targetDoubt: stream === 'stderr' ? 'absent' : undefined,
    });
  }

  return {
    facts,
    event(event) {
      if (!isDecision(event)) {
        if ('category' in event && 'approved' in event) {
          facts.doubt ??= { why: 'A decision needs a text "category", and an "approved" that is true or false.' };
        }
        return;
      }
      noteDecision();
      if (event.approved) observe({ call: callOf(textOf(event.category), event), outcome: 'allowed' });
      else deny('stdout', textOf(event.category), event, reasonOf(event));
    },
    text(line) {
      const [, category = '', reason] = DENIED_LINE.exec(line) ?? [];
      noteDecision();
      deny('stderr', category, {}, reason);
    },
  };
}

export const log: LogFormat = {
  flags: 'a JSON line with "category" and "approved" for each decision',
  recognises: isDecision,
  marks: DENIED_LINE,
  createReader,
};
